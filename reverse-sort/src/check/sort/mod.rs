//! Checking a point sorter.

pub mod cases;
mod comparator;
pub mod judge;
mod layout;
mod mistakes;
mod model;
mod printed;
mod rubric;
#[cfg(test)]
mod tests;
