//! Runs programs that may misbehave, and says what they did.

mod census;
pub mod confine;
pub mod limits;
pub mod program;
pub mod sanitizer;
pub mod seen;
mod strays;
pub mod supervisor;
