//! The fourth stage: an exercise's cases, and whether a run of one is right.

pub mod case;
pub mod inside;
pub mod mismatch;
pub mod mistake;
pub mod pace;
pub mod rubric;
pub mod suite;
pub mod tester;
