//! Fits a report to a terminal.

use common::Style;
use textwrap::WordSplitter::NoHyphenation;
use textwrap::{Options, fill};

use super::parts::{Part, Report, Tone};

const WIDTH: usize = 80;
/// These are colours of [`Style::paint`].
const GREEN: usize = 0;
const RED: usize = 3;
const YELLOW: usize = 5;

/// The text with its paragraphs broken into lines. Indented lines are left alone.
pub fn wrapped(text: &str) -> String {
    let options = Options::new(WIDTH).break_words(false).word_splitter(NoHyphenation);
    let fit = |line: &str| if line.starts_with(' ') { line.into() } else { fill(line, &options) };
    text.lines().map(|line| fit(line) + "\n").collect()
}

/// The report with its paragraphs broken into lines, and each part in the colour of its tone.
pub fn fitted(report: &Report, style: Style) -> String {
    let mut fitted = String::new();
    for Part { tone, text } in &report.0 {
        for line in wrapped(text).lines() {
            fitted += &match tone {
                Tone::Plain => line.into(),
                Tone::Good => style.paint(GREEN, line),
                Tone::Bad => style.paint(RED, line),
                Tone::Doubtful => style.paint(YELLOW, line),
            };
            fitted.push('\n');
        }
    }
    fitted
}
