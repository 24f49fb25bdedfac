//! The whole engine, in-process, on a line reverser with one slip after another.

use checker::fake::{self, Act};

use super::judge::ReverseRubric;
use super::mistakes::MISTAKES;

/// The slips go by the catalogue's names, but are written here as a student would make them.
fn program(slip: &str, input: &str) -> Act {
    let is = |name: &str| slip == name;
    let pieces: Vec<&str> = match slip {
        "words read instead of lines" => input.split_whitespace().collect(),
        "input read ahead and thrown away" => {
            (0..input.len()).step_by(8192).flat_map(|at| input[at..].lines().next()).collect()
        }
        _ => input
            .split_inclusive('\n')
            .take(if is("one line only") { 1 } else { usize::MAX })
            .collect(),
    };
    let mut output = String::new();
    for raw in pieces {
        let line = raw.trim_end_matches('\n');
        let kept = match slip {
            _ if line.is_empty() && !is("no stop at the empty line") => break,
            "buffer too short" if line.len() >= 50 => return Act::overflow(51, "gets", 50),
            "no room for the terminator" => return Act::overflow(1, "strcpy", line.len()),
            "newline reversed too" => raw,
            "first character lost" => &line[1..],
            "last character lost" => &line[..line.len() - 1],
            "spaces stripped" => line.trim(),
            _ => line,
        };
        let turns = match slip {
            "not reversed" => 0,
            "swaps past the middle" => kept.len() / 2 + 1,
            _ => kept.len() / 2,
        };
        let mut answer: Vec<char> = kept.chars().collect();
        (0..turns).for_each(|i| answer.swap(i, kept.len() - 1 - i));
        let answer: String = answer.into_iter().collect();
        let start = if is("terminator printed") { "\0" } else { "" };
        output.extend([
            "Reversed: ",
            start,
            &answer,
            if is("no line break between answers") { "" } else { "\n" },
        ]);
    }
    Act::Prints(output)
}

#[test]
fn every_mistake_is_named() {
    for name in MISTAKES.iter().map(|mistake| mistake.name).chain([""]) {
        let found = fake::examine(ReverseRubric::default(), |input, _| program(name, input));
        assert_eq!((&*found.causes, found.failed.is_empty()), (name, name.is_empty()));
        assert!(!name.starts_with("no line break") || !found.failed.contains(&"stopping"));
    }
}
