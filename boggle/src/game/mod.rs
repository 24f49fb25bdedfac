//! The game around the dictionary: trays, rules, the solver and a game in progress.

mod cursor;
mod dice;
pub mod rules;
pub mod solve;
pub mod state;
pub mod tray;
