//! What counts as a word, and what it is worth.

use std::error::Error;
use std::fmt;

use clap::Args;
use common::grouped;

#[derive(Args, Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// Join opposite edges and corners of the tray
    #[arg(long)]
    pub wrap: bool,
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value_t = Self::STANDARD.min_length, value_parser = clap::value_parser!(u16).range(1..))]
    pub min_length: u16,
}

impl Rules {
    pub const STANDARD: Self = Self { wrap: false, min_length: 3 };

    pub fn is_long_enough(self, letters: usize) -> bool {
        letters >= self.min_length.into()
    }
}

/// The Qu tile counts as two letters.
pub fn points(letters: usize) -> u32 {
    match letters {
        ..=4 => 1,
        5 => 2,
        6 => 3,
        7 => 5,
        8.. => 11,
    }
}

/// The most steps spent on one tray, where trying a tile is a step. Without a limit, a tray that
/// is all `a` and the word `aaa…ab` would have a search try every one of countless paths.
pub const STEP_LIMIT: usize = 50_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TooManySteps;

impl fmt::Display for TooManySteps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let limit = grouped(STEP_LIMIT);
        write!(
            f,
            "this tray and word list have too many paths: the search reached its limit of \
                {limit} steps"
        )
    }
}

impl Error for TooManySteps {}
