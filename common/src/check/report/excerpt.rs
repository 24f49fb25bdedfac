//! Shows parts of a student's input and output: briefly, and with nothing invisible.

use crate::check::judge::mismatch::Mismatch;
use crate::output::message::counted;
use crate::process::ended::escaped;

const MOST_LINES: usize = 24;

/// The text's first lines, and whether that is all of it. In a long text, repeats are counted, and
/// if it `is_output` so are lines that differ only in their numbering.
pub fn indented(text: &str, is_output: bool) -> (String, bool) {
    let lines: Vec<&str> = text.lines().take(1 << 20).collect();
    let unnumbered = |line: &'_ str| {
        let (before, rest) = line.split_once(|c: char| c.is_ascii_digit()).unwrap_or((line, ""));
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        (is_output && rest.len() > 4).then(|| format!("{}{rest}", before.trim()))
    };
    let are_alike = |a: &&str, b: &&str| {
        lines.len() > 16 && (a == b || unnumbered(a).is_some() && unnumbered(a) == unnumbered(b))
    };
    let (mut shown, mut left, mut is_whole) = (Vec::<String>::new(), lines.len(), true);
    for run in lines.chunk_by(are_alike) {
        if shown.len() >= MOST_LINES || shown.concat().len() > 500 && !is_output {
            shown.push(format!("    … and {}\n", counted(left, "more line")));
            is_whole = false;
            break;
        }
        let spelled_out = if run.len() > 2 { &run[..1] } else { run };
        for line in spelled_out {
            let text = line.trim_end_matches(' ');
            let dots = "·".repeat((line.len() - text.len()).min(20));
            shown.push(format!(
                "    {}{dots}\n",
                if line.is_empty() { "(empty line)".into() } else { escaped(text, 100) }
            ));
            is_whole &= line.len() <= 100;
        }
        if run.len() > 2 {
            shown.push(format!("    … and {} like that\n", counted(run.len() - 1, "more line")));
        }
        left -= run.len();
    }
    (shown.concat(), is_whole)
}

/// Both lines, from a little before their first difference.
pub fn side_by_side(Mismatch { question, expected, actual }: &Mismatch) -> String {
    if expected.is_none() && actual.is_none() {
        return format!("{question}\n");
    }
    let pairs = expected.iter().zip(actual).flat_map(|(a, b)| a.chars().zip(b.chars()));
    let same = pairs.take_while(|(a, b)| a == b).count();
    let skipped = if same < 80 { 0 } else { same - 20 };
    let show = |line: &Option<String>| match line {
        Some(line) => {
            format!("\"{}\"", escaped(&String::from_iter(line.chars().skip(skipped).take(91)), 90))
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

    #[test]
    fn a_late_difference_is_still_shown() {
        let line = |end| Some("a".repeat(500) + end);
        let shown = side_by_side(&Mismatch {
            question: "q".into(),
            expected: line("x"),
            actual: line("y"),
        });
        assert!(
            shown.contains("from character 481")
                && shown.contains("ax\"")
                && shown.contains("ay\"")
        );
    }

    #[test]
    fn nothing_is_invisible_and_nothing_is_dumped() {
        let printed = crate::process::ended::as_text(b"a\0\x1b[2J\xfe \n\n");
        assert_eq!(indented(&printed, true).0, "    a\\0\\u{1b}[2J\\xfe·\n    (empty line)\n");
        assert_eq!(
            indented(&"0 0\n".repeat(18), false).0,
            "    0 0\n    … and 17 more lines like that\n"
        );
        let (shown, is_whole) = indented(&"a\nb\n".repeat(500), false);
        assert!(!is_whole && shown.ends_with("… and 976 more lines\n"));
    }
}
