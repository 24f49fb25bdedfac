//! The input and output helpers that the three exercises share. This crate knows none of them.
//!
//! Input passes through layers, and an exercise takes the one that it needs:
//! [`Source`] → [`Lines`] (tidy text) → [`Tokens`]. Results go to [`Output`].
//!
//! ```
//! use common::{Source, Tokens};
//!
//! let mut tokens = Tokens::new(Source::new("sums.txt", "12 30\r\n7 x\r\n".as_bytes()));
//! let mut sum = 0;
//! while tokens.advance()? {
//!     let Ok(number) = tokens.text().parse::<i32>() else { break };
//!     sum += number;
//! }
//! assert_eq!(sum, 49);
//! let error = tokens.expected("a number");
//! assert_eq!(error.to_string(), "sums.txt, line 2: expected a number, found \"x\"");
//! # anyhow::Ok(())
//! ```

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod input;
mod output;
pub mod pool;
mod random;
pub mod save;

pub use input::blocks::{Block, Blocks};
pub use input::encoding::{decoded, text_of};
pub use input::folder;
pub use input::limit::{LINE_LIMIT, SIZE_LIMIT};
pub use input::lines::Lines;
pub use input::missing::is_missing_value;
pub use input::seconds::parse_seconds;
pub use input::source::{END_KEY, Source};
pub use input::tokens::Tokens;
pub use output::exit::{Outcome, exit_code};
pub use output::message::{
    command_line, counted, grouped, printable, quote, shell_word, shortened, shown_path,
};
pub use output::stream::{Output, note, prompt};
pub use output::style::Style;
pub use output::svg;
pub use random::Random;
