//! Boggle over a linked list of sorted 1000-word arrays.
//!
//! Read in this order:
//!
//! 1. `examples/boggle2.c` or `examples/boggle_solution.rs`: a whole solution, by itself.
//! 2. [`lesson::dictionary`]: the nodes, the loader and the scan that this program runs.
//! 3. [`lesson::search`]: the binary search.
//! 4. [`lesson::one_word_list`]: the simpler list that this one improves on.
//!
//! The rest stands around the lesson: `game/` plays and solves, `input/` reads, `show/` draws,
//! `check/` tests a student's program, `fast/` scores in bulk, and `cli/` has the commands.
//!
//! ```
//! use boggle::Dictionary;
//!
//! let dictionary: Dictionary = ["dog", "ant", "cat"].into_iter().collect();
//! assert!(dictionary.contains("cat"));
//! assert!(!dictionary.contains("cow"));
//! ```

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod check;
mod cli;
mod fast;
mod game;
mod input;
pub mod lesson;
mod show;

pub use cli::run;
pub use lesson::dictionary::Dictionary;
