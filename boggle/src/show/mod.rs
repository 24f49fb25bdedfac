//! Trays and look-ups, as text and as pictures.

pub mod draw;
pub mod nodes;
pub mod picture;
pub mod trace;
