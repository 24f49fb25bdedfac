//! The sheet, which is the one record of a mark. A run rewrites the checker's cells, and never a person's.

mod columns;
mod decisions;
pub mod entering;
mod history;
pub mod lock;
pub mod matching;
pub mod reading;
pub mod record;
mod report;
pub mod row;
pub mod scale;
mod settings;
pub mod upgrade;
