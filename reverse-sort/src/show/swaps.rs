//! Shows each swap of the lesson's reversal.
//!
//! Where a character is several bytes, the lesson copies and does not swap. So that any line can be
//! watched, its swapping loop is given whole characters here.

use anyhow::{Result, ensure};
use common::{counted, grouped};

use super::trace::legible;
use crate::lesson::reverse::{swap_from_both_ends, units};

/// So many fit on a terminal of 80 columns.
const MOST_CHARACTERS: usize = 50;

/// The line before its reversal, and after each swap.
pub fn swaps(line: &[u8]) -> Result<String> {
    let length = units(line).count();
    let limit = format!("--steps shows lines of up to {MOST_CHARACTERS} characters");
    ensure!(length <= MOST_CHARACTERS, "{limit}, but one has {}", grouped(length));

    let mut characters: Vec<String> = units(line).map(legible).collect();
    let mut text = format!("  before: {}\n", characters.concat());
    let mut count = 0;
    swap_from_both_ends(&mut characters, |characters, left, right| {
        let mut marked = characters.to_vec();
        for index in [left, right] {
            marked[index] = format!("[{}]", marked[index]);
        }
        text += &format!("    swap {left:2} and {right:2}:  {}\n", marked.concat());
        count += 1;
    });
    text += &format!("  after:  {}\n", characters.concat());
    Ok(text + &format!("  {} for {}\n", counted(count, "swap"), counted(length, "character")))
}
