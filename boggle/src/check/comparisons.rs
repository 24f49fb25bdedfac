//! Shows the comparisons of a student's look-up beside those of the lesson's.

use std::cmp::Ordering;

use common::{quote, shortened};

use crate::lesson::dictionary::{Dictionary, NODE_SIZE};
use crate::lesson::search::Step;

/// A long table keeps this many rows from its start, and at least as many from its end.
pub const FEW_ROWS: usize = 3;
/// A look-up that ends keeps more, because its binary search is there.
const ROWS_OF_A_SEARCH: usize = 8;
/// `lens.c` prints no more comparisons than this.
const MOST_PRINTED: usize = 100;
const COLUMN_WIDTH: usize = 37;

/// The first few rows and the `last` ones, with a count of those between.
pub fn abridged(mut rows: Vec<String>, last: usize) -> Vec<String> {
    let left_out = rows.len().saturating_sub(FEW_ROWS + last);
    if left_out > 1 {
        rows.splice(FEW_ROWS..FEW_ROWS + left_out, [format!("… {left_out} more")]);
    }
    rows
}

/// `observed` is from a run that looked up only the `target`, in these `words`.
pub fn side_by_side(observed: &str, words: &[&str], target: &str) -> String {
    let mut theirs: Vec<String> =
        observed.lines().filter_map(|line| their_row(line, target)).collect();
    let goes_on = theirs.len() >= MOST_PRINTED;
    if theirs.is_empty() {
        theirs.push("(no call of strcmp)".into());
    }
    let theirs = abridged(theirs, if goes_on { FEW_ROWS } else { ROWS_OF_A_SEARCH });
    let ours = abridged(our_rows(words, target), ROWS_OF_A_SEARCH);

    let mut text = format!("These are the comparisons for {}:\n", quote(target));
    text += &line("yours", "a right look-up");
    for row in 0..theirs.len().max(ours.len()) {
        text += &line(
            theirs.get(row).map_or("", String::as_str),
            ours.get(row).map_or("", String::as_str),
        );
    }
    if goes_on {
        text += "    Yours goes on.\n";
    }
    text
}

fn line(left: &str, right: &str) -> String {
    let [left, right] = [left, right].map(|cell| shortened(cell.trim(), COLUMN_WIDTH - 2));
    format!("    {left:COLUMN_WIDTH$} {right}").trim_end().to_string() + "\n"
}

/// One of their comparisons, with the target on the left.
fn their_row(line: &str, target: &str) -> Option<String> {
    let fields: Vec<&str> = line.split(' ').collect();
    let ["compared", sign, a, b] = fields[..] else { return None };
    if a == b || !b.eq_ignore_ascii_case(target) {
        return Some(format!("{a} {sign} {b}"));
    }
    let turned = match sign {
        "<" => ">",
        ">" => "<",
        _ => sign,
    };
    Some(format!("{b} {turned} {a}"))
}

fn our_rows(words: &[&str], target: &str) -> Vec<String> {
    let mut rows = Vec::new();
    Dictionary::new(words.to_vec(), NODE_SIZE).find(target, |step| {
        let (Step::Node { last: word, .. } | Step::Probe { word, .. }) = step;
        let sign = match target.cmp(word) {
            Ordering::Less => "<",
            Ordering::Equal => "=",
            Ordering::Greater => ">",
        };
        rows.push(format!("{target} {sign} {word}"));
    });
    rows
}
