//! The last stage: words a verdict, for a student or for a hosted grader.

pub mod doubts;
mod excerpt;
pub mod failure;
mod files;
mod lines;
mod listing;
mod memory;
mod notes;
pub mod parts;
pub mod results;
pub mod scheme;
pub mod terminal;
pub mod text;
