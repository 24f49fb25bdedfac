//! Tuned paths for bulk work. A property test holds each one equal to the plain way.

pub mod decimals;
mod mend;
pub mod mirror;
pub mod pipeline;
pub mod print;
