//! Word lists and trays, as people really save them.

pub mod fold;
pub mod list;
pub mod tray;
