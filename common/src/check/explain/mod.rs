//! The fifth stage: runs each skill's cases, shrinks a failure, and names the mistake behind it.

pub mod examine;
#[cfg(any(test, feature = "testing"))]
pub mod fake;
pub mod general;
pub mod shrink;
mod theories;
pub mod verdict;
