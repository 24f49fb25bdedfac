//! Shows parts of a student's input and output: briefly, and with nothing invisible.

use common::counted;

use crate::judge::mismatch::Mismatch;
use crate::process::text::shortened_output;

const MOST_INPUT_LINES: usize = 14;
/// Of an input that does not fit anyway, this many lines show what it is like.
const MOST_OF_A_LONG_INPUT: usize = 4;
const MOST_OUTPUT_LINES: usize = 6;
const MOST_ENDLESS_LINES: usize = 4;
const MOST_ERROR_LINES: usize = 10;
const MOST_IN_A_LINE: usize = 100;
/// An input is cut short after about this many bytes, as nobody types a longer one in again.
const MOST_OF_AN_INPUT: usize = 500;
const MOST_LINES_READ: usize = 1 << 20;
const MOST_DOTS: usize = 20;

/// If two answers first differ this far in, their start is left out, apart from some context.
const LATE_DIFFERENCE: usize = 80;
const CONTEXT: usize = 20;
const MOST_OF_AN_ANSWER: usize = 90;

/// The start of a text, indented.
pub struct Excerpt {
    pub text: String,
    /// Whether that is all of it.
    pub is_whole: bool,
}

pub fn of_input(text: &str) -> Excerpt {
    let whole = excerpt(text, MOST_INPUT_LINES, MOST_OF_AN_INPUT);
    if whole.is_whole { whole } else { excerpt(text, MOST_OF_A_LONG_INPUT, MOST_OF_AN_INPUT) }
}

pub fn of_output(text: &str) -> String {
    excerpt(text, MOST_OUTPUT_LINES, usize::MAX).text
}

/// We keep only the start of such an output, so its lines are not counted.
pub fn of_endless_output(text: &str) -> String {
    let start: Vec<&str> = text.lines().take(MOST_ENDLESS_LINES).collect();
    of_output(&(start.join("\n") + "\n")) + "    … and the output did not end\n"
}

/// The end of standard error, where a traceback has its message.
pub fn of_errors(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let last = lines[lines.len().saturating_sub(MOST_ERROR_LINES)..].join("\n");
    excerpt(&last, MOST_ERROR_LINES, usize::MAX).text
}

/// In a text that does not fit, three or more equal lines are shown once and counted.
fn excerpt(text: &str, most_lines: usize, most_bytes: usize) -> Excerpt {
    let lines: Vec<&str> = text.lines().take(MOST_LINES_READ).collect();
    let mut shown = Excerpt { text: String::new(), is_whole: true };
    let mut left = lines.len();
    for run in lines.chunk_by(|a, b| lines.len() > most_lines && a == b) {
        if shown.text.lines().count() >= most_lines || shown.text.len() > most_bytes {
            shown.text += &format!("    … and {}\n", counted(left, "more line"));
            shown.is_whole = false;
            break;
        }
        if run.len() > 2 {
            shown.add(run[0]);
            shown.text += &format!("    … and {} like that\n", counted(run.len() - 1, "more line"));
        } else {
            run.iter().for_each(|line| shown.add(line));
        }
        left -= run.len();
    }
    shown
}

impl Excerpt {
    /// A dot stands for each space at the end of the line.
    fn add(&mut self, line: &str) {
        let trimmed = line.trim_end_matches(' ');
        let dots = "·".repeat((line.len() - trimmed.len()).min(MOST_DOTS));
        let text = if line.is_empty() {
            "(empty line)".into()
        } else {
            shortened_output(trimmed, MOST_IN_A_LINE)
        };
        self.text += &format!("    {text}{dots}\n");
        if line.len() > MOST_IN_A_LINE {
            self.is_whole = false;
        }
    }
}

/// Both lines, from a little before their first difference.
pub fn side_by_side(Mismatch { question, expected, actual, .. }: &Mismatch) -> String {
    let same = match (expected, actual) {
        (None, None) => return format!("{question}\n"),
        (Some(a), Some(b)) => a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count(),
        _ => 0,
    };
    let skipped = if same < LATE_DIFFERENCE { 0 } else { same - CONTEXT };
    let show = |line: &Option<String>| match line {
        Some(line) => {
            let part: String = line.chars().skip(skipped).take(MOST_OF_AN_ANSWER + 1).collect();
            format!("\"{}\"", shortened_output(&part, MOST_OF_AN_ANSWER))
        }
        None => "the end of the output".to_string(),
    };
    let from =
        if skipped > 0 { format!(", from character {}", skipped + 1) } else { String::new() };
    format!(
        "The first wrong answer is for {question}{from}:\n    expected: {}\n    actual:   {}\n",
        show(expected),
        show(actual)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::text::output_text;

    #[test]
    fn a_late_difference_is_still_shown() {
        let line = |end| "a".repeat(500) + end;
        let shown = side_by_side(&Mismatch::new("q", line("x"), Some(line("y"))));
        assert!(shown.contains("from character 481"));
        assert!(shown.contains("ax\"") && shown.contains("ay\""));
    }

    #[test]
    fn nothing_is_invisible_and_nothing_is_dumped() {
        let printed = output_text(b"a\0\x1b[2J\xfe \n\n");
        assert_eq!(of_output(&printed), "    a\\0\\u{1b}[2J\\xfe·\n    (empty line)\n");
        let repeated = of_input(&"0 0\n".repeat(18));
        assert_eq!(repeated.text, "    0 0\n    … and 17 more lines like that\n");
        let long = of_input(&"a\nb\n".repeat(500));
        assert!(!long.is_whole && long.text.ends_with("… and 996 more lines\n"));
    }
}
