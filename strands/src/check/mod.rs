//! What `check`, `grade` and `generate` know of this exercise.

pub mod cases;
mod make;
mod mistakes;
mod model;
pub mod rubric;
mod shrink;
mod simulation;
