//! Checking a point sorter.

mod calls;
pub mod cases;
mod comparator;
pub mod judge;
mod layout;
mod mistakes;
mod model;
mod one_order;
mod printed;
mod rubric;
mod sieve;
mod sight;
mod skill;
#[cfg(test)]
mod tests;
