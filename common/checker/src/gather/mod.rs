//! The first stage: finds a submission's source files, and reads just enough of them.

pub mod blanking;
pub mod files;
pub mod functions;
pub mod includes;
pub mod outline;
mod paths;
pub mod place;
pub mod programs;
pub mod sources;
