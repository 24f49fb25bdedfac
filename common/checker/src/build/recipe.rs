//! What the first build of a C program has settled. Each later build does the same.

use super::additions::Additions;
use super::compiler::Dialect;

#[derive(Clone, Default)]
pub struct Recipe {
    pub dialect: Dialect,
    /// The files that are compiled only as a part of another, which includes them.
    pub included: Vec<String>,
    pub additions: Additions,
}
