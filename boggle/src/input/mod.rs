//! Word lists and trays, as people really save them.

pub mod fold;
pub mod form;
pub mod list;
pub mod tray;
pub mod words;
