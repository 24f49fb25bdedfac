//! `check`, `generate` and `new`, which put the stages together.

mod assess;
pub mod batch;
pub mod check;
pub mod generate;
pub mod new;
mod plain;
mod saving;
mod stored;
mod toolchain;
