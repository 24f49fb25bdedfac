//! Boards and queries, as text and as pictures.

pub mod colours;
pub mod draw;
pub mod frame;
pub mod nodes;
pub mod picture;
pub mod trace;
