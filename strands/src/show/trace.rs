//! Narrates a query: it runs the board's own code, and compares the nodes before and after.

use std::io::{self, Write};

use anyhow::Result;
use common::{Output, Style, counted, grouped, shortened};

use super::iterations::{Iteration, iterations};
use super::nodes::name;
use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;

/// The most letters of a word that are shown, and of each of its pieces during a reversal.
const MOST_LETTERS: usize = 60;
const MOST_IN_A_PIECE: usize = 10;

pub struct Tracer {
    pub style: Style,
    /// Whether each iteration of a reversal's loop is shown, in the words of strands.c.
    pub shows_steps: bool,
}

impl Tracer {
    /// Applies the query to the board, and says what happened.
    pub fn trace(&self, board: &mut Board, number: usize, query: Query) -> Result<()> {
        if number > 1 {
            writeln!(Output)?;
        }
        let heading = self.style.paint(0, query.heading(board.grid(), number));
        writeln!(Output, "{heading}, {}", query.in_words(board.grid()))?;

        let cell = query.cell();
        let (words, touched) = match query {
            Query::Print(_) => {
                write_walk(board, cell)?;
                return Ok(writeln!(Output, "  prints: {}", word(board, cell))?);
            }
            Query::Reverse(_) => {
                write_walk(board, cell)?;
                (word(board, cell), board.forward(board.head(cell)).collect())
            }
            Query::Join(_, head) => {
                (format!("{} and {}", word(board, cell), word(board, head)), vec![cell, head])
            }
        };
        let before: Vec<Node> = touched.iter().map(|&cell| board.node(cell)).collect();
        query.apply(board)?;

        writeln!(Output, "  before: {words}")?;
        if self.shows_steps && matches!(query, Query::Reverse(_)) {
            write_iterations(&iterations(&touched, &before, board))?;
        } else {
            write_changes(board, &touched, &before)?;
        }
        Ok(writeln!(Output, "  after:  {}", word(board, cell))?)
    }
}

fn write_changes(board: &Board, cells: &[CellId], before: &[Node]) -> io::Result<()> {
    let nodes = cells.iter().copied().zip(before.iter().copied());
    let changed: Vec<_> = nodes.filter(|&(cell, old)| board.node(cell) != old).collect();
    for line in abridged(&changed, 4, "node", |&(cell, old)| change(board, cell, old)) {
        writeln!(Output, "    {line}")?;
    }
    Ok(())
}

fn write_iterations(iterations: &[Iteration]) -> io::Result<()> {
    let mut last_shown = 0;
    for iteration in iterations {
        let left_out = iteration.number - last_shown - 1;
        if left_out > 0 {
            writeln!(Output, "  … {} …", counted(left_out, "more iteration"))?;
        }
        last_shown = iteration.number;

        let board = iteration.after;
        let current = name(board, iteration.current());
        let onward = link(board, iteration.onward());
        let number = grouped(iteration.number);
        writeln!(Output, "  iteration {number}: current = {current}, onward = {onward}")?;
        writeln!(Output, "    {}", change(board, iteration.current(), iteration.current_before()))?;
        writeln!(Output, "    by next from current: {}", chain(iteration.reversed()))?;
        writeln!(Output, "    by next from onward:  {}", chain(iteration.waiting()))?;
    }
    Ok(())
}

/// How a cell's links differ from those of its `old` node.
fn change(board: &Board, cell: CellId, old: Node) -> String {
    let new = board.node(cell);
    let mut text = format!("{}:", name(board, cell));
    for (field, from, to) in [("prev", old.prev, new.prev), ("next", old.next, new.next)] {
        if from != to {
            text += &format!("  {field} {:7} → {:7}", link(board, from), link(board, to));
        }
    }
    if new == old {
        text += "  both links stay NULL";
    }
    text.trim_end().to_string()
}

fn link(board: &Board, link: Option<CellId>) -> String {
    link.map_or("NULL".into(), |cell| name(board, cell))
}

fn word(board: &Board, cell: CellId) -> String {
    shortened(&board.word(cell), MOST_LETTERS)
}

/// Draws the letters as `t → s → NULL`.
fn chain(letters: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    for (place, letter) in letters.enumerate() {
        if place == MOST_IN_A_PIECE {
            return text + "…";
        }
        text += &format!("{letter} → ");
    }
    text + "NULL"
}

fn write_walk(board: &Board, start: CellId) -> io::Result<()> {
    let walk: Vec<CellId> = board.backward(start).collect();
    let steps = counted(walk.len() - 1, "step");
    let cells = abridged(&walk, 2, "cell", |&cell| name(board, cell)).join(" → ");
    writeln!(Output, "  {steps} to the head: {cells}")
}

/// The items, or only `kept` from each end of a long list.
fn abridged<T>(items: &[T], kept: usize, noun: &str, show: impl Fn(&T) -> String) -> Vec<String> {
    if items.len() <= 3 * kept {
        return items.iter().map(show).collect();
    }
    let gap = format!("… {} …", counted(items.len() - 2 * kept, &format!("more {noun}")));
    let first = items[..kept].iter().map(&show);
    let last = items[items.len() - kept..].iter().map(&show);
    first.chain([gap]).chain(last).collect()
}
