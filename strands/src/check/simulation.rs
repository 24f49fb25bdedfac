//! A Strands program as C has it, with raw links and no checks, so that mistakes can be put in.

use std::collections::HashSet;
use std::iter::successors;

use self::{Copied::*, Mixed::*};
use super::mistakes::Model::{self, *};
use crate::input::puzzle::Puzzle;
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
    slots: Vec<usize>,
}

/// The nodes from `start` on, by these links.
fn walk(links: &[Option<usize>], start: usize) -> Result<Vec<usize>, Trouble> {
    let onward = successors(Some(start), |&node| links[node]);
    let nodes: Vec<usize> = onward.take(links.len() + 1).collect();
    if nodes.len() > links.len() { Err(Trouble::EndlessWalk) } else { Ok(nodes) }
}

fn end(links: &[Option<usize>], start: usize) -> Result<usize, Trouble> {
    Ok(walk(links, start)?.pop().unwrap_or(start))
}

impl<'a> Simulation<'a> {
    pub fn new(case: &Puzzle, models: &'a [Model], habits: Habits) -> Self {
        let grid = case.board.grid();
        let nodes = || grid.cells().map(|cell| case.board.node(cell));
        let mut letters: Vec<_> = nodes().map(|node| node.letter).collect();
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

    pub fn has(&self, model: Model) -> bool {
        self.models.contains(&model)
    }

    /// Whether two cells of the grid point at one node.
    pub fn has_a_node_twice(&self) -> bool {
        self.slots.iter().collect::<HashSet<_>>().len() < self.slots.len()
    }

    /// The words that it prints.
    pub fn run(&mut self, queries: &[Query], style: JoinStyle) -> Result<Vec<String>, Trouble> {
        let mut words = Vec::new();
        for &query in queries {
            match query {
                Query::Print(cell) => words.push(self.word(self.node_in(cell)?)?),
                Query::Reverse(cell) => self.reverse(self.slot(cell)?)?,
                Query::Join(tail, head) => {
                    self.join(self.node_in(tail)?, self.node_in(head)?, style)?
                }
            }
        }
        Ok(words)
    }

    fn node_in(&self, cell: CellId) -> Result<usize, Trouble> {
        Ok(self.slots[self.slot(cell)?])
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
            for place in 0..nodes.len() / 2 {
                self.letters.swap(nodes[place], nodes[nodes.len() - 1 - place]);
            }
            return Ok(());
        }
        let leaves_a_ring = self.has(ReverseLeavesRing);
        let mut last_turned = None;
        for node in nodes {
            let is_copy = self.has(ChangesCopy)
                && match self.habits.copied {
                    InReversal => true,
                    QueriedHead => node == head && node == queried,
                    InJoin => false,
                };
            let keeps_next = self.has(ReverseForgetsNext)
                || (leaves_a_ring && self.habits.keeps_next && node == head);
            let keeps_prev = self.has(ReverseForgetsPrev)
                || (leaves_a_ring && self.habits.keeps_prev && node == tail);
            let onward = self.next[node];
            if !is_copy && !keeps_next {
                self.next[node] = if self.habits.remembers { last_turned } else { self.prev[node] };
            }
            if !is_copy && !keeps_prev {
                self.prev[node] = onward;
            }
            last_turned = Some(node);
        }
        if self.has(StoresHead) {
            self.slots[slot] = tail;
        }
        Ok(())
    }

    fn join(&mut self, mut tail: usize, mut head: usize, style: JoinStyle) -> Result<(), Trouble> {
        if self.has(JoinIdle) || (self.has(ChangesCopy) && self.habits.copied == InJoin) {
            return Ok(());
        }
        let are_ends = self.next[tail].is_none() && self.prev[head].is_none();
        match style {
            JoinStyle::Checking if !are_ends => return Ok(()),
            JoinStyle::SeekingEnds => {
                tail = end(&self.next, tail)?;
                head = end(&self.prev, head)?;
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
