//! The two algorithms, and nothing else.

mod extremes;
pub mod reverse;
pub mod sort;
