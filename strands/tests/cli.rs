//! The `strands` command line.

use std::fs;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

const SAMPLE: &str = include_str!("../samples/strands.in");
const ANSWER: &str = include_str!("../samples/strands.ans");
/// The words ad and bc, which cross.
const CROSS: &str = "2 2\nab\ncd\n7 5\n-1 -1\n-1 -1\n2 0\n";

fn strands(args: &str, input: &str) -> Assert {
    cargo_bin_cmd!("strands").args(args.split_whitespace()).write_stdin(input).assert()
}

fn stdout(run: Assert) -> String {
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

#[track_caller]
fn assert_says(run: Assert, message: &str) {
    let said = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(said.contains(message), "{said}");
}

#[test]
fn the_sample_gives_its_answer_from_a_file_or_a_pipe() {
    for (args, input) in
        [("samples/strands.in", ""), ("-", SAMPLE), ("--strict", SAMPLE), ("--fast", SAMPLE)]
    {
        strands(args, input).success().stdout(ANSWER).stderr("");
    }
}

#[test]
fn answers_before_a_bad_query_are_printed() {
    let run = strands("", &format!("{CROSS}2\n1 0 0\n3 1 1 0 0\n"));
    assert_says(
        run.code(2).stdout("ad\n"),
        "standard input, line 10: cannot join (1, 1) to (0, 0)",
    );
}

#[test]
fn extra_text_is_a_warning_unless_strict() {
    let input = format!("{SAMPLE}{ANSWER}");
    assert_says(strands("", &input).success().stdout(ANSWER), "warning");
    assert_says(strands("--strict", &input).code(2).stdout(ANSWER), "\"college\"");
}

#[test]
fn a_missing_file_is_named() {
    assert_says(strands("nowhere.in", "").code(2), "cannot open nowhere.in");
}

#[test]
fn show_needs_no_queries_and_keeps_crossing_arrows_apart() {
    assert!(stdout(strands("show", CROSS)).contains("[a]   [b]\n       ↘ ↙\n"));
    assert!(stdout(strands("show --after 4", SAMPLE)).contains("(7, 2) krowemoh"));
    assert_says(strands("show --after 11", SAMPLE).code(2), "the input has 10");
}

#[test]
fn a_long_word_is_traced_briefly_and_is_too_large_to_picture() {
    let (nexts, prevs) = ("4 ".repeat(499), " 3".repeat(499));
    let input = format!("1 500\n{}\n{nexts}-1\n-1{prevs}\n1\n2 0 499\n", "a".repeat(500));
    let trace = stdout(strands("trace", &input));
    assert!(trace.contains("499 steps") && trace.contains("… 492 more nodes …"), "{trace}");
    assert!(trace.lines().count() < 15);
    assert_says(strands("show --svg unwritten.svg", &input).code(2), "up to 30 rows");
}

#[test]
fn generated_input_is_strictly_legal_and_follows_the_seed() {
    let generate = |seed| stdout(strands(&format!("generate --rows 3 --cols 9 --seed {seed}"), ""));
    strands("--strict", &generate(5)).success();
    assert!(generate(5).starts_with("3 9\n"));
    assert_eq!(generate(5), generate(5));
    assert_ne!(generate(5), generate(6));
    strands("generate --rows 101", "").code(2);
}

#[test]
fn a_suite_has_true_answers_and_overwrites_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &[&str]| {
        cargo_bin_cmd!("strands")
            .args(["generate", "--out"])
            .arg(folder.path())
            .args(flags)
            .assert()
    };
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("largest.ans"), "mine").unwrap();
    assert_says(generate(&[]).code(2), "--force");
    assert_eq!(
        (read("largest.ans").as_str(), folder.path().read_dir().unwrap().count()),
        ("mine", 1)
    );

    generate(&["--force"]).success();
    for name in ["join", "random-050", "largest"] {
        assert!(
            stdout(strands("--strict", &read(&format!("{name}.in"))))
                == read(&format!("{name}.ans"))
        );
    }
}
