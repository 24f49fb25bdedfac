//! Checking a line reverser.

pub mod cases;
mod mistakes;
mod model;
pub mod rubric;
mod wording;
