//! Narrates a look-up from the steps that the dictionary reports.

use std::cmp::Ordering;
use std::io::{self, Write};

use common::{Output, counted, grouped, shortened};

use crate::lesson::dictionary::Dictionary;
use crate::lesson::one_word_list::OneWordList;
use crate::lesson::search::Step;

/// Looks the word up, and says whether it was found.
pub fn trace(dictionary: &Dictionary, slow_list: &OneWordList, target: &str) -> io::Result<bool> {
    let mut passed = 0;
    let mut last_passed = "";
    let mut stopped_at = None;
    let mut probes = Vec::new();
    let name = shortened(target, 30);
    let found = dictionary.find(target, |step| match step {
        Step::Node { last, passed: true } => (passed, last_passed) = (passed + 1, last),
        Step::Node { last, passed: false } => stopped_at = Some(last),
        Step::Probe { low, mid, high, word, target_is } => {
            let verdict = match target_is {
                Ordering::Less => "is before it",
                Ordering::Equal => "is this one",
                Ordering::Greater => "is after it",
            };
            probes.push(format!(
                "  {low:4} {mid:4} {high:4}  {:16} {name} {verdict}",
                shortened(word, 30)
            ));
        }
    });

    writeln!(Output, "Scan: compare {name} with each node's last word")?;
    if passed > 0 {
        let nodes = if passed == 1 { "node 1".to_string() } else { format!("nodes 1 to {passed}") };
        writeln!(Output, "  {nodes}: skipped, up to {}", shortened(last_passed, 30))?;
    }
    if let Some(last) = stopped_at {
        writeln!(
            Output,
            "  node {}: ends with {}, so it is the one",
            passed + 1,
            shortened(last, 30)
        )?;
        writeln!(Output, "Binary search: the words from low to just before high are left")?;
        writeln!(Output, "   low  mid high  word at mid\n{}", probes.join("\n"))?;
    } else {
        writeln!(Output, "  no node is left")?;
    }

    let scanned = passed + usize::from(stopped_at.is_some());
    let mut slow = 0;
    slow_list.contains(target, || slow += 1);
    writeln!(
        Output,
        "{} ({scanned} + {}); the one-word list needs {}",
        counted(scanned + probes.len(), "comparison"),
        probes.len(),
        grouped(slow)
    )?;
    Ok(found.is_some())
}
