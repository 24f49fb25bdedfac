//! Reads numbers, and makes sure that a file's commas can mean only one thing.

use anyhow::{Result, bail, ensure};
use common::{Lines, quote};

use super::cells::Separator;
use super::numbers::{FIX, UNSPACED, expected, has_spaced_thousands};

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
    /// Reads a number as `scanf` does, in decimal; or with a comma. Semicolons exist to leave the
    /// comma free, but between spaces it could separate points too.
    pub fn read(&mut self, cell: &str, by: Separator, line: usize) -> Result<f64> {
        ensure!(!has_spaced_thousands(cell), expected(UNSPACED, cell));
        let value: f64 = if let Some((whole, fraction)) = cell.split_once(',') {
            ensure!(by != Separator::Spaces, "{}; {FIX}", expected("a number", cell));
            let whole = whole.trim_start_matches(['+', '-']);
            let groups =
                (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3;
            if groups && by != Separator::Semicolon {
                self.could_be_thousands.get_or_insert_with(|| (line, cell.to_string()));
            } else {
                self.comma_is_decimal = true;
            }
            self.saw_comma = true;
            cell.replace(',', ".")
                .parse()
                .map_err(|_| expected("a number with no thousands separators or units", cell))?
        } else {
            self.saw_point |= cell.contains('.');
            cell.parse().map_err(|_| expected("a number", cell))?
        };
        ensure!(value.is_finite(), expected("a finite number", cell));
        let wanted =
            "one decimal mark in the whole file, a point or a comma, and no thousands separators";
        ensure!(!(self.saw_point && self.saw_comma), expected(wanted, cell));
        Ok(value)
    }

    /// Whether a text has the file's first decimal point, which [`read`](Self::read) must see.
    #[inline]
    pub fn is_news(&self, text: &str) -> bool {
        !self.saw_point && text.bytes().any(|byte| byte == b'.')
    }

    /// Refuses a comma that the whole file has left in doubt.
    pub fn finish(self, lines: &Lines) -> Result<()> {
        if let Some((line, cell)) = self.could_be_thousands.filter(|_| !self.comma_is_decimal) {
            let doubt = format!("the comma in {} could mark decimals or thousands", quote(&cell));
            bail!(lines.error_at(line, format!("{doubt}; {FIX}")));
        }
        Ok(())
    }
}
