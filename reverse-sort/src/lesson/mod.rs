//! The algorithms, and nothing else. Start with [`reverse`] or with [`sort`].

mod extremes;
pub mod insertion;
pub mod reverse;
pub mod sort;
