//! Runs `snapshots.c`, and turns what it prints into the board's nodes at each moment.
//!
//! A node does not say which cell it is, so we spell each cell's number in its letter. A larger
//! board takes one run for each digit.

use std::collections::HashMap;

use anyhow::Result;
use checker::Run;

use crate::check::boards::relettered;
use crate::check::spelled::pacing;
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::lesson::grid::CellId;
use crate::show::nodes::{Link, StudentNode};

/// These leave out h, p and x, which the first byte of a pointer could pass for.
const DIGITS: &[u8; 23] = b"abcdefgijklmnoqrstuvwyz";
/// The most nodes that a run may print.
const MOST_NODES: usize = 60_000;
/// We look when the next query is read, so more must follow the case's last.
const EXTRA_QUERIES: usize = 2;

/// One node for each cell, row by row.
pub type Snapshot = Vec<StudentNode>;

/// The nodes after the board was read, and after each query that the program finished. The list is empty if
/// they cannot be seen.
pub fn snapshots(case: &Puzzle, run: Run<Puzzle>) -> Result<Vec<Snapshot>> {
    let cells: Vec<CellId> = case.board.grid().cells().collect();
    let count = case.queries.len();
    if cells.len() * (1 + count + EXTRA_QUERIES) > MOST_NODES || !keeps_pace(run)? {
        return Ok(Vec::new());
    }
    let mut spelled = case.clone();
    spelled.queries.extend([Query::Print(cells[0]); EXTRA_QUERIES]);
    let mut outputs = Vec::new();
    let mut place_value = 1;
    while place_value < cells.len() {
        spelled.board = relettered(&case.board, |cell| DIGITS[cell / place_value % DIGITS.len()]);
        outputs.push(run(&spelled)?.harness_log);
        place_value *= DIGITS.len();
    }
    let runs = Runs(outputs.iter().map(|harness_log| parse(harness_log)).collect());
    Ok(runs.snapshots(&cells, count).unwrap_or_default())
}

/// Whether the program answers each query before it reads the next. If it reads ahead, we cannot tell
/// which query a dump comes after. Then its links change during a query that only prints, or only
/// once it has read them all.
fn keeps_pace(run: Run<Puzzle>) -> Result<bool> {
    let case = pacing();
    let result = run(&case)?;
    let dumps = parse(&result.harness_log);
    let Some(start) = dumps.get("after 0") else { return Ok(false) };
    let links_at = |label: &str| dumps.get(label).map(|dump| links(dump, start));
    let after = |done: usize| links_at(&format!("after {done}"));
    let changes_during =
        |query: usize| after(query).zip(after(query + 1)).is_some_and(|(a, b)| a != b);

    let count = case.queries.len();
    let is_print = |&query: &usize| matches!(case.queries[query], Query::Print(_));
    if (0..count).filter(is_print).any(changes_during) {
        return Ok(false);
    }
    let has_read_all_unchanged = after(count - 1).is_some() && !(0..count).any(changes_during);
    let ends: Vec<_> = ["end 0", "end 1"].into_iter().filter_map(links_at).collect();
    let ends_unchanged = !ends.is_empty() && ends.into_iter().all(|end| Some(end) == after(0));
    Ok(!has_read_all_unchanged || ends_unchanged)
}

/// The `prev` and `next` of each node that was there at the start. A buffer that is filled later may
/// pass for a node too.
fn links<'a>(dump: &Dump<'a>, start: &Dump<'a>) -> HashMap<&'a str, [&'a str; 2]> {
    let nodes = dump.iter().filter(|(id, _)| start.contains_key(*id));
    nodes.map(|(&id, found)| (id, [found.prev, found.next])).collect()
}

/// A line of `snapshots.c`: something that may be a node.
struct Found<'a> {
    letter: u8,
    is_freed: bool,
    address: &'a str,
    prev: &'a str,
    next: &'a str,
}

/// What one dump found, by id. An id is a block and a place in it, and is the same in every run.
type Dump<'a> = HashMap<&'a str, Found<'a>>;

/// The last dump under each label, such as `after 0`.
fn parse(harness_log: &str) -> HashMap<&str, Dump<'_>> {
    let mut dumps = HashMap::new();
    for dump in harness_log.split_inclusive("done\n").filter(|dump| dump.ends_with("done\n")) {
        let label = dump.lines().find_map(|line| line.strip_prefix("nodes ")).unwrap_or("");
        dumps.insert(label, dump.lines().filter_map(parse_line).collect());
    }
    dumps
}

fn parse_line(line: &str) -> Option<(&str, Found<'_>)> {
    let fields: Vec<&str> = line.split(' ').collect();
    let [id, letter, freed, address, prev, next] = fields[..] else { return None };
    Some((
        id,
        Found { letter: letter.bytes().next()?, is_freed: freed == "1", address, prev, next },
    ))
}

/// The dumps of each run, from the lowest digit's to the highest's.
struct Runs<'a>(Vec<HashMap<&'a str, Dump<'a>>>);

impl Runs<'_> {
    fn snapshots(&self, cells: &[CellId], queries: usize) -> Option<Vec<Snapshot>> {
        let ids = self.after(0)?.ids(cells.len())?;
        Some((0..=queries).map_while(|done| self.after(done)?.snapshot(&ids, cells)).collect())
    }

    fn after(&self, done: usize) -> Option<Moment<'_>> {
        let label = format!("after {done}");
        self.0.iter().map(|run| run.get(label.as_str())).collect::<Option<_>>().map(Moment)
    }
}

/// The same dump in each run.
struct Moment<'a>(Vec<&'a Dump<'a>>);

impl<'a> Moment<'a> {
    /// The number that a node's letters spell.
    fn number(&self, id: &str) -> Option<usize> {
        let mut number = 0;
        for dump in self.0.iter().rev() {
            let letter = dump.get(id)?.letter;
            number = number * DIGITS.len() + DIGITS.iter().position(|&digit| digit == letter)?;
        }
        Some(number)
    }

    /// The id of each cell's node. There must be just one, apart from any that have been freed.
    fn ids(&self, cells: usize) -> Option<Vec<&'a str>> {
        let mut live = vec![Vec::new(); cells];
        let mut freed = vec![Vec::new(); cells];
        for (&id, found) in self.0[0] {
            if let Some(cell) = self.number(id).filter(|&cell| cell < cells) {
                let claims = if found.is_freed { &mut freed } else { &mut live };
                claims[cell].push(id);
            }
        }
        // Text in some other block, such as a leak detector's record, may pass for a node. A block of real
        // nodes usually starts with one.
        let starts_with_a_node = |id: &&str| {
            id.split_once(':')
                .is_some_and(|(block, _)| self.number(&format!("{block}:0")).is_some())
        };
        for claims in live.iter_mut().filter(|claims| claims.len() > 1) {
            claims.retain(starts_with_a_node);
        }
        let only = |cell: usize| match (&live[cell][..], &freed[cell][..]) {
            (&[id], _) | ([], &[id]) => Some(id),
            _ => None,
        };
        (0..cells).map(only).collect()
    }

    fn snapshot(&self, ids: &[&str], cells: &[CellId]) -> Option<Snapshot> {
        let nodes: Vec<&Found> = ids.iter().map(|id| self.0[0].get(id)).collect::<Option<_>>()?;
        let addresses = nodes.iter().map(|node| node.address);
        let cell_at: HashMap<&str, CellId> = addresses.zip(cells.iter().copied()).collect();
        let link = |text: &str| match (text, cell_at.get(text)) {
            ("NULL", _) => Link::Null,
            ("unset", _) => Link::Unset,
            (_, Some(&cell)) if nodes[cell.index()].is_freed => Link::Freed(cell),
            (_, Some(&cell)) => Link::To(cell),
            (_, None) => Link::Stray,
        };
        let mut snapshot = Vec::new();
        for (node, id) in nodes.iter().zip(ids) {
            snapshot.push(StudentNode {
                letter_of: *cells.get(self.number(id)?)?,
                is_freed: node.is_freed,
                prev: link(node.prev),
                next: link(node.next),
            });
        }
        Some(snapshot)
    }
}
