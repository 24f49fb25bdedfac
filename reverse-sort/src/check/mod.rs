//! What `check`, `grade` and `generate` know of the two exercises.

pub mod reverse;
pub mod sort;
#[cfg(test)]
mod tests;
