//! Scores trays in bulk, by walking a trie alongside the path.

mod fast;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use anyhow::Result;

use crate::Dictionary;
use crate::rules::{Rules, STEP_LIMIT, TooManySteps, points};
use crate::tray::{Cell, Tray};
use crate::trie::{Trie, TrieNode};

/// A trie with one level for each tile, so `qu` is a single step. A word whose `q` has no `u`
/// can never be spelled, and is left out.
pub fn tile_trie(dictionary: &Dictionary, rules: Rules) -> Result<Trie> {
    let tiles =
        dictionary.words().filter(|word| rules.is_long_enough(word.len())).filter_map(|word| {
            let tiles =
                if word.contains('q') { word.replace("qu", "q").into() } else { Cow::from(word) };
            (letters(&tiles) == word.len() && tiles.len() <= Tray::MAX_TILES).then_some(tiles)
        });
    Trie::new(&tiles.collect(), |tiles| points(letters(tiles)))
}

fn letters(tiles: &str) -> usize {
    tiles.len() + tiles.bytes().filter(|&tile| tile == b'q').count()
}

/// What one thread needs to score tray after tray.
pub struct Scorer<'a> {
    trie: &'a Trie,
    wrap: bool,
    /// The last tray's columns, and its tiles' neighbours.
    cols: usize,
    neighbours: Vec<Vec<Cell>>,
    found: Found,
    fast: fast::Search,
}

impl<'a> Scorer<'a> {
    pub fn new(trie: &'a Trie, wrap: bool) -> Self {
        let found = Found { marks: vec![0; trie.nodes.len().div_ceil(64)], nodes: Vec::new() };
        Self { trie, wrap, cols: 0, neighbours: Vec::new(), found, fast: fast::Search::new() }
    }

    pub fn score(&mut self, tray: &Tray) -> Result<u32, TooManySteps> {
        if (self.cols, self.neighbours.len()) != (tray.cols(), tray.area()) {
            (self.cols, self.neighbours) = (tray.cols(), tray.neighbours(self.wrap));
            self.fast.reshape(&self.neighbours);
        }
        let Some(ends) = self.fast.word_ends(self.trie, tray) else {
            return self.score_plainly(tray);
        };
        ends.iter().for_each(|&node| self.found.insert(node as usize));
        Ok(self.found.take_points(self.trie))
    }

    /// A depth-first search, for trays that the fast path turns down.
    fn score_plainly(&mut self, tray: &Tray) -> Result<u32, TooManySteps> {
        let mut search = PlainSearch {
            trie: self.trie,
            tiles: tray.tiles().as_bytes(),
            neighbours: &self.neighbours,
            found: &mut self.found,
            used: vec![false; tray.area()],
            steps: 0,
        };
        let result = search.extend(&Vec::from_iter(tray.cells()), self.trie.nodes[0]);
        let total = self.found.take_points(self.trie);
        result.map(|()| total)
    }
}

struct PlainSearch<'a> {
    trie: &'a Trie,
    tiles: &'a [u8],
    neighbours: &'a [Vec<Cell>],
    found: &'a mut Found,
    used: Vec<bool>,
    steps: usize,
}

impl PlainSearch<'_> {
    /// Tries each of `cells` as the next tile of the path that has led to `node`.
    fn extend(&mut self, cells: &[Cell], node: TrieNode) -> Result<(), TooManySteps> {
        self.steps += cells.len();
        if self.steps > STEP_LIMIT {
            return Err(TooManySteps);
        }
        for &cell in cells {
            if let Some(index) = node.child(self.tiles[cell] - b'a').filter(|_| !self.used[cell]) {
                let child = self.trie.nodes[index];
                if child.points() > 0 {
                    self.found.insert(index);
                }
                self.used[cell] = true;
                self.extend(&self.neighbours[cell], child)?;
                self.used[cell] = false;
            }
        }
        Ok(())
    }
}

/// The trie nodes of the words found, each once.
struct Found {
    /// One bit for each node of the trie.
    marks: Vec<u64>,
    nodes: Vec<usize>,
}

impl Found {
    fn insert(&mut self, node: usize) {
        let (marks, bit) = (&mut self.marks[node / 64], 1 << (node % 64));
        if *marks & bit == 0 {
            *marks |= bit;
            self.nodes.push(node);
        }
    }

    /// Adds up the words' points, and empties the set.
    fn take_points(&mut self, trie: &Trie) -> u32 {
        self.nodes.iter().for_each(|node| self.marks[node / 64] = 0);
        self.nodes.drain(..).map(|node| trie.nodes[node].points()).sum()
    }
}
