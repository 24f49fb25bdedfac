//! Finds the students in a download, and the files that each has handed in.

pub mod choice;
pub mod download;
pub mod fingerprint;
pub mod layout;
pub mod names;
pub mod opened;
pub mod roster;
