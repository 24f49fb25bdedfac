//! Keeps the checker's report in one cell, as plain ASCII that no way of saving a sheet can change.
//!
//! The cell has a fingerprint of its page's name, a colon, and the report with JSON's escapes.

use super::columns::REPORT;
use super::record::Sheet;
use super::row::SheetRow;
use crate::cells::spelling::folded;
use crate::class::fingerprint::Fingerprint;

/// Excel keeps no more than 32,767 characters in a cell.
const LONGEST_CELL: usize = 30_000;
const CUT_SHORT: &str = r"\n(The rest is left out. Run check yourself to see it.)\n";
/// A spreadsheet may end a cell at one of these, and a backslash starts an escape.
const SPECIAL: &str = ",;|\"\\";

impl Sheet {
    /// The row must name its page already.
    pub(super) fn set_report(&mut self, index: usize, report: &str) {
        let mut cell = owner(&self.row(index).page());
        for character in report.chars() {
            if cell.len() >= LONGEST_CELL {
                cell += CUT_SHORT;
                break;
            }
            cell += &escaped(character);
        }
        self.set(index, REPORT, &cell);
    }
}

impl SheetRow<'_> {
    /// It is empty if the row has no report of its own.
    pub fn report(self) -> String {
        let text = self.cell(REPORT).strip_prefix(&owner(&self.page())).unwrap_or("");
        serde_json::from_str(&format!("\"{text}\"")).unwrap_or_default()
    }

    /// Whether its report was written for the page of this name.
    pub(super) fn has_the_report_of(self, page: &str) -> bool {
        self.cell(REPORT).starts_with(&owner(page))
    }
}

/// How the report for a page starts.
fn owner(page: &str) -> String {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(folded(page).as_bytes());
    format!("{fingerprint}:")
}

fn escaped(character: char) -> String {
    match character {
        '\n' => r"\n".into(),
        ' '..='~' if !SPECIAL.contains(character) => character.into(),
        _ => character.encode_utf16(&mut [0; 2]).iter().map(|it| format!("\\u{it:04x}")).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(report: &str) -> (String, String) {
        let mut sheet = Sheet::new(&[]);
        let index = sheet.table.add_row();
        sheet.set_report(index, report);
        (sheet.cell(index, REPORT).into(), sheet.row(index).report())
    }

    #[test]
    fn a_report_comes_back_whole_from_a_cell_of_plain_ascii() {
        let report = "a → b,=1+1;\t\"c\" \\n | 😀\n";
        let (cell, read) = stored(report);
        assert!(cell.is_ascii() && !cell.contains([',', ';', '\t', '"', '\n', '|']), "{cell}");
        assert_eq!(read, report);
    }

    #[test]
    fn a_long_report_is_cut_after_its_escapes() {
        let (cell, read) = stored(&"→".repeat(20_000));
        assert!(cell.len() < 32_767 && read.starts_with("→→") && read.contains("left out"));
    }
}
