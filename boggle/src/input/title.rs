//! Finds a title above the words of a list.

use super::line::{Style, has_a_definition_or_count, has_several_words, is_text, words};

/// What the first column of a table of words is called.
const HEADINGS: [&str; 6] = ["word", "words", "term", "entry", "headword", "rank"];
/// A table's heading is among its first few lines. Further down, `word` is only an entry.
const LINES_TO_A_HEADING: usize = 6;

/// How many of the `texts` are a title. They are those of the `lines` that hold text.
///
/// A title has several words. It has a capital where most lines have none, or it stands above a list of
/// single words and is a sentence or has an empty line below it. Any other line is data.
pub fn title_above_the_words(lines: &[&str], texts: &[&str], wants_every_word: bool) -> usize {
    if let Some(heading) = table_heading(texts) {
        return heading + 1;
    }
    let below = &texts[texts.len() / 2..];
    let most =
        |fits: fn(&str) -> bool| 2 * below.iter().filter(|line| fits(line)).count() > below.len();
    let has_capitals = |line: &str| Style::of(line).is_capitalised();
    let is_plain = !wants_every_word && !most(has_several_words);
    let before_a_gap = lines.iter().position(|line| line.trim_ascii().is_empty());
    let above_a_gap =
        lines[..before_a_gap.unwrap_or(0)].iter().filter(|line| is_text(line)).count();
    let is_title = |&(index, &line): &(usize, &&str)| {
        let is_a_sentence = has_a_definition_or_count(line) && Style::of(line).has_small;
        let stands_apart = index == 0 && above_a_gap == 1 && texts.len() > 1;
        has_several_words(line)
            && (has_capitals(line) && (!most(has_capitals) || stands_apart)
                || is_plain && (is_a_sentence || stands_apart))
    };
    texts.iter().enumerate().take_while(is_title).count()
}

/// The index of a line such as `word,count`, which ends whatever stands above it.
fn table_heading(texts: &[&str]) -> Option<usize> {
    texts.windows(2).take(LINES_TO_A_HEADING).position(|pair| {
        HEADINGS.contains(&words(pair[0]).next().unwrap_or("").to_lowercase().as_str())
            && has_several_words(pair[0])
            && !has_a_definition_or_count(pair[0])
            && has_a_definition_or_count(pair[1])
    })
}
