//! What `check`, `grade` and `generate` know of this exercise.

mod boards;
mod cases;
mod hints;
mod judge;
mod nodes;
pub mod random;
pub mod rubric;
mod shrink;
mod skill;
mod source;
mod spelled;
#[cfg(test)]
mod tests;
