//! Narrates a query: it runs the board's own code, and compares the nodes before and after.

use std::io::{self, Write};

use anyhow::Result;
use common::{Output, Style, counted, shortened};

use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;

pub fn trace(board: &mut Board, number: usize, query: Query, style: Style) -> Result<()> {
    let (Query::Print(cell) | Query::Reverse(cell) | Query::Join(cell, _)) = query;
    let (heading, asks) = query.heading(board.grid(), number);
    let heading = style.paint(0, heading);
    writeln!(Output, "{}{heading}, {asks}", if number > 1 { "\n" } else { "" })?;

    let word = |board: &Board, cell| shortened(&board.word(cell), 60);
    let (before, touched) = match query {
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
    let mut old: Vec<(CellId, Node)> = touched.into_iter().map(|c| (c, board.node(c))).collect();
    query.apply(board)?;
    old.retain(|&(cell, node)| board.node(cell) != node);

    writeln!(Output, "  before: {before}")?;
    for change in abridged(&old, 4, "node", |&(cell, node)| describe_change(board, cell, node)) {
        writeln!(Output, "    {change}")?;
    }
    Ok(writeln!(Output, "  after:  {}", word(board, cell))?)
}

fn write_walk(board: &Board, start: CellId) -> io::Result<()> {
    let walk: Vec<CellId> = board.backward(start).collect();
    let steps = counted(walk.len() - 1, "step");
    let cells = abridged(&walk, 2, "cell", |&cell| name(board, cell)).join(" → ");
    writeln!(Output, "  {steps} to the head: {cells}")
}

fn name(board: &Board, cell: CellId) -> String {
    format!("{}{}", char::from(board.node(cell).letter), board.grid().position(cell))
}

fn describe_change(board: &Board, cell: CellId, old: Node) -> String {
    let new = board.node(cell);
    let link = |link: Option<CellId>| link.map_or("none".to_string(), |to| name(board, to));
    let links = [("prev", old.prev, new.prev), ("next", old.next, new.next)];
    let changed = links.into_iter().filter(|(_, from, to)| from != to);
    let changes =
        changed.map(|(field, from, to)| format!("  {field} {:7} → {:7}", link(from), link(to)));
    format!("{}:{}", name(board, cell), changes.collect::<String>().trim_end())
}

/// The items, or only `kept` from each end of a long list.
fn abridged<T>(items: &[T], kept: usize, noun: &str, show: impl Fn(&T) -> String) -> Vec<String> {
    if items.len() <= 3 * kept {
        return items.iter().map(show).collect();
    }
    let gap = format!("… {} …", counted(items.len() - 2 * kept, &format!("more {noun}")));
    let (first, last) = (&items[..kept], &items[items.len() - kept..]);
    first.iter().map(&show).chain([gap]).chain(last.iter().map(&show)).collect()
}
