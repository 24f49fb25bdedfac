//! Colour, for terminals that want it.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
use anstyle::{Ansi256Color, AnsiColor, Color};

const BASIC: [AnsiColor; 6] = [Green, Magenta, Cyan, Red, Blue, Yellow];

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
        // Making the stream is also what turns colour on in a Windows console.
        let takes_colour =
            AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        Self { coloured: takes_colour && io::stdout().is_terminal() }
    }

    /// The text in colour number `colour`. After a few, the colours repeat.
    pub fn paint(self, colour: usize, text: impl Display) -> String {
        self.shade(colour % BASIC.len(), text)
    }

    /// Like [`paint`](Self::paint), but with 64 more colours before they repeat.
    pub fn shade(self, colour: usize, text: impl Display) -> String {
        if !self.coloured {
            return text.to_string();
        }
        // The middle of the terminal's colour cube shows on both dark and light backgrounds.
        let level = |part: usize| 1 + ((colour * 27 % 64) >> (2 * part)) as u8 % 4;
        let further = Ansi256Color(16 + 36 * level(0) + 6 * level(1) + level(2));
        let colour = BASIC.get(colour).map_or(Color::from(further), |&basic| basic.into());
        let style = colour.on_default().bold();
        format!("{style}{text}{style:#}")
    }
}
