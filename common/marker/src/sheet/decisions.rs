//! Records what the instructor has decided. Only here is a score written.

use super::columns::{DECIDED, PROPOSED, SAVED_SCORE, SCORE};
use super::record::Sheet;
use crate::cells::numbers::{number, scaled};

impl Sheet {
    /// A score that has been typed since we saved the sheet becomes a decision. One whose decision has
    /// been cleared follows the proposal again.
    pub(super) fn record_decisions(&mut self) {
        for index in 0..self.len() {
            let row = self.row(index);
            let differs_from = |heading| !is_same_score(row.cell(SCORE), row.cell(heading));
            if !row.is_decided() && differs_from(PROPOSED) {
                if differs_from(SAVED_SCORE) {
                    self.set(index, DECIDED, "yes");
                } else {
                    self.cleared.push(row.title());
                }
            }
            self.follow_the_proposal(index);
        }
    }

    /// Makes the proposal the score, unless the score is decided.
    pub(super) fn follow_the_proposal(&mut self, index: usize) {
        let row = self.row(index);
        if !row.is_decided() {
            self.set_number(index, SCORE, row.proposed());
        }
        let score = self.cell(index, SCORE).to_string();
        self.set(index, SAVED_SCORE, &score);
    }

    /// Puts a decided score on another scale, and returns whether there was one.
    pub(super) fn scale_decision(&mut self, index: usize, from: f64, to: f64) -> bool {
        let row = self.row(index);
        let Some(score) = number(row.cell(SCORE)).filter(|_| row.is_decided() && from != to) else {
            return false;
        };
        self.set_number(index, SCORE, Some(scaled(score, from, to)));
        true
    }
}

/// A spreadsheet may save 12.5 as `12,50`.
fn is_same_score(a: &str, b: &str) -> bool {
    a == b || number(a).is_some_and(|score| number(b) == Some(score))
}
