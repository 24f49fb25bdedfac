//! What several commands take: a word list, and words to look up.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::{Source, counted, shortened};

use crate::game::tray::Tray;
use crate::input::fold::fold;
use crate::input::form::Entries;
use crate::input::list::load;
use crate::input::words::Words;
use crate::lesson::dictionary::{Dictionary, NODE_SIZE};

/// Every node costs three allocations, so tiny nodes on a huge list would fill the memory.
const MOST_NODES: usize = 2_000_000;

#[derive(clap::Args)]
pub struct NodeSize {
    /// The most words in a node: try 4, with a short --dict
    #[arg(long, value_name = "N", default_value_t = NODE_SIZE as u32, value_parser = clap::value_parser!(u32).range(1..))]
    pub node_size: u32,
}

pub fn in_nodes_of(size: u32, words: &Words) -> Result<Dictionary> {
    let most = counted(MOST_NODES, "node");
    ensure!(
        words.len() / size as usize <= MOST_NODES,
        "--node-size {size} would make more than {most}"
    );
    Ok(Dictionary::new(words.iter().collect(), size as usize))
}

/// The word list that the command line chose.
#[derive(clap::Args)]
pub struct List {
    /// The word list [default: a built-in one]
    #[arg(long, value_name = "FILE", global = true)]
    pub dict: Option<PathBuf>,
    /// What the list's entries are [default: as its first lines suggest]
    #[arg(long, value_name = "KIND", global = true)]
    pub entries: Option<Entries>,
}

impl List {
    pub fn dictionary(&self) -> Result<Dictionary> {
        Ok(Dictionary::new(self.words()?.iter().collect(), NODE_SIZE))
    }

    pub fn words(&self) -> Result<Words> {
        load(self.dict.as_deref(), self.entries)
    }

    /// Opens a command's own input, which cannot share standard input with the list.
    pub fn open_beside(&self, path: Option<&Path>) -> Result<Source> {
        let dash = Path::new("-");
        ensure!(
            self.dict.as_deref() != Some(dash) || path.is_some_and(|path| path != dash),
            "standard input cannot be both the word list and the input: give --dict a file"
        );
        Source::open(path)
    }
}

/// A word that the user gave.
pub struct Entry {
    /// The word in lower case, to be echoed. It is cut short only if no tray could spell it.
    pub shown: String,
    /// Folded as the list's words were, to be looked up.
    pub key: String,
}

impl Entry {
    pub fn new(text: &str) -> Self {
        let shown = shortened(text, 2 * Tray::MAX_TILES).to_lowercase();
        Self { key: fold(text).unwrap_or_else(|| shown.clone()), shown }
    }
}
