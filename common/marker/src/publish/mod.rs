//! From the sheet's rows to the students' pages and the upload. Nothing here knows how the rows were
//! made.

mod lists;
pub mod page;
mod preview;
pub mod results;
pub mod summary;
pub mod upload;
