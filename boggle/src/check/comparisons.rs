//! Shows the comparisons of a student's look-up: with their lines if it was watched, and otherwise
//! beside those of the lesson's.

use std::cmp::Ordering;
use std::fmt;

use checker::{Action, Line, Listing, Trace};
use common::{quote, shortened};

use super::list::List;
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
        comparisons(observed, target).into_iter().map(|it| it.text).collect();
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

/// One call of `strcmp`.
struct Comparison {
    /// Such as `cat < dog`, with the target on the left.
    text: String,
    time: usize,
    /// Where the list has the other word.
    slot: Option<Slot>,
}

/// Both are counted from 0.
#[derive(Clone, Copy)]
struct Slot {
    node: usize,
    index: usize,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "node {}, words[{}]", self.node + 1, self.index)
    }
}

fn comparisons(observed: &str, target: &str) -> Vec<Comparison> {
    observed.lines().filter_map(|line| comparison(line, target)).collect()
}

fn comparison(line: &str, target: &str) -> Option<Comparison> {
    let fields: Vec<&str> = line.split(' ').collect();
    let ["compared", sign, a, b, time, ref place @ ..] = fields[..] else { return None };
    let turned = match sign {
        "<" => ">",
        ">" => "<",
        _ => sign,
    };
    let is_turned = a != b && b.eq_ignore_ascii_case(target);
    let text = if is_turned { format!("{b} {turned} {a}") } else { format!("{a} {sign} {b}") };
    let slot = match place {
        [node, index] => Some(Slot { node: node.parse().ok()?, index: index.parse().ok()? }),
        _ => None,
    };
    Some(Comparison { text, time: time.parse().ok()?, slot })
}

/// A watched look-up of one word, in a list that is right.
pub struct Search<'a> {
    trace: &'a Trace,
    started_at: usize,
    target: &'a str,
    comparisons: Vec<Comparison>,
}

impl<'a> Search<'a> {
    /// `None` if it was not watched.
    pub fn of(observed: &str, trace: &'a Trace, list: &List, target: &'a str) -> Option<Self> {
        let started_at = list.loaded_at;
        let search = Self { trace, started_at, target, comparisons: comparisons(observed, target) };
        (!trace.during(started_at..usize::MAX).is_empty()).then_some(search)
    }

    /// Each comparison, and then the lines that chose them. The list holds these `words`.
    pub fn told(&self, words: &[&str]) -> String {
        let (Ok(index) | Err(index)) = words.binary_search(&self.target);
        let index = index.min(words.len() - 1);
        let home = Slot { node: index / NODE_SIZE, index: index % NODE_SIZE };
        let target = quote(self.target);
        let mut text = if words[index] == self.target {
            format!("{target} is in {home}.")
        } else {
            format!("{target} is not in it, and would stand beside {home}.")
        };
        if self.comparisons.is_empty() {
            text += " We saw no call of strcmp in your look-up, which ran among these lines:\n";
        } else {
            text +=
                &format!(" Your look-up compares:\n{}These lines chose the words:\n", self.table());
        }
        let mut listing = Listing::new(self.trace);
        let lines = self.lines_to_quote(home);
        lines.iter().skip(1).for_each(|line| listing.add(line, ""));
        listing.add_around(lines.first().copied());
        text + &listing.text()
    }

    fn line_of(&self, comparison: &Comparison) -> Option<&'a Line> {
        self.trace.calls_at(comparison.time).first().copied()
    }

    fn table(&self) -> String {
        let row = |comparison: &Comparison| {
            let line = self.line_of(comparison).map_or(String::new(), Line::to_string);
            let slot = comparison.slot.map_or("not in the list".into(), |slot| slot.to_string());
            format!("{line}  {slot:19}  {}", shortened(&comparison.text, COLUMN_WIDTH))
        };
        let goes_on = self.comparisons.len() >= MOST_PRINTED;
        let rows = self.comparisons.iter().map(row).collect();
        let mut rows = abridged(rows, if goes_on { FEW_ROWS } else { ROWS_OF_A_SEARCH });
        rows.extend(goes_on.then(|| "It goes on.".into()));
        rows.iter().map(|row| format!("  {row}\n")).collect()
    }

    /// The line whose function is quoted, and then others that led to it. If the look-up got as far
    /// as the word's own node, that is the search there. If not, it is the scan.
    fn lines_to_quote(&self, home: Slot) -> Vec<&'a Line> {
        let steps = self.trace.during(self.started_at..usize::MAX);
        let last_call = steps.iter().rfind(|step| step.action == Action::Enter);
        let last = self.comparisons.last();
        let time = last.map(|it| it.time).max(last_call.map(|step| step.time + 1));
        let mut calls = self.trace.calls_at(time.unwrap_or(usize::MAX));
        if last.and_then(|it| it.slot).is_some_and(|slot| slot.node != home.node) {
            calls.reverse();
        }
        calls
    }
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
