//! What a look inside a program shows. The answers decide a verdict; this explains it, or asks a
//! person to look. Only undefined behaviour, or a structure that is seen to be wrong, fails by it.

use anyhow::Result;

use super::mistake::Mistake;
use super::rubric::Skill;
use crate::run::seen::Seen;

/// Runs the program with the rubric's lens in it. `None` if that cannot be built.
pub type Look<'a, Case> = &'a dyn Fn(&Case) -> Result<Option<Seen>>;

/// The program's own structure, on an input that it fails.
#[derive(Clone, Default)]
pub struct Sight {
    /// A paragraph for the report. It is empty if there is nothing to tell.
    pub text: String,
    /// What is wrong, in a few words, if anything is.
    pub fault: Option<&'static str>,
    /// The skill whose step went wrong.
    pub skill: Option<Skill>,
    /// The names of the mistakes that could not have led to this.
    pub ruled_out: Vec<&'static str>,
    /// The same as an SVG picture.
    pub picture: Option<String>,
}

/// What the answers alone do not show.
pub enum Audit<Case> {
    /// Nothing.
    Clear,
    /// What the assignment demands, and we could not see.
    Review(String),
    /// Something that fails the program, although its answers are right.
    Fails {
        /// The input on which it was seen.
        case: Case,
        /// The skills that it fails. There must be at least one.
        skills: Vec<Skill>,
        /// What was seen.
        sight: Sight,
        /// Its name and its cause.
        mistake: Mistake,
        /// Whether it is undefined behaviour, and so works only by luck.
        is_undefined: bool,
    },
}
