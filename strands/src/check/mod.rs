//! What `check`, `grade` and `generate` know of this exercise.

mod boards;
mod cases;
mod judge;
mod mistakes;
mod model;
mod nodes;
pub mod random;
pub mod rubric;
mod shrink;
mod simulation;
mod skill;
mod source;
mod spelled;
#[cfg(test)]
mod tests;
