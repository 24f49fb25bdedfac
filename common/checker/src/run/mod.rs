//! The third stage, and the one seam to the outside: an input goes in, and what was seen comes out.

pub mod listing;
pub mod real;
pub mod runner;
pub mod sanitizer;
pub mod seen;
mod stack;
pub mod trace;
