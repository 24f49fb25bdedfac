//! Scores trays in bulk, by walking a trie alongside the path.

use anyhow::Result;

use super::search::{self, MAX_TILES, Search};
use super::trie::Trie;
use crate::game::rules::{Rules, TooManySteps, points};
use crate::game::solve::solve;
use crate::game::tray::Tray;
use crate::input::words::Words;
use crate::lesson::dictionary::Dictionary;

/// A trie with one level for each tile, so `qu` is a single step.
///
/// It has every prefix that `solve` would follow, even of words that cannot score. So a tray that
/// is too much for `solve` is too much for the fast search as well, and both refuse it.
pub fn tile_trie(dictionary: &Dictionary, rules: Rules) -> Result<Trie> {
    let mut tiles = Words::default();
    let mut worth = Vec::new();
    for word in dictionary.words() {
        // No path here is longer than the tray, and no tile shows a q without its u.
        let mut end = word.len().min(2 * MAX_TILES);
        if word.contains('q') {
            let is_lone_q =
                |&at: &usize| word[at..].starts_with('q') && !word[at..].starts_with("qu");
            end = (0..end).find(is_lone_q).unwrap_or(end);
            tiles.push(&word[..end].replace("qu", "q"));
        } else {
            tiles.push(&word[..end]);
        }
        worth.push(if end == word.len() && rules.is_long_enough(end) {
            points(end) as u8
        } else {
            0
        });
    }
    Trie::new(&tiles, |index| worth[index].into())
}

/// What one thread needs to score tray after tray.
pub struct Scorer<'a> {
    dictionary: &'a Dictionary,
    trie: &'a Trie,
    rules: Rules,
    /// The last tray's columns and area.
    shape: (usize, usize),
    usual: Search<u16>,
    large: Search<u64>,
}

impl<'a> Scorer<'a> {
    /// `trie` is the [`tile_trie`] of this dictionary and these rules.
    pub fn new(dictionary: &'a Dictionary, trie: &'a Trie, rules: Rules) -> Self {
        Self {
            dictionary,
            trie,
            rules,
            shape: (0, 0),
            usual: Search::new(trie),
            large: Search::new(trie),
        }
    }

    /// `solve` takes over a tray that is too large, or too rich, for the fast search.
    pub fn score(&mut self, tray: &Tray) -> Result<u32, TooManySteps> {
        match self.score_fast(tray) {
            Some(points) => Ok(points),
            None => Ok(solve(tray, self.dictionary, self.rules)?.points()),
        }
    }

    pub(super) fn score_fast(&mut self, tray: &Tray) -> Option<u32> {
        let is_usual = tray.area() <= u16::BITS as usize;
        if tray.area() > MAX_TILES {
            return None;
        } else if self.shape != (tray.cols(), tray.area()) {
            self.shape = (tray.cols(), tray.area());
            let neighbours = tray.neighbours(self.rules.wrap);
            if is_usual { self.usual.reshape(&neighbours) } else { self.large.reshape(&neighbours) }
        }
        if is_usual {
            search::points(&mut self.usual, self.trie, tray)
        } else {
            search::points(&mut self.large, self.trie, tray)
        }
    }
}
