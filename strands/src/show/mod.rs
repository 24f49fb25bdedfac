//! Boards and queries, as text and as pictures.

pub mod colours;
pub mod draw;
pub mod frame;
pub mod iteration_frame;
pub mod iterations;
pub mod nodes;
pub mod picture;
mod row;
pub mod trace;
