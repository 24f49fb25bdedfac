//! What `check`, `grade` and `generate` know of this exercise.

mod cases;
pub mod input;
mod make;
mod mistakes;
mod model;
mod nodes;
pub mod rubric;
mod shrink;
mod simulation;
mod source;
#[cfg(test)]
mod tests;
