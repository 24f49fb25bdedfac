//! What tables have in place of a value.

const MARKS: [&str; 9] = ["NA", "N/A", "#N/A", "NaN", "NULL", "none", "missing", "-", "?"];

/// Whether a cell says that it has no value, as R, pandas and spreadsheets do.
///
/// ```
/// assert!(common::is_missing_value("n/a") && !common::is_missing_value("count"));
/// ```
pub fn is_missing_value(cell: &str) -> bool {
    MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}
