//! The first stage: finds a submission's source files, and sorts them into programs.

pub mod blanking;
pub mod files;
pub mod functions;
pub mod includes;
mod paths;
pub mod place;
pub mod programs;
pub mod sources;
pub mod words;
