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
    let nexts = "4 ".repeat(499);
    let prevs = " 3".repeat(499);
    let input = format!("1 500\n{}\n{nexts}-1\n-1{prevs}\n1\n2 0 499\n", "a".repeat(500));
    let trace = stdout(strands("trace", &input));
    assert!(trace.contains("499 steps") && trace.contains("… 492 more nodes …"), "{trace}");
    assert!(trace.lines().count() < 15);
    let steps = stdout(strands("trace --steps", &input));
    assert!(
        steps.contains("… 480 more iterations …") && steps.contains("iteration 500:"),
        "{steps}"
    );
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
            .args(["--cases", "100"])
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

#[test]
fn fast_refuses_in_the_same_words() {
    let input = format!("{CROSS}2\n1 0 0\n3 1 1 0 0\n");
    assert_eq!(strands("--fast", &input).code(2).get_output(), strands("", &input).get_output());
}

#[test]
fn made_input_is_strictly_legal_and_prints_its_words() {
    let made = stdout(strands("make Linked list node head tail up", ""));
    assert!(made.starts_with("6 4\n"));
    strands("--strict", &made).success().stdout("linked\nlist\nnode\nhead\ntail\nup\n");
    strands("make --file -", "linked,list\r\n# and more\nnode head\ntail up")
        .success()
        .stdout(made);
    let words: String = "hello\n".repeat(2000);
    let largest = stdout(strands("make --queries 1000 --file -", &words));
    strands("--strict", &largest).success();
}

#[test]
fn make_says_how_many_letters_to_add_or_drop() {
    assert_says(
        strands("make linked lists", "").code(2),
        "11 letters, which fill no board of 2 to 100 a side: add 1 for 4 by 3, or drop 1 for 5 by 2",
    );
    assert_says(strands("make --cols 4 linked list", "").code(2), "add 2 for 3 by 4, or drop 2");
    assert_says(strands("make café", "").code(2), "found \"café\"");
}

#[test]
fn a_blank_board_gives_no_word_away() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = cargo_bin_cmd!("strands");
    command
        .current_dir(&folder)
        .args(["show", "--blank", "--svg", "blank.svg"])
        .write_stdin(CROSS)
        .assert()
        .stdout("a b\nc d\n");
    let svg = fs::read_to_string(folder.path().join("blank.svg")).unwrap();
    assert!(svg.contains(">a</text>") && !svg.contains("polygon") && !svg.contains("ad<"));
}

#[test]
fn frames_mark_just_the_links_that_changed_and_have_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("{CROSS}150\n3 1 1 0 1\n2 0 0\n{}", "1 0 0\n".repeat(148));
    let run = cargo_bin_cmd!("strands")
        .args(["trace", "--svg"])
        .arg(folder.path())
        .write_stdin(input)
        .assert();
    assert_says(run.success(), "Wrote 100 frames");
    assert_eq!(folder.path().read_dir().unwrap().count(), 100);
    let marked = |number: usize| {
        let svg = fs::read_to_string(folder.path().join(format!("frame-00{number}.svg"))).unwrap();
        ["next", "prev"].map(|link| svg.matches(&format!("fill=\"#ffffff\">{link}")).count())
    };
    assert_eq!([marked(1), marked(2), marked(3)], [[1, 1], [4, 4], [0, 0]]);
}

#[test]
fn steps_show_each_iteration_in_text_and_in_frames() {
    let folder = tempfile::tempdir().unwrap();
    let trace = |flags: &[&str]| {
        let mut command = cargo_bin_cmd!("strands");
        command.args(["trace", "--svg"]).arg(folder.path()).args(flags);
        stdout(command.write_stdin("1 3 cat 4 4 -1 -1 3 3 1 2 0 1").assert())
    };
    let text = trace(&["--steps"]);
    assert!(text.contains("iteration 1: current = c(0, 0), onward = a(0, 1)\n"), "{text}");
    assert!(text.contains("iteration 3: current = t(0, 2), onward = NULL\n"), "{text}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    let svg = fs::read_to_string(folder.path().join("frame-001-turn-2.svg")).unwrap();
    assert!(svg.contains(">current ") && svg.contains(">onward ") && svg.contains("next: NULL"));

    // A plain trace has no iterations, and leaves none behind.
    assert!(!trace(&[]).contains("iteration"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
