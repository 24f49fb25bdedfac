//! A watched run of a case: when the program read each part of its input, and which nodes it touched.

use std::collections::HashMap;
use std::ops::Range;

use checker::{Action, Line, Seen, Trace};

use super::snapshots::addresses;
use crate::input::puzzle::Puzzle;
use crate::lesson::grid::CellId;
use crate::show::nodes::{Link, Side, name};

/// A time after every step.
pub const THE_END: usize = usize::MAX;

/// A member of a node.
#[derive(Clone, Copy, PartialEq)]
pub enum Member {
    Letter,
    Link(Side),
}

impl Member {
    pub fn name(self) -> &'static str {
        match self {
            Self::Letter => "ch",
            Self::Link(side) => side.name(),
        }
    }
}

/// A read or a write of a node.
pub struct Touch<'a> {
    pub time: usize,
    pub line: &'a Line,
    pub cell: CellId,
    pub member: Member,
    /// The value, if it is a write.
    pub written: Option<u64>,
}

/// A moment at which the program went to read some input.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The place in the input of the next number or letter.
    pub place: usize,
    pub time: usize,
}

pub struct Watched<'a> {
    pub case: &'a Puzzle,
    /// The case, as the program was given it.
    pub input: String,
    pub trace: Trace,
    pub readings: Vec<Reading>,
    /// When it began to free its memory, having read everything.
    tidying: Option<usize>,
    /// Each cell's node, and each of their members, by address.
    nodes: HashMap<u64, CellId>,
    members: HashMap<u64, (CellId, Member)>,
}

impl<'a> Watched<'a> {
    /// `ids` are those of the cells' nodes, if they were found. `None` if the run has no trace.
    pub fn of(case: &'a Puzzle, run: Seen, ids: &[String]) -> Option<Self> {
        let records = |kind: &str| -> Vec<Vec<usize>> {
            let lines = run.observed.lines().filter_map(|line| line.strip_prefix(kind));
            lines.map(|line| line.split(' ').flat_map(str::parse).collect()).collect()
        };
        let reading = |numbers: Vec<usize>| match numbers[..] {
            [place, time] => Some(Reading { place, time }),
            _ => None,
        };
        let readings = records("reading ").into_iter().filter_map(reading).collect();
        let tidying = records("tidying ").concat().pop();
        let offsets = records("offsets ").concat();

        let cells = case.board.grid().cells();
        let nodes: HashMap<u64, CellId> =
            addresses(&run.observed, ids).into_iter().zip(cells).collect();
        let mut members = HashMap::new();
        for (&address, &cell) in &nodes {
            let all = [Member::Letter, Member::Link(Side::Prev), Member::Link(Side::Next)];
            for (&offset, member) in offsets.iter().zip(all) {
                members.insert(address + offset as u64, (cell, member));
            }
        }
        let trace = run.trace;
        let watched = Self { case, input: case.text(), trace, readings, tidying, nodes, members };
        watched.trace.is_whole_until(0).then_some(watched)
    }

    pub fn knows_the_nodes(&self) -> bool {
        !self.nodes.is_empty()
    }

    pub fn touches(&self, span: Range<usize>) -> Vec<Touch<'_>> {
        let mut touches = Vec::new();
        for step in self.trace.during(span) {
            let (address, written) = match step.action {
                Action::Read(address) => (address, None),
                Action::Write { address, value } => (address, Some(value)),
                _ => continue,
            };
            if let Some(&(cell, member)) = self.members.get(&address) {
                touches.push(Touch { time: step.time, line: &step.line, cell, member, written });
            }
        }
        touches
    }

    /// Where a line of the input starts, counted from 0. Past the last, it is the input's length.
    pub fn start_of_line(&self, line: usize) -> usize {
        self.input.split_inclusive('\n').take(line).map(str::len).sum()
    }

    fn start_of_query(&self, index: usize) -> usize {
        self.start_of_line(3 * self.case.board.grid().rows() + 2 + index)
    }

    /// When the program went to read a query, if it ever did. They are counted from 0.
    pub fn start_of_reading(&self, query: usize) -> Option<usize> {
        let start = self.start_of_query(query);
        Some(self.readings.iter().rfind(|reading| reading.place == start)?.time)
    }

    /// From the reading of a query's last number, until the program turns to the next.
    pub fn work_on(&self, query: usize) -> Option<Range<usize>> {
        let text = self.start_of_query(query)..self.start_of_query(query + 1);
        let start = self.readings.iter().rfind(|reading| text.contains(&reading.place))?.time;
        let is_last = query + 1 == self.case.queries.len();
        let end = if is_last { self.tidying } else { self.start_of_reading(query + 1) };
        Some(start..end.unwrap_or(THE_END))
    }

    /// The line that last ran before this time and its callers, apart from the line in `main`.
    pub fn calls_below_main(&self, time: usize) -> Vec<&Line> {
        let mut calls = self.trace.calls_at(time);
        calls.truncate(calls.len().saturating_sub(1).max(1));
        calls
    }

    /// What a pointer with this value leads to.
    pub fn link(&self, value: u64) -> Link {
        match self.nodes.get(&value) {
            Some(&cell) => Link::To(cell),
            None if value == 0 => Link::Null,
            None => Link::Stray,
        }
    }

    /// A cell's letter, with its position if another cell has that letter too.
    pub fn name(&self, cell: CellId) -> String {
        let board = &self.case.board;
        let letter = board.node(cell).letter;
        let alike = board.grid().cells().filter(|&other| board.node(other).letter == letter);
        if alike.count() == 1 { char::from(letter).into() } else { name(board, cell) }
    }

    pub fn target(&self, link: Link) -> String {
        match link {
            Link::Null => "NULL".into(),
            Link::To(cell) | Link::Freed(cell) => self.name(cell),
            Link::Unset => "unset".into(),
            Link::Stray => "no node".into(),
        }
    }
}
