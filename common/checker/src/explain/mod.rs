//! The fifth stage: runs each skill's cases, and shrinks, inspects and traces a failure.

pub mod examine;
pub mod hints;
mod inquiry;
pub mod shrink;
mod skill;
mod step;
pub mod trace;
mod tracer;
pub mod verdict;
