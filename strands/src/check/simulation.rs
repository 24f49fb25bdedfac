//! A Strands program as C has it, with raw links and no checks, so that mistakes can be put in.

use std::collections::HashSet;
use std::iter::successors;
use std::mem::swap;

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

/// Where rows are taken for columns, by a program that mixes them.
#[derive(Clone, Copy, PartialEq)]
pub enum Mixed {
    Sizes,
    Queries,
    Letters,
}

pub const MIXTURES: [Mixed; 3] = [Mixed::Sizes, Mixed::Queries, Mixed::Letters];

#[derive(Clone)]
pub struct Simulation<'a> {
    models: &'a [Model],
    mixed: Mixed,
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
    pub fn new(case: &Puzzle, models: &'a [Model], mixed: Mixed) -> Self {
        let grid = case.board.grid();
        let nodes = || grid.cells().map(|cell| case.board.node(cell));
        let mut letters: Vec<_> = nodes().map(|node| node.letter).collect();
        if models.contains(&MixesRowsAndColumns)
            && mixed == Mixed::Letters
            && grid.rows() == grid.cols()
        {
            let side = grid.cols();
            letters = (0..grid.area()).map(|at| letters[at % side * side + at / side]).collect();
        }
        let next = nodes().map(|node| node.next.map(CellId::index)).collect();
        let prev = nodes().map(|node| node.prev.map(CellId::index)).collect();
        Self { models, mixed, grid, letters, next, prev, slots: (0..grid.area()).collect() }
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
        let is_turned = self.has(MixesRowsAndColumns) && self.mixed == Mixed::Queries;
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
        let head = end(&self.prev, self.slots[slot])?;
        let nodes = walk(&self.next, head).or(Err(Trouble::Unpredictable))?;
        let tail = nodes[nodes.len() - 1];
        for node in nodes {
            swap(&mut self.next[node], &mut self.prev[node]);
        }
        if self.has(StoresHead) {
            self.slots[slot] = tail;
        }
        Ok(())
    }

    fn join(&mut self, mut tail: usize, mut head: usize, style: JoinStyle) -> Result<(), Trouble> {
        if self.has(JoinIdle) {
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
        self.next[tail] = Some(head);
        self.prev[head] = Some(tail);
        Ok(())
    }
}
