//! `check` and `generate`, which put the stages together.

pub mod assess;
pub mod check;
pub mod generate;
mod saving;
pub mod stored;
