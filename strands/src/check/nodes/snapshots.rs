//! Runs the lens, and turns what it prints into the board's nodes at each moment.
//!
//! A node does not say which cell it is, so we spell each cell's number in its letter. A larger
//! board takes one run for each digit.

use std::collections::HashMap;

use anyhow::Result;
use common::check::Look;

use crate::check::input::TestCase;
use crate::input::query::Query;
use crate::lesson::grid::CellId;
use crate::show::nodes::{Link, SeenNode};

/// Without h, p and x, which the first byte of a pointer could pass for.
const DIGITS: &[u8; 23] = b"abcdefgijklmnoqrstuvwyz";
/// The most nodes that a run may print.
const MOST_NODES: usize = 60_000;

/// One node for each cell, row by row.
pub type Snapshot = Vec<SeenNode>;

/// A line of `lens.c`: something that may be a node.
#[derive(PartialEq)]
struct Found<'a> {
    digit: usize,
    is_freed: bool,
    address: &'a str,
    links: [&'a str; 2],
}

/// What was found, by its block and its place there, which are the same in every run.
type Moment<'a> = HashMap<&'a str, Found<'a>>;

/// The last look under each label, such as `after 0`.
fn parse(observed: &str) -> HashMap<&str, Moment<'_>> {
    fn found(line: &str) -> Option<(&str, Found<'_>)> {
        let [id, letter, freed, address, prev, next] = Vec::from_iter(line.split(' '))[..] else {
            return None;
        };
        let digit = DIGITS.iter().position(|&digit| letter.as_bytes() == [digit])?;
        Some((id, Found { digit, is_freed: freed == "1", address, links: [prev, next] }))
    }
    let looks = observed.split_inclusive("done\n").filter(|look| look.ends_with("done\n"));
    looks
        .filter_map(|look| Some((look.lines().next()?, look.lines().filter_map(found).collect())))
        .collect()
}

/// The nodes after the board was read, and after each query that the program finished. Empty if they
/// cannot be seen.
pub fn snapshots(case: &TestCase, look: Look<TestCase>) -> Result<Vec<Snapshot>> {
    let (cells, count) = (Vec::from_iter(case.board.grid().cells()), case.queries.len());
    if cells.len() * (count + 3) > MOST_NODES {
        return Ok(Vec::new());
    }
    // We look when the next query is read, so more must follow the last.
    let mut spelled = case.clone();
    spelled.queries.extend([Query::Print(cells[0]); 2]);
    let mut outputs = Vec::new();
    for place in (0..).map(|power| DIGITS.len().pow(power)).take_while(|&place| place < cells.len())
    {
        for &cell in &cells {
            spelled.board.nodes[cell].letter = DIGITS[cell.index() / place % DIGITS.len()];
        }
        let Some(seen) = look(&spelled)? else { return Ok(Vec::new()) };
        outputs.push(seen.observed);
    }
    let runs = Vec::from_iter(outputs.iter().map(|observed| parse(observed)));
    let at = |done: usize| -> Option<Vec<&Moment>> {
        runs.iter().map(|run| run.get(&*format!("after {done}"))).collect()
    };

    // A program may read every query before it answers any. Then nothing changes while it reads.
    let is_still = (1..=count + 1).all(|done| at(done).is_some_and(|now| Some(now) == at(0)));
    if is_still && runs[0].get("end 0") != runs[0].get("after 0") {
        return Ok(Vec::new());
    }
    let Some(ids) = at(0).and_then(|first| identify(&first, cells.len())) else {
        return Ok(Vec::new());
    };
    Ok((0..=count).map_while(|done| snapshot(&at(done)?, &ids, &cells)).collect())
}

/// The number that a node's letters spell.
fn number(runs: &[&Moment], id: &str) -> Option<usize> {
    runs.iter().rev().try_fold(0, |number, run| Some(number * DIGITS.len() + run.get(id)?.digit))
}

/// Each cell's node. There must be just one, apart from any that have been freed.
fn identify<'a>(runs: &[&Moment<'a>], cells: usize) -> Option<Vec<&'a str>> {
    let mut candidates = vec![Vec::new(); cells];
    for (&id, found) in runs[0] {
        if let Some(rivals) = number(runs, id).and_then(|cell| candidates.get_mut(cell)) {
            rivals.push((found.is_freed, id));
        }
    }
    let only = |mut rivals: Vec<(bool, &'a str)>| {
        rivals.sort();
        rivals
            .first()
            .filter(|best| rivals.get(1).is_none_or(|next| next.0 != best.0))
            .map(|best| best.1)
    };
    candidates.into_iter().map(only).collect()
}

fn snapshot(runs: &[&Moment], ids: &[&str], cells: &[CellId]) -> Option<Snapshot> {
    let nodes: Vec<&Found> = ids.iter().map(|id| runs[0].get(id)).collect::<Option<_>>()?;
    let places = HashMap::<_, _>::from_iter(nodes.iter().map(|node| node.address).zip(cells));
    let link = |text: &str| match (text, places.get(text)) {
        ("NULL", _) => Link::Null,
        ("unset", _) => Link::Unset,
        (_, Some(&&cell)) if nodes[cell.index()].is_freed => Link::Freed(cell),
        (_, Some(&&cell)) => Link::To(cell),
        (_, None) => Link::Stray,
    };
    let seen = |(node, id): (&&Found, &&str)| {
        let [prev, next] = node.links.map(link);
        Some(SeenNode {
            letter_of: *cells.get(number(runs, id)?)?,
            is_freed: node.is_freed,
            prev,
            next,
        })
    };
    nodes.iter().zip(ids).map(seen).collect()
}
