//! Finds x and y among a line's names.

use super::cells::{Cells, Separator, is_comment, width, without_comment};
use super::numbers::{is_number, looks_numeric};

/// Words that make a phrase of a line such as `y against x`.
const JOINING: [&str; 9] = ["against", "and", "by", "of", "over", "then", "versus", "vs", "vs."];
/// What pandas writes above two columns that have no names.
pub const PANDAS: [&str; 3] = ["", "0", "1"];
const MOST_NAMES: usize = 1000;

/// A line above the rows, read as if it were a header.
pub struct Header {
    /// The names come without their units, or any empty cells at the end. There are none if the line is a phrase.
    pub names: Vec<String>,
    /// The columns that are called x, and those that are called y.
    pub axes: [Vec<usize>; 2],
    pub by: Separator,
    is_indented: bool,
    /// Whether it is single words between signs, or only a few, and so can be no sentence.
    pub is_a_list: bool,
}

impl Header {
    pub fn of(line: &str) -> Self {
        let text = if is_comment(line) { line.trim_start_matches(['#', ' ', '\t']) } else { line };
        let text = without_units(without_comment(text));
        let by = Separator::ALL
            .into_iter()
            .find(|by| by.cells(&text).len() > 1)
            .unwrap_or(Separator::Spaces);
        let mut names: Vec<String> = by.cells(&text).into_iter().map(String::from).collect();
        if names == PANDAS {
            names = ["", "x", "y"].map(String::from).into();
        }
        while names.pop_if(|last| last.is_empty()).is_some() {}
        let is_a_word =
            |name: &String| name.contains(char::is_alphanumeric) && !JOINING.contains(&&**name);
        // What stands beyond an empty cell is a note.
        let mut together =
            names.iter().skip_while(|it| it.is_empty()).take_while(|it| !it.is_empty());
        let is_an_equation = together.any(|name| name.contains('='));
        if by == Separator::Spaces && !names.iter().all(is_a_word) || is_an_equation {
            names.clear();
        }
        let named = if tells_an_order(&text) { &[][..] } else { &names };
        let axes = [columns_called('x', 'y', named), columns_called('y', 'x', named)];
        let are_single_words = !names.is_empty() && !names.concat().contains(' ');
        let is_a_list = are_single_words && (by != Separator::Spaces || names.len() <= 3);
        Self { names, axes, by, is_a_list, is_indented: line.starts_with([' ', '\t', '"']) }
    }

    pub fn names_both(&self) -> bool {
        self.axes.iter().all(|columns| !columns.is_empty()) && self.axes[0] != self.axes[1]
    }

    /// The columns of x and y, if the names fit this row. R and pandas put no name above the rows' own.
    pub fn columns_in(&self, row: &Cells) -> Option<[usize; 2]> {
        let (&[x], &[y]) = (&self.axes[0][..], &self.axes[1][..]) else { return None };
        let lacks_a_name = self.names.len() + 1 == width(row);
        // Between spaces, any cell may be the one that is left out, and not only the last.
        let may_be_short = self.by != Separator::Spaces && x.max(y) < row.len();
        let most_names = if may_be_short { usize::MAX } else { row.len() };
        let beyond_the_names = row.get(self.names.len()..width(row)).unwrap_or(&[]);
        let has_only_notes_beyond = !beyond_the_names.is_empty()
            && (lacks_a_name || self.by != Separator::Spaces)
            && !beyond_the_names.iter().any(|cell| is_number(cell));
        let fits = (width(row)..=most_names).contains(&self.names.len()) || has_only_notes_beyond;
        let columns = if fits {
            [x, y]
        } else if lacks_a_name && (self.is_indented || !is_number(&row[0])) {
            [x + 1, y + 1]
        } else {
            return None;
        };
        (x != y && columns.iter().all(|&column| is_number(&row[column]))).then_some(columns)
    }
}

/// A line such as `Sorted by x, y, name` speaks of the axes, but does not say which columns they are.
fn tells_an_order(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let is_an_axis = |word: &str| matches!(word.trim_end_matches(','), "x" | "y" | "X" | "Y");
    words.windows(2).any(|pair| matches!(pair[0], "by" | "then" | "and") && is_an_axis(pair[1]))
}

/// Drops the `(m)` of `Y (m)`, and the brackets around a whole `(x, y)`.
fn without_units(text: &str) -> String {
    let parts = text.trim_matches(' ').split_inclusive([')', ']']);
    let name = |part: &str| match part.rfind(['(', '[']) {
        Some(0) => part.trim_matches(['(', ')', '[', ']']).to_string(),
        unit => part[..unit.unwrap_or(part.len())].to_string(),
    };
    parts.map(name).collect()
}

/// The columns called just `axis`. Failing that, those with a twin for the `other` axis, as `xpos` has
/// in `ypos`. Failing that, those whose one word has it as a part, as `pos_x` does.
fn columns_called(axis: char, other: char, names: &[String]) -> Vec<usize> {
    let names: Vec<String> =
        names.iter().take(MOST_NAMES).map(|name| name.to_lowercase()).collect();
    let is_exact = |name: &str| name.chars().eq([axis]);
    let has_a_twin = |name: &str| {
        let mut twins = name
            .match_indices(axis)
            .take(MOST_NAMES)
            .map(|(at, _)| format!("{}{other}{}", &name[..at], &name[at + 1..]));
        twins.any(|twin| names.contains(&twin))
    };
    let has_it_as_a_part = |name: &str| {
        !name.contains(' ')
            && !looks_numeric(name)
            && name.split(|c: char| !c.is_alphabetic()).any(is_exact)
    };
    let rules: [&dyn Fn(&str) -> bool; 3] = [&is_exact, &has_a_twin, &has_it_as_a_part];
    let columns =
        |rule: &dyn Fn(&str) -> bool| (0..names.len()).filter(|&at| rule(&names[at])).collect();
    rules.into_iter().map(columns).find(|found: &Vec<usize>| !found.is_empty()).unwrap_or_default()
}
