//! Checking a point sorter.

pub mod cases;
mod comparator;
mod focus;
mod hints;
mod inspection;
mod judge;
mod layout;
mod moves;
mod one_order;
mod printed;
mod qsort;
pub mod rubric;
mod sieve;
mod skill;
#[cfg(test)]
mod tests;
