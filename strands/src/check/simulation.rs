//! A Strands program as C has it, with raw links and no checks, so that mistakes can be put in.

use super::cases::TestCase;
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

#[derive(Clone)]
pub struct Simulation<'a> {
    models: &'a [Model],
    /// Picks among the usual ways of making each mistake: 0, 1 or 2.
    way: usize,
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
    pub fn new(case: &TestCase, models: &'a [Model], way: usize) -> Self {
        let grid = case.board.grid();
        let nodes = || grid.cells().map(|cell| case.board.node(cell));
        let mut letters = Vec::from_iter(nodes().map(|node| node.letter));
        if models.contains(&MixesRowsAndColumns) && way == 2 && grid.rows() == grid.cols() {
            letters = Vec::from_iter(
                (0..grid.area())
                    .map(|at| letters[at % grid.cols() * grid.cols() + at / grid.cols()]),
            );
        }
        let next = nodes().map(|node| node.next.map(CellId::index)).collect();
        let prev = nodes().map(|node| node.prev.map(CellId::index)).collect();
        Self { models, way, grid, letters, next, prev, slots: (0..grid.area()).collect() }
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
        let cell = if self.has(MixesRowsAndColumns) && self.way == 1 {
            self.grid.cell(at.col, at.row)
        } else {
            Some(cell)
        };
        cell.map(CellId::index).ok_or(Trouble::Unpredictable)
    }

    fn word(&self, node: usize) -> Result<String, Trouble> {
        let head = if self.has(PrintsFromCell) { node } else { end(&self.prev, node)? };
        Ok(walk(&self.next, head)?.into_iter().map(|node| char::from(self.letters[node])).collect())
    }

    fn reverse(&mut self, slot: usize) -> Result<(), Trouble> {
        let queried = self.slots[slot];
        let head = if self.has(ReversesFromCell) { queried } else { end(&self.prev, queried)? };
        let nodes = walk(&self.next, head).or(Err(Trouble::Unpredictable))?;
        let tail = nodes[nodes.len() - 1];
        if self.has(SwapsLetters) {
            nodes
                .iter()
                .zip(nodes.iter().rev())
                .take(nodes.len() / 2)
                .for_each(|(&a, &b)| self.letters.swap(a, b));
            return Ok(());
        }
        for (place, &node) in nodes.iter().enumerate() {
            // A reversal either exchanges a node's links, or remembers the node before it.
            let before = if self.way == 1 {
                place.checked_sub(1).map(|place| nodes[place])
            } else {
                self.prev[node]
            };
            let after = self.next[node];
            let is_copy = self.has(ChangesCopy)
                && (self.way == 0 || self.way == 2 && place == 0 && node == queried);
            let keeps = |way, end| self.has(ReverseLeavesRing) && self.way != way && node == end;
            let keeps_next = is_copy || self.has(ReverseForgetsNext) || keeps(0, head);
            let keeps_prev = is_copy || self.has(ReverseForgetsPrev) || keeps(1, tail);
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
            _ if self.has(ChangesCopy) && self.way == 1 => return Ok(()),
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
