//! The fourth stage: an exercise's cases, and whether a run of one is right.

pub mod case;
pub mod mismatch;
pub mod rubric;
pub mod sight;
pub mod subject;
pub mod suite;
pub mod trial;
