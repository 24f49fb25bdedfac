//! Checking a line reverser.

pub mod cases;
