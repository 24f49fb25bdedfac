//! Results, remarks, colour and pictures.

pub mod exit;
pub mod message;
pub mod stream;
pub mod style;
pub mod svg;
