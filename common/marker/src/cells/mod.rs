//! Tables as spreadsheets and course sites save them, and the names and numbers in their cells.

pub mod numbers;
pub mod spelling;
pub mod table;
