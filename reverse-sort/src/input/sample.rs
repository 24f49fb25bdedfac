//! What a file's first rows show when they are seen together.

use std::ops::RangeInclusive;

use super::cells::{Cells, Separator, is_comment};
use super::header::Header;
use super::numbers::is_number;
use super::textbook;

const YEARS: RangeInclusive<u32> = 1800..=2100;
/// A table on its side may have a row of names, or one for z, beside those for x and y.
const ROWS_OF_A_TURNED_TABLE: usize = 3;

/// A line's separator and its cells, if it has two numbers.
pub fn as_row(text: &str) -> Option<(Separator, Cells<'static>)> {
    let row = textbook::first_row(text);
    let by = Separator::of_row(&row).filter(|_| !is_comment(text))?;
    Some((by, by.cells(&row).into_iter().map(|cell| cell.into_owned().into()).collect()))
}

struct Row<'a> {
    text: &'a str,
    first_cell: String,
    /// Its cells that are numbers.
    numbers: Vec<String>,
}

pub struct Sample<'a>(Vec<Row<'a>>);

impl<'a> Sample<'a> {
    pub fn of(texts: impl Iterator<Item = &'a str>) -> Self {
        let row = |text| {
            let (_, cells) = as_row(text)?;
            let numbers =
                cells.iter().filter(|it| is_number(it)).map(|it| it.to_string()).collect();
            Some(Row { text, first_cell: cells[0].to_string(), numbers })
        };
        Self(texts.filter_map(row).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether the first column counts up in ones, as `1.` and `2.` do.
    pub fn is_numbered(&self) -> bool {
        let number = |row: &Row| row.first_cell.trim_end_matches('.').parse::<u32>().ok();
        let numbers: Option<Vec<u32>> = self.0.iter().map(number).collect();
        numbers.is_some_and(|all| all.windows(2).all(|it| it[0].checked_add(1) == Some(it[1])))
    }

    /// Whether a few rows have one label each, and those name x and y.
    pub fn is_on_its_side(&self) -> bool {
        let most = self.0.first().map_or(0, |row| row.numbers.len()).max(ROWS_OF_A_TURNED_TABLE);
        let label = |row: &Row<'a>| {
            let (label, numbers) = row.text.split_at(row.text.find(char::is_numeric)?);
            let has_more_labels = numbers.contains(['x', 'X', 'y', 'Y']);
            (!has_more_labels)
                .then(|| label.trim_matches(|it: char| !it.is_alphabetic() && it != ')'))
        };
        let labels: Vec<&str> = self.0.iter().filter_map(label).collect();
        self.len() <= most && Header::of(&labels.join("|")).names_both()
    }

    /// Whether the first row's numbers are different years, and no other row's are years.
    pub fn starts_with_years(&self) -> bool {
        let is_a_year = |cell: &String| cell.parse().is_ok_and(|it| YEARS.contains(&it));
        self.starts_with_the_only(|row| row.numbers.iter().all(is_a_year))
    }

    /// Whether the first row's numbers are different whole ones, and every other row has a fraction.
    pub fn starts_unlike_the_rest(&self) -> bool {
        self.starts_with_the_only(|row| row.numbers.iter().all(|it| it.parse::<i64>().is_ok()))
    }

    fn starts_with_the_only(&self, fits: impl Fn(&Row) -> bool) -> bool {
        let [first, rest @ ..] = &self.0[..] else { return false };
        let are_different = first.numbers.windows(2).all(|pair| pair[0] != pair[1]);
        are_different && fits(first) && !rest.is_empty() && !rest.iter().any(fits)
    }
}
