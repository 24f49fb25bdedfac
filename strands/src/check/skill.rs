//! The skills of a Strands program.

use crate::input::puzzle::Puzzle;

/// A board with a longer side than this is there for its size.
const LONGEST_ORDINARY_SIDE: usize = 30;

/// In the order of [`NAMES`].
#[derive(Clone, Copy)]
pub enum Skill {
    Printing,
    Reversing,
    Joining,
    AllThree,
    LargestSize,
}

pub const NAMES: &[&str] =
    &["printing", "reversing", "joining", "all three together", "the largest size"];

impl Skill {
    /// The hardest one that a case needs.
    pub fn of(case: &Puzzle) -> Self {
        let grid = case.board.grid();
        if grid.rows().max(grid.cols()) > LONGEST_ORDINARY_SIDE {
            return Self::LargestSize;
        }
        match (case.reverses(), case.joins()) {
            (true, true) => Self::AllThree,
            (false, true) => Self::Joining,
            (true, false) => Self::Reversing,
            (false, false) => Self::Printing,
        }
    }
}
