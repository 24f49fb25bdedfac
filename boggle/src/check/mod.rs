//! What `check`, `grade` and `generate` know of this exercise.

mod answers;
pub mod cases;
mod comparisons;
mod filling;
mod game;
mod lab;
mod list;
mod mistakes;
mod model;
mod nodes;
pub mod rubric;
mod rules;
mod skill;
#[cfg(test)]
mod tests;
mod writes;
