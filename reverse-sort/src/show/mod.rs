//! The exam's wording, traces and pictures.

pub mod calls;
pub mod iterations;
pub mod order;
pub mod picture;
pub mod swaps;
pub mod trace;
pub mod wording;
