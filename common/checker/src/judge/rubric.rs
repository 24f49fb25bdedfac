//! How an exercise is marked. Its [`Rubric`] makes a [`Judge`] for each program.

use std::path::Path;

use anyhow::Result;

use super::case::Case;
use super::hint::Hint;
use super::inspector::{Inspector, Run};
use super::mismatch::Mismatch;
use super::skill::Skill;
use crate::build::submission::Submission;
use crate::build::survey::Survey;
use crate::gather::sources::Harness;
use crate::run::result::RunResult;

/// What is the same for every program of an exercise.
pub trait Rubric: Sync {
    /// A legal input.
    type Case: Case;

    /// The exercise's skills, the simplest first. Each gets its own result.
    const SKILLS: &'static [Skill];
    /// The path of the lesson from the top of the checkout. A report names it if it is there.
    const LESSON: &'static str;

    /// The start of a command that checks a program by this rubric.
    fn command(&self) -> String;

    /// Every case that a seed gives, with names fit for files. See [`Case::series`].
    fn cases(&self, program: Submission, seed: u64, count: u32) -> Vec<(String, Self::Case)>;

    /// Reads an input of the student's own.
    fn read(&self, path: &Path) -> Result<Self::Case>;

    /// Code that drives a C program's functions, in place of its own `main`.
    fn harness(&self, _survey: &Survey) -> Result<Option<Harness>> {
        Ok(None)
    }

    /// Makes the judge of a program that has been built. It may run that to learn its ways.
    fn judge(&self, program: Submission, run: Run<Self::Case>) -> Result<impl Judge<Self::Case>>;
}

/// Judges the runs of one program.
pub trait Judge<Case>: Inspector<Case> {
    /// The hardest skill that the case needs.
    fn skill(&self, case: &Case) -> Skill;

    /// What the case tests, if that is not what its skill is named for. A report then says this instead.
    fn subject(&self, _case: &Case) -> Option<&'static str> {
        None
    }

    /// Whether this program can be given one of the rubric's cases.
    fn can_run(&self, _case: &Case) -> bool {
        true
    }

    /// Why a person should look at this program's mark, whatever its runs show.
    fn review(&self) -> Option<&'static str> {
        None
    }

    /// The first wrong answer. Nothing else judges an output.
    fn first_wrong(&self, case: &Case, result: &RunResult) -> Option<Mismatch>;

    /// Whether the lack of this simpler skill would be enough to make the case fail as it did.
    fn needs(&self, _case: &Case, _result: &RunResult, _simpler: Skill) -> bool {
        false
    }

    /// A hint for a failure. It may `run` another case, to test whether one applies.
    fn hint(&self, _case: &Case, _result: &RunResult, _run: Run<Case>) -> Result<Option<Hint>> {
        Ok(None)
    }

    /// An input that shows this failure better than the smallest one would. It is not shrunk.
    fn example(&self, _case: &Case) -> Option<Case> {
        None
    }

    /// Something for the report to mention. After a failure it is kept only if its own skill has failed.
    fn remark(&self, _case: &Case, _result: &RunResult) -> Option<String> {
        None
    }

    /// Whether a run fails its case, by a wrong answer or by how it ended.
    fn fails(&self, case: &Case, result: &RunResult) -> bool {
        !result.succeeded() || self.first_wrong(case, result).is_some()
    }
}
