//! Checking a point sorter.

pub mod cases;
