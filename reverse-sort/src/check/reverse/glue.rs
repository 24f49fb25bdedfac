//! Finds letters or digits that touch an answer, as in `0cba`. They are no label, since a reader would
//! take them for a part of the answer.

use anyhow::Result;

use super::cases::reversed;
use super::wording::{PROBES, Wording};

/// What a program sticks to its first answer.
#[derive(Clone)]
pub struct Glue {
    before: String,
    after: String,
}

impl Glue {
    /// `output` is for the [`PROBES`]. `idle_output` gives what the program prints for no lines at all.
    pub fn learn(
        output: &str,
        wording: &Wording,
        idle_output: impl FnOnce() -> Result<String>,
    ) -> Result<Option<Self>> {
        let Some((lead, rest)) = output.split_once(&reversed(PROBES[0])) else { return Ok(None) };
        let mut before = lead.rsplit(is_no_letter_or_digit).next().unwrap_or("");
        let mut after = rest.split(is_no_letter_or_digit).next().unwrap_or("");
        // At a terminal, the user's own Enter stands between a prompt and the answer. But one character
        // that comes before every answer is a slip, though an empty line may get it too.
        let is_a_slip =
            before.len() == 1 && rest.contains(&[before, &reversed(PROBES[1])].concat());
        if !before.is_empty() && !is_a_slip && idle_output()?.starts_with(lead) {
            before = "";
        }
        // Then it is the next prompt or answer, and the fault is the missing line break.
        if wording.runs_together {
            after = "";
        }
        let glue = Self { before: before.into(), after: after.into() };
        Ok((glue.length() > 0).then_some(glue))
    }

    /// The answer with the glue on it, if the output has that.
    pub fn on(&self, answer: &str, output: &str) -> Option<String> {
        let glued = format!("{}{answer}{}", self.before, self.after);
        output.contains(&glued).then_some(glued)
    }

    /// Whether it may have been meant as wording, as in `Reversedcba`.
    pub fn is_a_word(&self) -> bool {
        self.length() > 1
    }

    fn length(&self) -> usize {
        self.before.len().max(self.after.len())
    }
}

fn is_no_letter_or_digit(character: char) -> bool {
    !character.is_ascii_alphanumeric()
}
