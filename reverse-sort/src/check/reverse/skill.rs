//! The skills of a line reverser.

use checker::Skill;

use super::cases::{Finish, TestCase};

const LONGEST_SHORT_LINE: usize = 30;

pub const ONE_LINE: Skill = Skill("one line");
pub const SEVERAL_LINES: Skill = Skill("several lines");
const STOPPING: Skill = Skill("stopping");
const SPACES: Skill = Skill("spaces");
pub const LONG_LINES: Skill = Skill("long lines");

pub const ALL: &[Skill] = &[ONE_LINE, SEVERAL_LINES, STOPPING, SPACES, LONG_LINES];

/// The hardest one that a case needs.
pub fn needed_by(case: &TestCase) -> Skill {
    if case.longest_line() > LONGEST_SHORT_LINE {
        LONG_LINES
    } else if case.lines.iter().any(|line| line.contains(' ')) {
        SPACES
    } else if case.lines.is_empty() || case.ending == Finish::MoreText {
        STOPPING
    } else if case.lines.len() > 1 {
        SEVERAL_LINES
    } else {
        ONE_LINE
    }
}
