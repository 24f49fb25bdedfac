//! Fits a report to a terminal.

use common::Style;
use textwrap::WordSplitter::NoHyphenation;
use textwrap::{Options, fill};

use crate::explain::verdict::SkillResult;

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

/// The report with its headline, its marked lines and its skills in colour.
pub fn coloured(report: &str, style: Style) -> String {
    let mut text = String::new();
    let mut is_among_skills = false;
    for line in report.lines() {
        let has_result = |result: SkillResult| is_among_skills && line.ends_with(result.word());
        let colour = if line.starts_with("Passed all") || has_result(SkillResult::Passed) {
            Some(GREEN)
        } else if line.starts_with("Failed case")
            || line.starts_with("  >")
            || has_result(SkillResult::Failed)
        {
            Some(RED)
        } else {
            has_result(SkillResult::NotReached).then_some(YELLOW)
        };
        text += &colour.map_or(line.into(), |colour| style.paint(colour, line));
        text.push('\n');
        is_among_skills |= line == "Skills:";
    }
    text
}
