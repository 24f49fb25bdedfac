//! Trays and look-ups, as text and as pictures.

pub mod draw;
pub mod nodes;
pub mod picture;
mod search_rows;
pub mod trace;
mod watched;
