//! Results, remarks, saved files, colour and pictures.

pub mod exit;
pub mod message;
pub mod save;
pub mod stream;
pub mod style;
pub mod svg;
