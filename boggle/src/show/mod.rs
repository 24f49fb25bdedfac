//! Trays and look-ups, as text and as pictures.

pub mod draw;
mod halving;
pub mod nodes;
pub mod picture;
pub mod trace;
mod watched;
