//! The sheet, which is the one record of a mark: the checker's columns, and the instructor's own cells.

mod columns;
pub mod entering;
pub mod matching;
pub mod reading;
pub mod record;
pub mod row;
pub mod scale;
