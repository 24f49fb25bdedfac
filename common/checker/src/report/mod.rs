//! The last stage: words a verdict, for a student or for a hosted grader.

pub mod doubts;
mod excerpt;
pub mod failure;
mod lines;
mod memory;
pub mod results;
pub mod scheme;
pub mod text;
