//! Each hint that rests on the output, on a function that stands in for a program with that bug.

use checker::{Case, Judge, Rubric, RunResult, Submission};

use super::cases::{Finish, TestCase};
use super::rubric::ReverseRubric;

/// The bugs go by their hints' names, but are written here as a student would make them.
fn program(bug: &str, input: &str) -> RunResult {
    let is = |name: &str| bug == name;
    let pieces: Vec<&str> = match bug {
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
        let kept = match bug {
            _ if line.is_empty() => break,
            "buffer too short" => &line[..line.len().min(50)],
            "newline reversed too" => raw,
            "first character lost" => &line[1..],
            "last character lost" => &line[..line.len() - 1],
            "spaces stripped" => line.trim(),
            _ => line,
        };
        let turns = match bug {
            "not reversed" => 0,
            "middle pair not reversed" => kept.len() / 2 + 1,
            _ => kept.len() / 2,
        };
        let mut answer: Vec<char> = kept.chars().collect();
        (0..turns).for_each(|i| answer.swap(i, kept.len() - 1 - i));
        let answer: String = answer.into_iter().collect();
        let start = if is("terminator printed") { "\0" } else { "" };
        output += &format!("Reversed: {start}{answer}\n");
    }
    RunResult::printing(output.replace('c', if is("misprints") { "?" } else { "c" }).as_bytes())
}

#[test]
fn each_bug_gets_its_hint_and_another_gets_none() {
    let rubric = ReverseRubric::default();
    let long = "a".repeat(51);
    for (bug, lines) in [
        ("newline reversed too", &["a"][..]),
        ("terminator printed", &["a"]),
        ("first character lost", &["a"]),
        ("last character lost", &["a"]),
        ("middle pair not reversed", &["ab"]),
        ("not reversed", &["ab"]),
        ("words read instead of lines", &["a b"]),
        ("spaces stripped", &[" a"]),
        ("one line only", &["a", "b"]),
        ("input read ahead and thrown away", &["a", "b"]),
        ("buffer too short", &[&long]),
        ("misprints", &["c"]),
    ] {
        let run = |case: &TestCase| Ok(program(bug, &case.input()));
        let judge = rubric.judge(Submission::default(), &run).unwrap();
        let case = TestCase::new(lines, Finish::EmptyLine);
        let result = run(&case).unwrap();
        assert!(judge.fails(&case, &result), "{bug}");
        let found = judge.hint(&case, &result, &run).unwrap().map(|hint| hint.name);
        assert_eq!(found, Some(bug).filter(|&bug| bug != "misprints"));
    }
}

/// What becomes of a program that prints the prompt before each read, and each answer in the format.
/// A `#` in either is the line's number.
fn verdict_on(prompt: &str, format: &str) -> Option<String> {
    let run = |case: &TestCase| {
        let mut output = prompt.replace('#', "1");
        for (number, answer) in (1..).zip(case.answers()) {
            output += &format.replace('#', &number.to_string()).replace("{}", &answer);
            output += &prompt.replace('#', &(number + 1).to_string());
        }
        Ok(RunResult::printing(output.as_bytes()))
    };
    let rubric = ReverseRubric::default();
    let judge = rubric.judge(Submission::default(), &run).unwrap();
    let case = TestCase::new(["abc", "de"], Finish::EmptyLine);
    Some(judge.first_wrong(&case, &run(&case).unwrap())?.actual.unwrap())
}

#[test]
fn a_letter_or_digit_that_touches_the_answer_is_no_label() {
    for (format, shown) in [
        ("0{}\n", "0cba"),
        ("{}0\n", "cba0"),
        ("Reversed: 0{}\n", "0cba"),
        ("#{}\n", "1cba"),
        ("{}n\n", "cban"),
        ("Reversed{}\n", "Reversedcba"),
    ] {
        for prompt in ["", "Enter a line: "] {
            assert_eq!(verdict_on(prompt, format).as_deref(), Some(shown), "{prompt}{format}");
        }
    }
}

#[test]
fn a_sign_or_the_users_enter_parts_a_label_from_the_answer() {
    for (prompt, format) in [
        ("", "#: {}\n"),
        ("", "Reversed:{}\n"),
        ("", "0 {} 0\n"),
        ("Enter a line", "{}\n"),
        ("Enter line #", "{}\n"),
    ] {
        assert_eq!(verdict_on(prompt, format), None, "{prompt}{format}");
    }
}
