//! Checking a line reverser.

pub mod cases;
pub mod judge;

mod mistakes;
mod model;
mod rubric;
#[cfg(test)]
mod tests;
mod wording;
