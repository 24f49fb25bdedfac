//! What `check`, `grade` and `generate` know of this exercise.

pub mod cases;
mod lab;
mod mistakes;
mod model;
mod nodes;
pub mod rubric;
mod rules;
#[cfg(test)]
mod tests;
