//! Checking a point sorter.

pub mod cases;
mod layout;
mod mistakes;
mod model;
pub mod rubric;
