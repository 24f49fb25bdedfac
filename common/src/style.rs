//! Colour, for terminals that want it.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal};

/// Whether text is coloured. No drawing depends on colour to be understood.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    coloured: bool,
}

impl Style {
    /// Never coloured.
    pub const PLAIN: Self = Self { coloured: false };

    /// Coloured if standard output is a terminal and `NO_COLOR` is not set.
    pub fn of_output() -> Self {
        let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|value| value == "dumb");
        Self { coloured: io::stdout().is_terminal() && !declined }
    }

    /// The text in colour number `colour`. After a few, the colours repeat.
    pub fn paint(self, colour: usize, text: impl Display) -> String {
        const ANSI_CODES: [u8; 6] = [32, 35, 36, 31, 34, 33];
        if self.coloured {
            format!("\x1b[1;{}m{text}\x1b[0m", ANSI_CODES[colour % ANSI_CODES.len()])
        } else {
            text.to_string()
        }
    }
}
