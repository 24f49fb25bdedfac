//! The skills of a Strands program.

use checker::Skill;

use crate::input::puzzle::Puzzle;

/// A board with a longer side than this is there for its size.
const LONGEST_ORDINARY_SIDE: usize = 30;

pub const PRINTING: Skill = Skill("printing");
pub const REVERSING: Skill = Skill("reversing");
pub const JOINING: Skill = Skill("joining");
const ALL_THREE: Skill = Skill("all three together");
const LARGEST_SIZE: Skill = Skill("the largest size");

pub const ALL: &[Skill] = &[PRINTING, REVERSING, JOINING, ALL_THREE, LARGEST_SIZE];

/// The hardest one that a case needs.
pub fn needed_by(case: &Puzzle) -> Skill {
    let grid = case.board.grid();
    if grid.rows().max(grid.cols()) > LONGEST_ORDINARY_SIDE {
        return LARGEST_SIZE;
    }
    match (case.reverses(), case.joins()) {
        (true, true) => ALL_THREE,
        (false, true) => JOINING,
        (true, false) => REVERSING,
        (false, false) => PRINTING,
    }
}
