//! Finds x and y among a line's names.

use super::cells::{Separator, is_comment, width, without_comment};
use super::numbers::is_number;

/// Words that make a phrase of a line such as `y against x`.
const JOINING: [&str; 9] = ["against", "and", "by", "of", "over", "then", "versus", "vs", "vs."];

/// A line above the rows, read as if it were a header.
pub struct Header {
    /// Without their units. Empty if the line is a phrase.
    pub names: Vec<String>,
    /// The columns that are called x, and those that are called y.
    axes: [Vec<usize>; 2],
    /// It starts with an empty place, as pandas and R leave above the row numbers.
    is_indented: bool,
    pub separator: Separator,
    pub is_comment: bool,
}

impl Header {
    pub fn of(line: &str) -> Self {
        let is_comment = is_comment(line);
        let text = line.trim_start_matches(|sign| is_comment && "# \t".contains(sign));
        let text = without_units(without_comment(text));
        let separator = Separator::ALL.into_iter().find(|by| by.cells(&text).len() > 1);
        let separator = separator.unwrap_or(Separator::Spaces);
        let mut names: Vec<String> = separator.cells(&text).into_iter().map(String::from).collect();
        let is_name =
            |word: &String| word.contains(char::is_alphabetic) && !JOINING.contains(&&**word);
        if separator == Separator::Spaces && !names.iter().all(is_name) {
            names.clear();
        }
        // A name is one word. Outside a comment it may also be like `y value`, or have a twin.
        let stem = |name: &str| name.replace(['x', 'X', 'y', 'Y'], "");
        let has_twin =
            |name: &str| names.iter().filter(|other| stem(other) == stem(name)).count() > 1;
        let is_name = |name: &str| match name.split_once(' ') {
            Some((first, rest)) => {
                !is_comment && (has_twin(name) || first.len() == 1 && !rest.contains(' '))
            }
            None => true,
        };
        let mut axes = ['x', 'y'].map(|axis| columns_called(axis, &names));
        axes.iter_mut().for_each(|columns| columns.retain(|&column| is_name(&names[column])));
        let is_indented = line.starts_with([' ', '\t', ',', ';', '"']);
        Self { names, axes, is_indented, separator, is_comment }
    }

    pub fn names_both(&self) -> bool {
        self.axes.iter().all(|columns| !columns.is_empty()) && self.axes[0] != self.axes[1]
    }

    /// The columns of x and y in this row, if the names fit it.
    pub fn columns(&self, row: &[&str]) -> Option<[usize; 2]> {
        let names = self.names.iter().rposition(|name| !name.is_empty())? + 1;
        let has_row_name = self.is_indented || matches!(row[0].parse(), Ok(0 | 1) | Err(_));
        let has_two_names = self.names.iter().filter(|name| !name.is_empty()).count() == 2;
        let columns = match (&self.axes[0][..], &self.axes[1][..]) {
            (&[x], &[y]) if self.names.len() >= width(row) && names <= row.len() => [x, y],
            (&[x], &[y]) if names + 1 == width(row) && !is_number(row[names]) => [x, y],
            (&[x], &[y]) if names + 1 == width(row) && has_row_name => [x + 1, y + 1],
            ([], [])
                if self.is_indented
                    && has_two_names
                    && width(row) == 3
                    && row[0].parse::<u8>().is_ok() =>
            {
                [1, 2]
            }
            _ => return None,
        };
        (columns[0] != columns[1] && columns.iter().all(|&at| is_number(row[at])))
            .then_some(columns)
    }

    /// The first column called x and the first called y, if each cell of this row has a name.
    pub fn first_pair(&self, row: &[&str]) -> Option<[usize; 2]> {
        let pair = [*self.axes[0].first()?, *self.axes[1].first()?];
        let are_numbers = pair.iter().all(|&at| row.get(at).is_some_and(|cell| is_number(cell)));
        (self.names.len() >= width(row) && are_numbers).then_some(pair)
    }

    /// Whether this can only be a header, so that passing over it would misread the rows.
    pub fn misleads(&self, row: &[&str]) -> bool {
        let is_list = self.separator != Separator::Spaces || self.names.len() <= 2;
        let is_misplaced =
            self.axes[0].iter().any(|&x| x != 0) || self.axes[1].iter().any(|&y| y != 1);
        let is_half = self.names.len() == width(row)
            && (is_misplaced || width(row) == 1 && !self.axes[0].is_empty());
        let is_words = self.names.iter().all(|name| !name.contains(' '));
        is_list && is_words && !self.is_comment && (self.names_both() || is_half)
    }
}

/// Drops the `(m)` of `Y (m)`, but not the brackets around a whole `(x, y)`.
fn without_units(text: &str) -> String {
    let parts = text.trim_matches(' ').split_inclusive([')', ']']);
    parts
        .map(|part| &part[..part.rfind(['(', '[']).filter(|&at| at > 0).unwrap_or(part.len())])
        .collect()
}

/// The columns called just `axis`, or else those with it as a part: `pos_x`, `posX`, `x1`.
fn columns_called(axis: char, names: &[String]) -> Vec<usize> {
    let is_axis = |part: &str| part.to_lowercase() == axis.to_string();
    let has_axis = |name: &str| {
        let before_capital = name.strip_suffix(axis.to_ascii_uppercase()).unwrap_or("");
        name.split(|c: char| !c.is_alphabetic()).any(is_axis)
            || before_capital.ends_with(char::is_lowercase)
    };
    let is_exact = names.iter().any(|name| is_axis(name));
    (0..names.len())
        .filter(|&i| if is_exact { is_axis(&names[i]) } else { has_axis(&names[i]) })
        .collect()
}
