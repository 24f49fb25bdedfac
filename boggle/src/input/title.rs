//! Finds a title above the words of a list.

use super::line::{Style, has_a_definition_or_count, has_several_words, is_text, words};

/// What the first column of a table of words is called.
const HEADINGS: [&str; 6] = ["word", "words", "term", "entry", "headword", "rank"];
/// A table's heading is among its first few lines. Further down, `word` is only an entry.
const LINES_TO_A_HEADING: usize = 6;
/// So many lines of one word each show that the list is plain, and that a longer line is no part of it.
const LINES_THAT_SHOW_A_PLAIN_LIST: usize = 10;

/// How many of the `texts` are a title. They are those of the `lines` that hold text.
///
/// If the user `wants_every_word`, having several words does not make a line a title.
pub fn title_above_the_words(lines: &[&str], texts: &[&str], wants_every_word: bool) -> usize {
    if let Some(heading) = table_heading(texts) {
        return heading + 1;
    }
    let Some(usual) = Usual::among(texts) else { return 0 };
    let is_title = |&(index, &line): &(usize, &&str)| {
        has_several_words(line)
            && (usual.is_unlike_in_case(line)
                || (!wants_every_word && usual.is_unlike_in_length(line))
                || (index == 0 && stands_apart(lines, texts, usual.style)))
    };
    texts.iter().enumerate().take_while(is_title).count()
}

/// The index of a line such as `word,count`, which ends whatever stands above it.
fn table_heading(texts: &[&str]) -> Option<usize> {
    texts.windows(2).take(LINES_TO_A_HEADING).position(|pair| {
        HEADINGS.contains(&first_word(pair[0]).as_str())
            && has_several_words(pair[0])
            && !has_a_definition_or_count(pair[0])
            && has_a_definition_or_count(pair[1])
    })
}

fn first_word(line: &str) -> String {
    words(line).next().unwrap_or("").to_lowercase()
}

/// How most of a list's lines are written, and how many are.
struct Usual {
    style: Style,
    count: usize,
}

impl Usual {
    fn among(texts: &[&str]) -> Option<Self> {
        let styles: Vec<Style> = texts.iter().map(|line| Style::of(line)).collect();
        let with_count = |&style: &Style| Self {
            style,
            count: styles.iter().filter(|&&other| other == style).count(),
        };
        styles.iter().map(with_count).max_by_key(|usual| usual.count)
    }

    /// `My word list`, above `ant` or `ANT`.
    fn is_unlike_in_case(&self, line: &str) -> bool {
        Style::of(line).is_capitalised() && !self.style.is_capitalised()
    }

    /// A longer line, above lines of one word. Above only a few of those, it must read as a sentence.
    fn is_unlike_in_length(&self, line: &str) -> bool {
        let is_a_sentence = has_a_definition_or_count(line) && Style::of(line).has_small;
        self.style.sign.is_none() && (self.count >= LINES_THAT_SHOW_A_PLAIN_LIST || is_a_sentence)
    }
}

/// Whether the first line is above the list's only empty line, and could not be its first entry: it is
/// written in another way, or is out of alphabetical order.
fn stands_apart(lines: &[&str], texts: &[&str], usual: Style) -> bool {
    let [first, second, ..] = texts[..] else { return false };
    let start = lines.iter().position(|line| is_text(line)).unwrap_or(0);
    let paragraphs = lines[start..].split(|line| line.trim_ascii().is_empty());
    let lengths: Vec<usize> = paragraphs.map(<[_]>::len).filter(|&length| length > 0).collect();
    let is_out_of_order =
        has_a_definition_or_count(first) && first_word(first) > first_word(second);
    matches!(lengths[..], [1, _]) && (Style::of(first) != usual || is_out_of_order)
}
