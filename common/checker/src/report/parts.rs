//! A report is made of parts. Each knows its tone, so nothing has to search the text for that.

use std::fmt;

/// How a part is coloured at a terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Doubtful,
}

/// Whole lines, each with its line end.
#[derive(Clone)]
pub struct Part {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Report(pub Vec<Part>);

impl Report {
    pub fn of(tone: Tone, text: impl Into<String>) -> Self {
        Self(vec![Part { tone, text: text.into() }])
    }

    /// Adds more lines straight below.
    pub fn push(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }

    /// Adds an empty line and then more lines, if there are any.
    pub fn paragraph(&mut self, more: impl Into<Self>) {
        let more = more.into();
        if self.line_count() > 0 && more.line_count() > 0 {
            self.push("\n");
        }
        self.push(more);
    }

    pub fn line_count(&self) -> usize {
        self.0.iter().map(|part| part.text.lines().count()).sum()
    }
}

impl From<String> for Report {
    fn from(text: String) -> Self {
        Self::of(Tone::Plain, text)
    }
}

impl From<&str> for Report {
    fn from(text: &str) -> Self {
        Self::of(Tone::Plain, text)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| f.write_str(&part.text))
    }
}
