//! Turns the sheet's rows into the students' pages and the upload. Nothing here knows how the rows were
//! made.

pub mod folder;
pub mod gate;
pub mod holds;
pub mod lists;
pub mod page;
mod preview;
pub mod summary;
pub mod upload;
