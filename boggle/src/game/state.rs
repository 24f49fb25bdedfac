//! The state of one game, and the verdict on each entry.

use std::cmp::Reverse;
use std::fmt;

use super::rules::{Rules, TooManySteps, points};
use super::solve::{Solution, solve};
use super::tray::{Cell, Tray};
use crate::lesson::dictionary::Dictionary;
use crate::lesson::one_word_list::OneWordList;

/// Why an entry does not score, in the order in which the reasons are checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    TooShort,
    AlreadyFound,
    NotInDictionary,
    NotOnTray,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooShort => "too short",
            Self::AlreadyFound => "already found",
            Self::NotInDictionary => "not in the dictionary",
            Self::NotOnTray => "not on the tray",
        })
    }
}

pub struct Game<'a> {
    dictionary: &'a Dictionary,
    rules: Rules,
    pub solution: Solution<'a>,
    pub found: OneWordList<'a>,
    /// The word last hinted at, and how many of its letters were given away.
    hinted: (&'a str, usize),
}

impl<'a> Game<'a> {
    pub fn new(
        tray: &Tray,
        dictionary: &'a Dictionary,
        rules: Rules,
    ) -> Result<Self, TooManySteps> {
        let solution = solve(tray, dictionary, rules)?;
        Ok(Self { dictionary, rules, solution, found: OneWordList::default(), hinted: ("", 0) })
    }

    /// Accepts a lower-case word, and returns its path.
    pub fn enter(&mut self, word: &str) -> Result<&[Cell], Rejection> {
        if !self.rules.is_long_enough(word.chars().count()) {
            return Err(Rejection::TooShort);
        }
        if self.found.contains(word, || {}) {
            return Err(Rejection::AlreadyFound);
        }
        let word = self.dictionary.find(word, |_| {}).ok_or(Rejection::NotInDictionary)?;
        let path = self.solution.0.get(word).ok_or(Rejection::NotOnTray)?;
        self.found.insert(word);
        Ok(path)
    }

    pub fn score(&self) -> u32 {
        self.found.words().map(|word| points(word.len())).sum()
    }

    /// The words not found, longest first.
    pub fn missed(&self) -> Vec<&'a str> {
        let mut missed: Vec<&str> = self.solution.0.keys().copied().collect();
        missed.retain(|word| !self.found.contains(word, || {}));
        missed.sort_by_key(|word| Reverse(word.len()));
        missed
    }

    /// The longest missed word with blanks, and its first tile. Asking again fills in a letter.
    pub fn hint(&mut self) -> Option<(String, Cell)> {
        let word = *self.missed().first()?;
        let given = if self.hinted.0 == word { self.hinted.1 + 1 } else { 1 };
        let given = given.min(word.len() - 1);
        self.hinted = (word, given);
        Some((
            format!("{}{}", &word[..given], "_".repeat(word.len() - given)),
            self.solution.0[word][0],
        ))
    }
}
