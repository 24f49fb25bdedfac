//! Checking a line reverser.

pub mod cases;
mod glue;
mod hints;
mod judge;
pub mod rubric;
mod skill;
#[cfg(test)]
mod tests;
mod wording;
