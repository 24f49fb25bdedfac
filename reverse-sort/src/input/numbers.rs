//! Reads numbers, and makes sure that a file's commas can mean only one thing.

use anyhow::{Result, bail, ensure};

use super::expected;

/// A number as `scanf` reads it, in decimal.
#[inline]
pub fn number(text: &str) -> Result<f64> {
    match text.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value),
        Ok(_) => Err(expected("a finite number", text)),
        Err(_) if text.contains(',') => {
            bail!(
                "{}: this comma could be a decimal mark or a separator; {FIX}",
                expected("a number", text)
            )
        }
        Err(_) => Err(expected("a number", text)),
    }
}

pub fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}

pub const FIX: &str = "write one point a line, as 1.5 2.5 or 1.5,2.5 or 1,5;2,5";

/// What a file has shown of its decimal mark.
#[derive(Clone, Default)]
pub struct DecimalMark {
    saw_point: bool,
    saw_comma: bool,
    comma_is_decimal: bool,
    /// The first number like 1,234, and its line.
    could_be_thousands: Option<(usize, String)>,
}

impl DecimalMark {
    /// Reads a cell whose separator leaves a comma free to be a decimal mark. Semicolons exist
    /// for that purpose, so `beside_semicolon` settles the matter.
    pub fn read(&mut self, cell: &str, line: usize, beside_semicolon: bool) -> Result<f64> {
        let Some((whole, fraction)) = cell.split_once(',') else {
            self.saw_point |= cell.contains('.');
            return self.consistent(cell, number(cell)?);
        };
        let value = number(&cell.replace(',', "."));
        let value =
            value.map_err(|_| expected("a number with no thousands separators or units", cell))?;
        let whole = whole.trim_start_matches(['+', '-']);
        let groups =
            (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3;
        self.saw_comma = true;
        if groups && !beside_semicolon {
            self.could_be_thousands.get_or_insert_with(|| (line, cell.to_string()));
        } else {
            self.comma_is_decimal = true;
        }
        self.consistent(cell, value)
    }

    fn consistent(&self, cell: &str, value: f64) -> Result<f64> {
        let wanted =
            "one decimal mark in the whole file, a point or a comma, and no thousands separators";
        ensure!(!(self.saw_point && self.saw_comma), expected(wanted, cell));
        Ok(value)
    }

    /// A number whose comma the whole file leaves in doubt, and its line.
    pub fn doubt(self) -> Option<(usize, String)> {
        self.could_be_thousands.filter(|_| !self.comma_is_decimal)
    }
}
