//! What a look inside a program shows. The answers decide a verdict; this explains it, or asks a
//! person to look. Only undefined behaviour, or a structure that is seen to be wrong, fails by it.

use anyhow::Result;

use super::mistake::Mistake;
use crate::check::run::seen::Seen;

/// Runs the program with the rubric's lens in it. `None` if that cannot be built.
pub type Look<'a, Case> = &'a dyn Fn(&Case) -> Result<Option<Seen>>;
/// Whether a program with these mistakes would show what was seen.
pub type Agrees<Model> = Box<dyn Fn(&[Model]) -> bool>;

/// The program's own structure, on an input that it fails.
#[derive(Clone, Default)]
pub struct Sight {
    /// A paragraph for the report. It is empty if there is nothing to tell.
    pub text: String,
    /// What is wrong, in a few words, if anything is.
    pub fault: Option<&'static str>,
    /// The skill whose step went wrong.
    pub skill: Option<usize>,
    /// The same as an SVG picture.
    pub picture: Option<String>,
}

/// What the answers alone do not show.
pub enum Audit<Case> {
    /// Nothing.
    Clear,
    /// What the assignment demands, and we could not see.
    Review(String),
    /// The fields of an [`UndefinedBehaviour`], in order. Make one from that, with `into`.
    Undefined(Case, Vec<usize>, Sight, Mistake<()>),
}

/// Something that a program does, and that works only by luck. If the sight has a
/// [`fault`](Sight::fault), the report calls it that.
pub struct UndefinedBehaviour<Case> {
    /// The input on which it was seen.
    pub case: Case,
    /// The skills that it fails. There must be at least one.
    pub failed_skills: Vec<usize>,
    /// What was seen.
    pub sight: Sight,
    /// Its name and its cause.
    pub mistake: Mistake<()>,
}

impl<Case> From<UndefinedBehaviour<Case>> for Audit<Case> {
    fn from(found: UndefinedBehaviour<Case>) -> Self {
        Self::Undefined(found.case, found.failed_skills, found.sight, found.mistake)
    }
}
