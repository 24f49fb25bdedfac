//! The fourth stage: an exercise's cases, and whether a run of one is right.

pub mod case;
pub mod hint;
pub mod inspector;
pub mod mismatch;
pub mod pace;
pub mod rubric;
pub mod skill;
pub mod suite;
pub mod tester;
