//! The fast path: a search with no unpredictable branches, for trays of up to 64 tiles.
//!
//! A depth-first search spends most of its time on the processor's wrong guesses about "does this
//! neighbour continue a word?". Here a set of tiles is one 64-bit mask, so a few table look-ups
//! and ANDs give exactly the neighbours that do. Paths wait in a queue; each step writes its
//! results there regardless, and moves the queue's end on only if they are worth keeping.
//! Neighbouring steps are independent, so their reads from the trie overlap too.

use super::trie::{Trie, TrieNode};
use crate::game::tray::{Cell, Tray};

/// The most steps. `solve` takes over a tray that needs more.
const CAPACITY: usize = 1 << 17;

/// A path that can go on.
#[derive(Clone, Copy, Default)]
struct Path {
    node: TrieNode,
    /// The tiles that it has not used.
    free: u64,
    /// The next tiles that are still to be tried. Never empty.
    untried: u64,
}

pub struct Search {
    neighbours: [u64; 64],
    queue: Vec<Path>,
    word_ends: Vec<u32>,
}

impl Search {
    pub const MAX_TILES: usize = 64;

    pub fn new() -> Self {
        Self { neighbours: [0; 64], queue: Vec::new(), word_ends: Vec::new() }
    }

    /// Prepares for trays of another shape.
    pub fn reshape(&mut self, neighbours: &[Vec<Cell>]) {
        if neighbours.len() <= 64 {
            for (mask, cells) in self.neighbours.iter_mut().zip(neighbours) {
                *mask = cells.iter().map(|cell| 1 << cell).sum();
            }
            self.queue.resize(CAPACITY + 2, Path::default());
            self.word_ends.resize(CAPACITY + 2, 0);
        }
    }

    /// The trie node of every word on the tray, once for each path; or `None` if that is too much.
    pub fn word_ends(&mut self, trie: &Trie, tray: &Tray) -> Option<&[u32]> {
        if tray.area() > 64 {
            return None;
        }
        let tiles_with = TilesWith::new(tray);
        let mut earlier_letters = [0; 64];
        for (mask, tile) in earlier_letters.iter_mut().zip(tray.tiles().bytes()) {
            *mask = (1 << (tile - b'a')) - 1;
        }

        let nodes = trie.nodes.as_slice();
        let (queue, word_ends) =
            (&mut self.queue[..CAPACITY + 2], &mut self.word_ends[..CAPACITY + 2]);
        queue[0] =
            Path { node: nodes[0], free: !0, untried: tiles_with.any_of(nodes[0].letters()) };
        let (mut front, mut back, mut words) = (0, usize::from(queue[0].untried != 0), 0);
        while front < back {
            if back >= CAPACITY {
                return None;
            }
            let path = queue[front];
            front += 1;
            let cell = path.untried.trailing_zeros() as usize % 64;
            let untried = path.untried & (path.untried - 1);
            queue[back] = Path { untried, ..path };
            back += usize::from(untried != 0);

            let index = path.node.known_child(earlier_letters[cell]);
            let (node, free) = (nodes[index], path.free ^ (1 << cell));
            let untried = tiles_with.any_of(node.letters()) & self.neighbours[cell] & free;
            queue[back] = Path { node, free, untried };
            back += usize::from(untried != 0);

            word_ends[words] = index as u32;
            words += usize::from(node.points() != 0);
        }
        Some(&word_ends[..words])
    }
}

/// Turns a set of letters into the set of tiles that show them, seven letters at a look-up.
struct TilesWith([[u64; 128]; 4]);

impl TilesWith {
    fn new(tray: &Tray) -> Self {
        let mut of_letter = [0; 28];
        for (cell, tile) in tray.tiles().bytes().enumerate() {
            of_letter[usize::from(tile - b'a')] |= 1 << cell;
        }
        let mut tables = [[0; 128]; 4];
        for (table, letters) in tables.iter_mut().zip(of_letter.chunks(7)) {
            for (bit, tiles) in letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | tiles);
            }
        }
        Self(tables)
    }

    fn any_of(&self, letters: u32) -> u64 {
        (0..4).fold(0, |tiles, part| tiles | self.0[part][(letters >> (7 * part)) as usize % 128])
    }
}
