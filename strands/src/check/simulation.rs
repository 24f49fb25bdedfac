//! A Strands program as C has it, with raw links and no checks, so that mistakes can be put in.

use self::{Copied::*, Mixed::*};
use super::input::TestCase;
use super::mistakes::Model::{self, *};
use crate::input::query::Query;
use crate::lesson::grid::{CellId, Grid};

/// Why a run has no ordinary end.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    EndlessWalk,
    /// It leaves the grid, or reverses a ring.
    Unpredictable,
}

/// Right programs join in different ways, which show once a mistake has spoiled the words.
#[derive(Clone, Copy)]
pub enum JoinStyle {
    Trusting,
    Checking,
    SeekingEnds,
}

pub const JOIN_STYLES: [JoinStyle; 3] =
    [JoinStyle::Trusting, JoinStyle::Checking, JoinStyle::SeekingEnds];

/// One of the usual ways of making each mistake that can be made in several.
#[derive(Clone, Copy)]
pub struct Habits {
    /// Whether a reversal remembers the node before, or else exchanges each node's links.
    remembers: bool,
    copied: Copied,
    mixed: Mixed,
    /// For a ring: whether the old head keeps its next, and the old tail its prev.
    keeps_next: bool,
    keeps_prev: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Copied {
    InReversal,
    InJoin,
    QueriedHead,
}

/// Where rows are taken for columns.
#[derive(Clone, Copy, PartialEq)]
enum Mixed {
    Sizes,
    Queries,
    Letters,
}

#[rustfmt::skip]
pub const HABITS: [Habits; 3] = [
    Habits { remembers: false, copied: InReversal, mixed: Sizes, keeps_next: false, keeps_prev: true },
    Habits { remembers: true, copied: InJoin, mixed: Queries, keeps_next: true, keeps_prev: false },
    Habits { remembers: false, copied: QueriedHead, mixed: Letters, keeps_next: true, keeps_prev: true },
];

#[derive(Clone)]
pub struct Simulation<'a> {
    models: &'a [Model],
    habits: Habits,
    grid: Grid,
    letters: Vec<u8>,
    pub next: Vec<Option<usize>>,
    pub prev: Vec<Option<usize>>,
    /// The node that each cell of the grid points at.
    pub slots: Vec<usize>,
}

/// The nodes from `start` on, by these links.
fn walk(links: &[Option<usize>], start: usize) -> Result<Vec<usize>, Trouble> {
    let nodes = Vec::from_iter(
        std::iter::successors(Some(start), |&node| links[node]).take(links.len() + 1),
    );
    if nodes.len() > links.len() { Err(Trouble::EndlessWalk) } else { Ok(nodes) }
}

fn end(links: &[Option<usize>], start: usize) -> Result<usize, Trouble> {
    Ok(walk(links, start)?.pop().unwrap_or(start))
}

impl<'a> Simulation<'a> {
    pub fn new(case: &TestCase, models: &'a [Model], habits: Habits) -> Self {
        let grid = case.board.grid();
        let nodes = || grid.cells().map(|cell| case.board.node(cell));
        let mut letters = Vec::from_iter(nodes().map(|node| node.letter));
        if models.contains(&MixesRowsAndColumns)
            && habits.mixed == Letters
            && grid.rows() == grid.cols()
        {
            let side = grid.cols();
            letters = (0..grid.area()).map(|at| letters[at % side * side + at / side]).collect();
        }
        let next = nodes().map(|node| node.next.map(CellId::index)).collect();
        let prev = nodes().map(|node| node.prev.map(CellId::index)).collect();
        Self { models, habits, grid, letters, next, prev, slots: (0..grid.area()).collect() }
    }

    fn has(&self, model: Model) -> bool {
        self.models.contains(&model)
    }

    /// The words that it prints.
    pub fn run(&mut self, queries: &[Query], style: JoinStyle) -> Result<Vec<String>, Trouble> {
        let mut words = Vec::new();
        for &query in queries {
            match query {
                Query::Print(cell) => words.push(self.word(self.slots[self.slot(cell)?])?),
                Query::Reverse(cell) => self.reverse(self.slot(cell)?)?,
                Query::Join(tail, head) => {
                    self.join(self.slots[self.slot(tail)?], self.slots[self.slot(head)?], style)?
                }
            }
        }
        Ok(words)
    }

    fn slot(&self, cell: CellId) -> Result<usize, Trouble> {
        let at = self.grid.position(cell);
        let is_turned = self.has(MixesRowsAndColumns) && self.habits.mixed == Queries;
        let cell = if is_turned { self.grid.cell(at.col, at.row) } else { Some(cell) };
        cell.map(CellId::index).ok_or(Trouble::Unpredictable)
    }

    fn word(&self, node: usize) -> Result<String, Trouble> {
        let head = if self.has(PrintsFromCell) { node } else { end(&self.prev, node)? };
        Ok(walk(&self.next, head)?.into_iter().map(|node| char::from(self.letters[node])).collect())
    }

    fn reverse(&mut self, slot: usize) -> Result<(), Trouble> {
        if self.has(ReversalIdle) {
            return Ok(());
        }
        let queried = self.slots[slot];
        let head = if self.has(ReversesFromCell) { queried } else { end(&self.prev, queried)? };
        let nodes = walk(&self.next, head).or(Err(Trouble::Unpredictable))?;
        let tail = nodes[nodes.len() - 1];
        if self.has(SwapsLetters) {
            (0..nodes.len() / 2)
                .for_each(|at| self.letters.swap(nodes[at], nodes[nodes.len() - 1 - at]));
            return Ok(());
        }
        for (place, &node) in nodes.iter().enumerate() {
            let remembered = nodes[..place].last().copied();
            let before = if self.habits.remembers { remembered } else { self.prev[node] };
            let after = self.next[node];
            let is_copy = self.has(ChangesCopy)
                && (self.habits.copied == InReversal
                    || self.habits.copied == QueriedHead && place == 0 && node == queried);
            let keeps = |is_kept, end| self.has(ReverseLeavesRing) && is_kept && node == end;
            let keeps_next =
                is_copy || self.has(ReverseForgetsNext) || keeps(self.habits.keeps_next, head);
            let keeps_prev =
                is_copy || self.has(ReverseForgetsPrev) || keeps(self.habits.keeps_prev, tail);
            self.next[node] = if keeps_next { after } else { before };
            self.prev[node] = if keeps_prev { self.prev[node] } else { after };
        }
        if self.has(StoresHead) {
            self.slots[slot] = tail;
        }
        Ok(())
    }

    fn join(&mut self, mut tail: usize, mut head: usize, style: JoinStyle) -> Result<(), Trouble> {
        match style {
            _ if self.has(ChangesCopy) && self.habits.copied == InJoin => return Ok(()),
            _ if self.has(JoinIdle) => return Ok(()),
            JoinStyle::Checking if self.next[tail].or(self.prev[head]).is_some() => return Ok(()),
            JoinStyle::SeekingEnds => {
                (tail, head) = (end(&self.next, tail)?, end(&self.prev, head)?)
            }
            _ => {}
        }
        if !self.has(JoinForgetsNext) {
            self.next[tail] = Some(head);
        }
        if !self.has(JoinForgetsPrev) {
            self.prev[head] = Some(tail);
        }
        Ok(())
    }
}
