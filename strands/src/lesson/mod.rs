//! The data structure and its algorithms, and nothing else. Start with [`board`].

pub mod board;
pub mod errors;
pub mod grid;
mod invariant;
