//! What `check`, `grade` and `generate` know of this exercise.

pub mod cases;
