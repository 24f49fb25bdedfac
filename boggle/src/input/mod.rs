//! Word lists and trays, as people really save them.

pub mod fold;
pub mod form;
mod line;
pub mod list;
mod table;
pub mod tray;
pub mod words;
