//! How an exercise is marked: its skills, and its catalogue of mistakes.

use std::path::Path;

use anyhow::Result;

use super::case::Case;
use super::inside::{Audit, Look, Sight};
use super::mismatch::Mismatch;
use super::mistake::Mistake;
use crate::build::lens::Lens;
use crate::gather::sources::{Harness, SourceFile};
use crate::run::seen::Seen;

/// A part of an exercise that passes or fails by itself, under the name that reports give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skill(pub &'static str);

/// The judge of one program. Each program gets a fresh clone, which may learn its ways.
///
/// For one program, the methods are called in this order:
///
/// 1. If there is source code: [`read_sources`](Self::read_sources), [`harness`](Self::harness) and
///    [`lens`](Self::lens).
/// 2. [`adapt`](Self::adapt), once.
/// 3. For each of the [`cases`](Self::cases), skill by skill: [`judge`](Self::judge) and
///    [`remark`](Self::remark). If C passes a skill with sanitizers, its first cases are judged again
///    without them.
/// 4. After a failure: [`obstacle`](Self::obstacle), [`example`](Self::example),
///    [`look`](Self::look), and then [`predicts`](Self::predicts) on it and on the
///    [`probes`](Self::probes).
/// 5. [`audit`](Self::audit), if any skill passed.
pub trait Rubric: Clone + Sync {
    /// A legal input.
    type Case: Case;
    /// Names a faulty model of a program.
    type Model: Copy + PartialEq + 'static;

    /// The simplest first. Each gets its own result.
    const SKILLS: &'static [Skill];
    /// The mistakes that can be named.
    const MISTAKES: &'static [Mistake<Self::Model>];
    /// The path of the lesson from the top of the checkout. A report names it if it is there.
    const LESSON: &'static str;

    /// The start of a command that checks a program by this rubric.
    fn command(&self) -> String;

    /// The hardest skill that the case needs.
    fn skill(case: &Self::Case) -> Skill;

    /// Whether a program that lacks this skill may fail the case for that alone.
    fn needs(case: &Self::Case, skill: Skill) -> bool {
        Self::skill(case) == skill
    }

    /// Every case that a seed gives, with names fit for files. See [`Case::series`].
    fn cases(&self, seed: u64, count: u32) -> Vec<(String, Self::Case)>;

    /// Inputs that tell one mistake from another. They are run only after a failure.
    fn probes(&self) -> Vec<Self::Case>;

    /// Reads an input of the student's own.
    fn read(&self, path: &Path) -> Result<Self::Case>;

    /// Learns what it can from the program's code, before that is built. The program starts in the
    /// first file.
    fn read_sources(&mut self, _files: &[SourceFile]) {}

    /// A `main` to use in place of a C program's own.
    fn harness(&self) -> Option<Harness> {
        None
    }

    /// Whether the harness runs the program's own `main` on this case. Only then are leaks sought, and
    /// a mark that a wrong output there has lowered is one to review.
    fn runs_own_main(_case: &Self::Case) -> bool {
        false
    }

    /// Learns the program's wording, before any case is judged. `ask` runs it on an input.
    fn adapt(&mut self, _ask: &mut dyn FnMut(&Self::Case) -> Result<Seen>) -> Result<()> {
        Ok(())
    }

    /// The first wrong answer. Nothing else judges an output.
    fn judge(&self, case: &Self::Case, seen: &Seen) -> Option<Mismatch>;

    /// Whether a program with just these mistakes, perhaps none, could behave as was `seen`.
    /// `None` if the models cannot say, or if a right program need not handle this probe.
    fn predicts(&self, models: &[Self::Model], case: &Self::Case, seen: &Seen) -> Option<bool>;

    /// Why this run could not have passed, if the program is not yet of the kind that is checked.
    /// It is reported in place of any cause.
    fn obstacle(&self, _seen: &Seen) -> Option<String> {
        None
    }

    /// An input that shows this failure better than the smallest one would. It is not shrunk.
    fn example(&self, _case: &Self::Case) -> Option<Self::Case> {
        None
    }

    /// How to build the program a second time, so as to look inside it.
    fn lens(&self, _files: &[SourceFile]) -> Option<Lens> {
        None
    }

    /// Looks inside the program on a case that it has failed. Its runs have a trace, where they can. `None` if nothing can be seen.
    fn look(
        &self,
        _case: &Self::Case,
        _seen: &Seen,
        _look: Look<Self::Case>,
    ) -> Result<Option<Sight>> {
        Ok(None)
    }

    /// Looks inside a program that has passed some skills, or all. If the student gave an input of their
    /// `own`, it looks at no other.
    fn audit(
        &self,
        _passed_all: bool,
        _own: Option<&Self::Case>,
        _look: Look<Self::Case>,
    ) -> Result<Audit<Self::Case>> {
        Ok(Audit::Clear)
    }

    /// Something for the report to mention, whether or not the case passed.
    fn remark(&self, _case: &Self::Case, _seen: &Seen) -> Option<String> {
        None
    }
}

/// Whether a run fails its case, by a wrong answer or by how it ended.
pub fn fails<R: Rubric>(rubric: &R, case: &R::Case, seen: &Seen) -> bool {
    !seen.succeeded() || rubric.judge(case, seen).is_some()
}
