//! The two algorithms, and nothing else.

pub mod reverse;
pub mod sort;
