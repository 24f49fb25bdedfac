//! The lists that `grade` prints.

use common::shortened;

const LONGEST_ITEM: usize = 400;

/// Some lines under a heading, or nothing if there are none.
pub fn list(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let item = |line: String| format!("  {}\n", shortened(&line, LONGEST_ITEM));
    let lines: String = lines.into_iter().map(item).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}:\n{lines}") }
}
