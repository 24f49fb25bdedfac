//! From the sheet's rows to the students' pages and the upload. Nothing here knows how the rows were
//! made.

pub mod folder;
pub mod lists;
pub mod page;
mod preview;
pub mod summary;
pub mod upload;
