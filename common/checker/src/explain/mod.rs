//! The fifth stage: runs each skill's cases, shrinks a failure, and names the mistake behind it.

mod diagnosis;
pub mod examine;
pub mod fake;
pub mod general;
mod inquiry;
pub mod shrink;
mod skill;
mod theory;
pub mod verdict;
