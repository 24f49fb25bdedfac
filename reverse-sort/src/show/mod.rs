//! The exam's wording, traces and pictures.

pub mod order;
pub mod picture;
pub mod trace;
pub mod wording;
