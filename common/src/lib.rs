//! What the three exercises share. This crate knows none of them.
//!
//! Input passes through layers, and an exercise takes the one that it needs:
//! [`Source`] → [`Blocks`] (bytes) → [`Lines`] (tidy text) → [`Tokens`].

pub mod check;
mod exit;
mod input;
mod message;
mod output;
mod random;
mod seconds;
mod style;
pub mod svg;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;

pub use exit::{Outcome, exit_code};
pub use input::{Block, Blocks, LINE_LIMIT, Lines, Source, Tokens};
pub use message::{counted, grouped, printable, quote, shortened};
pub use output::{Output, note, prompt, save};
pub use random::Random;
pub use seconds::parse_seconds;
pub use style::Style;
