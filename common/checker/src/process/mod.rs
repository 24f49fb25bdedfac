//! Runs processes that may misbehave, such as a compiler or a student's program.

pub mod census;
pub mod confine;
pub mod ended;
pub mod limits;
mod strays;
pub mod streams;
pub mod supervisor;
pub mod text;
mod watchdog;
