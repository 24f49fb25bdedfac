//! One module for each command.

pub mod compare;
pub mod deal;
pub mod dict;
mod entries;
pub mod lookup;
pub mod play;
pub mod score;
pub mod solve;
mod trace;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::{Source, shortened};

use crate::Dictionary;
use crate::dictionary::NODE_SIZE;
use crate::load::{fold, load};
use crate::tray::Tray;

/// The word list that `--dict` chose.
pub struct List(pub Option<PathBuf>);

impl List {
    fn dictionary(&self) -> Result<Dictionary> {
        Ok(Dictionary::new(load(self.0.as_deref())?, NODE_SIZE))
    }

    /// Opens a command's own input, which cannot share standard input with the list.
    fn open_beside(&self, path: Option<&Path>) -> Result<Source> {
        let dash = Path::new("-");
        ensure!(
            self.0.as_deref() != Some(dash) || path.is_some_and(|path| path != dash),
            "standard input cannot be both the word list and the input: give --dict a file"
        );
        Source::open(path)
    }
}

/// A word that the user gave.
struct Entry {
    /// In lower case, to be echoed. Cut short only if no tray could spell it.
    shown: String,
    /// Folded as the list's words were, to be looked up.
    key: String,
}

impl Entry {
    fn new(text: &str) -> Self {
        let shown = shortened(text, 2 * Tray::MAX_TILES).to_lowercase();
        Self { key: fold(text).unwrap_or_else(|| shown.clone()), shown }
    }
}
