//! The fifth stage: runs each skill's cases, and shrinks, inspects and traces a failure.

pub mod examine;
mod focus;
pub mod hints;
mod inquiry;
pub mod shrink;
mod skill;
pub mod trace;
pub mod verdict;
