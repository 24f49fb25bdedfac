//! The sheet, which is the one record of a mark. A run rewrites the checker's cells, and never a person's.

mod columns;
mod decisions;
pub mod entering;
pub mod matching;
pub mod reading;
pub mod record;
pub mod row;
pub mod scale;
pub mod upgrade;
