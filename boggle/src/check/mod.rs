//! What `check`, `grade` and `generate` know of this exercise.

mod answers;
mod calling;
pub mod cases;
mod filling;
mod game;
mod hints;
mod inspection;
mod judge;
mod lab;
mod list;
pub mod rubric;
mod rules;
mod skill;
#[cfg(test)]
mod tests;
