//! What the three exercises share. This crate knows none of them.
//!
//! Input passes through layers, and an exercise takes the one that it needs:
//! [`Source`] → [`Lines`] (tidy text) → [`Tokens`]. Results go to [`Output`].

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

pub mod check;
mod input;
mod output;
#[doc(hidden)]
pub mod pool;
mod process;
mod random;
#[doc(hidden)]
pub mod starter;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;

#[doc(hidden)]
pub use input::blocks::{Block, Blocks};
pub use input::limit::{LINE_LIMIT, SIZE_LIMIT};
pub use input::lines::Lines;
pub use input::seconds::parse_seconds;
pub use input::source::{END_KEY, Source};
pub use input::tokens::Tokens;
pub use output::exit::{Outcome, exit_code};
#[doc(hidden)]
pub use output::message::shell_word;
pub use output::message::{counted, grouped, printable, quote, shortened};
#[doc(hidden)]
pub use output::save::create_folder;
pub use output::save::{save, save_picture};
pub use output::stream::{Output, note, prompt};
pub use output::style::Style;
pub use output::svg;
pub use random::Random;
