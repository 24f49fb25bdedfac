//! Looking inside a program. The answers decide a verdict, and this explains it, or asks a person to look.
//! Only undefined behaviour, or a structure that is plainly wrong, fails by it.

use std::ops::Range;

use anyhow::Result;

use super::hint::Hint;
use super::skill::Skill;
use crate::build::instrumentation::Instrumentation;
use crate::gather::sources::SourceFile;
use crate::run::result::RunResult;

/// A function that runs the program on a case.
pub type Run<'a, Case> = &'a dyn Fn(&Case) -> Result<RunResult>;

/// Looks inside one program. An exercise that has nothing to look for implements no method.
///
/// Here `run` runs the build that has the instrumentation. If there is none, its harness log is empty.
pub trait Inspector<Case> {
    /// How to build the program a second time, so as to look inside it. It starts in the first file.
    fn instrumentation(&self, _sources: &[SourceFile]) -> Option<Instrumentation> {
        None
    }

    /// Looks at a case that the program has failed with this result.
    fn inspect(&self, _case: &Case, _result: &RunResult, _run: Run<Case>) -> Result<Inspection> {
        Ok(Inspection::default())
    }

    /// Looks for what the answers alone do not show, in a program that has passed some skill.
    fn audit(&self, _passed: Passed<Case>, _run: Run<Case>) -> Result<Audit<Case>> {
        Ok(Audit::Clear)
    }
}

/// What was found inside a program, on an input that it fails.
#[derive(Clone, Default)]
pub struct Inspection {
    /// A paragraph for the report. It is empty if there is nothing to tell.
    pub text: String,
    /// What is wrong, in a few words, if anything is.
    pub fault: Option<&'static str>,
    /// The skill whose step went wrong.
    pub skill: Option<Skill>,
    /// The same as an SVG picture.
    pub picture: Option<String>,
    /// The step that went wrong, whose functions the report lists. There are several only if nothing tells
    /// them apart.
    pub focus: Vec<Focus>,
    /// An earlier step whose result we cannot vouch for. It is listed too, since it may have misled the other.
    pub doubtful_step: Option<Focus>,
    /// If the input has sections, the bytes at which they end. A reader that stops elsewhere has gone wrong
    /// before any other step.
    pub section_ends: Vec<usize>,
}

/// A step of a run.
#[derive(Clone, Debug)]
pub enum Focus {
    /// The program reads these bytes of its input, and stores them.
    Reading(Range<usize>),
    /// It has read these bytes, and acts on them.
    Acting(Range<usize>),
    /// It reads these bytes, acts on them, and prints an answer.
    Answering(Range<usize>),
    /// It prints these bytes of its output.
    Printing(Range<usize>),
    /// It works out what to print next.
    Preparing {
        /// What it prints meanwhile, such as a heading. This may be empty.
        output: Range<usize>,
        /// A comparator is called over and over. This many of its calls come before the one to show.
        earlier_calls: usize,
    },
    /// A function is called, with all that it calls in turn.
    Call(NamedCall),
    /// The same without those, which are known to be right.
    CallAlone(NamedCall),
}

/// One call of a function whose name the exercise knows.
#[derive(Clone, Copy, Debug)]
pub struct NamedCall {
    /// Its name.
    pub function: &'static str,
    /// How many calls of it come before this one.
    pub earlier_calls: usize,
}

impl NamedCall {
    /// The function's first call.
    pub const fn first(function: &'static str) -> Self {
        Self { function, earlier_calls: 0 }
    }
}

/// What a program has passed.
pub enum Passed<'a, Case> {
    /// It has passed the whole suite.
    EverySkill,
    /// It has passed a part of the suite.
    SomeSkills,
    /// It has passed this input of the student's own, and so is to be tried on no other.
    OwnInput(&'a Case),
}

/// What the answers alone do not show.
pub enum Audit<Case> {
    /// There is nothing.
    Clear,
    /// The assignment demands this, and we could not see it.
    Review(&'static str),
    /// The program fails, although its answers are right.
    Fails {
        /// The input that shows it.
        case: Case,
        /// The skills that it fails. There must be at least one.
        skills: Vec<Skill>,
        /// What was found.
        inspection: Box<Inspection>,
        /// What more to say of it, if anything.
        hint: Option<Hint>,
        /// Whether it is undefined behaviour, and so works only by luck.
        is_undefined: bool,
    },
}
