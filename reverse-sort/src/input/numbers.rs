//! Tells a number from other text.

use anyhow::{Error, anyhow};
use common::quote;

pub const FIX: &str = "leave no comma in doubt: write 1.5,2.5 or 1,5;2,5";
pub const UNSPACED: &str = "a number with no space between its thousands";

pub fn expected(wanted: &str, found: &str) -> Error {
    anyhow!("expected {wanted}, found {}", quote(found.trim_ascii()))
}

/// Whether the cell is a number, with whatever marks between its digits.
pub fn is_number(cell: &str) -> bool {
    let has_marks = cell.contains(',') && !cell.ends_with(',') || has_spaced_thousands(cell);
    cell.parse::<f64>().is_ok()
        || has_marks && cell.replace([',', '.', ' '], "").parse::<f64>().is_ok()
}

/// Whether the cell is a number, or starts like one.
pub fn looks_numeric(cell: &str) -> bool {
    let after_signs = cell.trim_start_matches(|sign: char| !sign.is_alphanumeric());
    is_number(cell) || after_signs.starts_with(char::is_numeric)
}

/// Whether the cell has its thousands apart, as `1 200` has. A no-break space arrives as a space.
pub fn has_spaced_thousands(cell: &str) -> bool {
    let whole = cell.trim_start_matches(['+', '-']).split(['.', ',']).next().unwrap_or("");
    let is_group = |(place, group): (usize, &str)| {
        let fewest = if place == 0 { 1 } else { 3 };
        (fewest..=3).contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    whole.contains(' ') && whole.split(' ').enumerate().all(is_group)
}
