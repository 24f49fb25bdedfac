//! What a program was built from.

use super::survey::Survey;
use crate::gather::sources::{Harness, SourceFile};

/// A program that has been built. The default is one of which nothing is known.
#[derive(Clone, Copy, Default)]
pub struct Submission<'a> {
    /// Its files, of which it starts in the first. A user's own command has none.
    pub sources: &'a [SourceFile],
    /// What the compiler knows of them.
    pub survey: Option<&'a Survey<'a>>,
    /// The rubric's harness, if it was built with that.
    pub harness: Option<&'a Harness>,
    /// The compiler's first error with the harness, if it builds only without.
    pub harness_error: Option<&'a str>,
}
