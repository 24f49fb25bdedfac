//! Finds every word on a tray, with the dictionary's arrays and its binary search.
//!
//! A path grows one tile at a time, and is given up as soon as no word starts with its letters.
//! Words with a common prefix are neighbours in sorted order, even across nodes. So it is enough
//! to look at the first word that is not less than the prefix, and a longer prefix can only be
//! further on: each search starts where the last one ended.

use std::collections::BTreeMap;

use super::cursor::Cursor;
use super::rules::{Rules, STEP_LIMIT, TooManySteps, points};
use super::tray::{Cell, Tray};
use crate::lesson::dictionary::Dictionary;

/// Each word on a tray, with the first path found for it.
pub struct Solution<'a>(pub BTreeMap<&'a str, Vec<Cell>>);

impl Solution<'_> {
    pub fn points(&self) -> u32 {
        self.0.keys().map(|word| points(word.len())).sum()
    }
}

pub fn solve<'a>(
    tray: &Tray,
    dictionary: &'a Dictionary,
    rules: Rules,
) -> Result<Solution<'a>, TooManySteps> {
    let mut search = Search {
        tray,
        rules,
        neighbours: &tray.neighbours(rules.wrap),
        used: vec![false; tray.area()],
        path: Vec::new(),
        letters: String::new(),
        found: BTreeMap::new(),
        steps: 0,
    };
    let arrays = dictionary.arrays();
    for cell in tray.cells() {
        search.extend(cell, Cursor::new(&arrays))?;
    }
    Ok(Solution(search.found))
}

struct Search<'a, 't> {
    tray: &'t Tray,
    rules: Rules,
    neighbours: &'t [Vec<Cell>],
    used: Vec<bool>,
    path: Vec<Cell>,
    /// What the path spells.
    letters: String,
    found: BTreeMap<&'a str, Vec<Cell>>,
    steps: usize,
}

impl<'a> Search<'a, '_> {
    /// Tries `cell` as the next tile. `from` is the first word that starts with the path so far.
    fn extend(&mut self, cell: Cell, from: Cursor<'a, '_>) -> Result<(), TooManySteps> {
        if self.steps > STEP_LIMIT {
            return Err(TooManySteps);
        }
        let length = self.letters.len();
        self.letters += self.tray.spelling(cell);
        // Comparing long prefixes takes time too.
        self.steps += 1 + length / 64;
        if let Some(place) = from.seek(&self.letters)
            && place.word.starts_with(&self.letters)
        {
            self.path.push(cell);
            self.used[cell] = true;
            if place.word == self.letters && self.rules.is_long_enough(self.letters.len()) {
                self.found.entry(place.word).or_insert_with(|| self.path.clone());
            }
            for &next in &self.neighbours[cell] {
                if !self.used[next] {
                    self.extend(next, place)?;
                }
            }
            self.used[cell] = false;
            self.path.pop();
        }
        self.letters.truncate(length);
        Ok(())
    }
}
