//! Boggle over a linked list of sorted 1000-word arrays. [`Dictionary`] is the place to start.
//!
//! ```
//! use boggle::Dictionary;
//!
//! let dictionary: Dictionary = ["dog", "ant", "cat"].into_iter().collect();
//! assert!(dictionary.contains("cat"));
//! assert!(!dictionary.contains("cow"));
//! ```

mod cases;
mod cli;
mod commands;
mod dictionary;
mod game;
mod load;
mod one_word_list;
mod rules;
mod score;
mod search;
mod solve;
mod tray;
mod trie;
mod words;

pub use cli::run;
pub use dictionary::Dictionary;
