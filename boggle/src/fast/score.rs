//! Scores trays in bulk, by walking a trie alongside the path.

use std::borrow::Cow;

use anyhow::Result;

use super::search::Search;
use super::trie::Trie;
use crate::game::rules::{Rules, TooManySteps, points};
use crate::game::solve::solve;
use crate::game::tray::Tray;
use crate::lesson::dictionary::Dictionary;
use crate::lesson::words::Words;

/// A trie with one level for each tile, so `qu` is a single step.
///
/// It has every prefix that `solve` would follow, even of words that cannot score. So a tray that
/// is too much for `solve` is too much for the fast search as well, and both refuse it.
pub fn tile_trie(dictionary: &Dictionary, rules: Rules) -> Result<Trie> {
    let tiles: Words = dictionary.words().map(tiles_of).collect();
    Trie::new(&tiles.sorted(), |tiles| {
        let letters = tiles.len() + tiles.bytes().filter(|&tile| tile == b'q').count();
        if rules.is_long_enough(letters) && !tiles.ends_with(NO_TILE) { points(letters) } else { 0 }
    })
}

/// The letter after z, which no tile shows. It ends a word that the fast search cannot finish.
const NO_TILE: char = '{';

fn tiles_of(word: &str) -> Cow<'_, str> {
    let longest = 2 * Search::MAX_TILES;
    if word.len() <= longest && !word.contains('q') {
        return word.into();
    }
    let lone_q =
        word.match_indices('q').map(|(at, _)| at).find(|&at| !word[at..].starts_with("qu"));
    let end = lone_q.unwrap_or(word.len()).min(longest);
    let mut tiles = word[..end].replace("qu", "q");
    tiles.extend((end < word.len()).then_some(NO_TILE));
    tiles.into()
}

/// What one thread needs to score tray after tray.
pub struct Scorer<'a> {
    dictionary: &'a Dictionary,
    trie: &'a Trie,
    rules: Rules,
    /// The last tray's columns and area.
    shape: (usize, usize),
    found: Found,
    search: Search,
}

impl<'a> Scorer<'a> {
    /// `trie` is the [`tile_trie`] of this dictionary and these rules.
    pub fn new(dictionary: &'a Dictionary, trie: &'a Trie, rules: Rules) -> Self {
        let found = Found { marks: vec![0; trie.nodes.len().div_ceil(64)], nodes: Vec::new() };
        Self { dictionary, trie, rules, shape: (0, 0), found, search: Search::new() }
    }

    /// `solve` takes over a tray that is too large, or too rich, for the fast search.
    pub fn score(&mut self, tray: &Tray) -> Result<u32, TooManySteps> {
        match self.score_fast(tray) {
            Some(points) => Ok(points),
            None => Ok(solve(tray, self.dictionary, self.rules)?.points()),
        }
    }

    pub(super) fn score_fast(&mut self, tray: &Tray) -> Option<u32> {
        if self.shape != (tray.cols(), tray.area()) {
            self.shape = (tray.cols(), tray.area());
            self.search.reshape(&tray.neighbours(self.rules.wrap));
        }
        for &node in self.search.word_ends(self.trie, tray)? {
            self.found.insert(node as usize);
        }
        Some(self.found.take_points(self.trie))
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
