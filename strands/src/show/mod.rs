//! Boards and queries, as text and as pictures.

pub mod draw;
pub mod picture;
pub mod trace;
