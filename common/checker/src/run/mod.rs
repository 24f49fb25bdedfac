//! The third stage, and the one seam to the outside: an input goes in, and a result comes out.

pub mod calls;
pub mod files;
pub mod gdb;
pub mod job;
pub mod result;
pub mod runner;
pub mod sanitizer;
mod stack;
