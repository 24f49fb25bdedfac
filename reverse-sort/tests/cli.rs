//! The `reverse-sort` command line.

use std::fs;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

const ASK: &str = "enter a line of text: ";
const TELL: &str = "the reversed line is: ";

fn program(args: &str, input: impl Into<Vec<u8>>) -> Command {
    let mut command = cargo_bin_cmd!("reverse-sort");
    command.args(args.split_whitespace()).write_stdin(input);
    command
}

fn printed(args: &str, input: &str) -> String {
    String::from_utf8(program(args, input).unwrap().stdout).unwrap()
}

/// The message of a run that must end with exit code 2 and no results.
fn refusal(args: &str, input: &str) -> String {
    let run = program(args, input).assert().code(2).stdout("");
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

#[test]
fn reverse_prompts_until_an_empty_line_or_the_end() {
    for input in ["ab\n\ncd\n", "ab\r\n\r\ncd", "ab\r\rcd", "ab"] {
        assert_eq!(printed("reverse", input), format!("{ASK}{TELL}ba\n{ASK}"));
    }
    assert_eq!(printed("reverse", ""), ASK);
}

#[test]
fn a_line_longer_than_any_buffer_is_never_split() {
    let line = "é".repeat(200_000);
    assert!(printed("reverse --plain", &format!("{line}z\n")) == format!("z{line}\n"));
}

#[test]
fn plain_keeps_every_byte_in_any_locale() {
    let mut command = program("reverse --plain", &b"ab\r\n\n\xffc\0\re\xcc\x81f"[..]);
    command.env("LC_ALL", "C").assert().success().stdout(&b"ba\r\n\n\0c\xff\rfe\xcc\x81"[..]);
    program("reverse --plain", &b"\xff\xfea\0\xe9\0\n\0"[..]).assert().success().stdout("éa\n");
}

#[test]
fn alternating_nuls_with_no_mark_are_bytes_like_any_other() {
    assert_eq!(printed("reverse --plain", &"\0a\0b\0\n".repeat(3)), "\0b\0a\0\n".repeat(3));
}

#[test]
fn trace_shows_what_reversing_bytes_does() {
    let trace = printed("reverse --plain --trace", "né\n");
    assert!(trace.contains("[n][é]") && trace.contains(r"would give \xa9\xc3n"), "{trace}");
}

#[test]
fn each_section_starts_from_the_input_order() {
    let sections =
        ["x", "y", "distance"].map(|by| printed(&format!("sort --by {by}"), "1 0\n-1 0\n"));
    assert_eq!(sections[0], "(i) Increasing x:\n  (-1.00, 0.00)\n  (1.00, 0.00)\n");
    assert_eq!(sections[1], "(ii) Decreasing y:\n  (1.00, 0.00)\n  (-1.00, 0.00)\n");
    assert_eq!(printed("sort", "1 0\n-1 0\n"), sections.concat());
}

#[test]
fn skip_and_decimals_settle_what_no_rule_can_know() {
    let input = "wing\n61. 61.\n0.001 0.002\n5 0\n0.0005 0.003\n";
    for by in ["x", "y", "distance"] {
        let run = program(&format!("sort --skip 2 --by {by}"), input).unwrap();
        let note = String::from_utf8(run.stderr).unwrap();
        assert!(
            note.contains("(0.001, 0.002) and (0.0005, 0.003) print alike; --decimals"),
            "{note}"
        );
    }
    let lines = "(i) Increasing x:\n  (0.0005, 0.0030)\n  (0.0010, 0.0020)\n  (5.0000, 0.0000)\n";
    program("sort --skip 2 --by x --decimals 4", input).assert().stdout(lines).stderr("");
    program("sort", "1.001 2\n1.001 2\n1.002 3\n").assert().success().stderr("");
}

#[test]
fn count_is_exact() {
    assert_eq!(printed("sort --count 20 samples/points.txt", "").lines().count(), 63);
    assert!(refusal("sort --count 21 samples/points.txt", "").contains("exactly 21 points"));
    assert!(refusal("sort --count 19 samples/points.txt", "").contains("points.txt, line 20"));
}

#[test]
fn a_picture_is_refused_when_it_would_be_illegible() {
    assert!(refusal("sort --svg unwritten.svg", &"1 2\n".repeat(61)).contains("up to 60 points"));
    assert!(refusal("sort --svg unwritten.svg", "1e300 0").contains("axes reach only"));
}

#[test]
fn a_picture_of_one_place_has_finite_coordinates() {
    let picture = tempfile::NamedTempFile::new().unwrap();
    for input in ["0 0", "5e8 5e8 5e8 5e8", "1e-300 0 0 0"] {
        program("sort --svg", input).arg(picture.path()).assert().success();
        let svg = fs::read_to_string(picture.path()).unwrap();
        assert!(svg.contains(">1</text>") && !svg.contains("NaN") && !svg.contains("inf"));
    }
}

#[test]
fn a_suites_answers_are_what_the_program_prints() {
    for (exercise, command) in [("reverse", "reverse"), ("sort", "sort --count 20")] {
        let folder = tempfile::tempdir().unwrap();
        program(&format!("generate {exercise} --out"), "").arg(folder.path()).assert().success();
        let read = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
        for name in ["random-001", "random-100", "largest"] {
            assert_eq!(printed(command, &read(format!("{name}.in"))), read(format!("{name}.ans")));
        }
    }
}

#[test]
fn a_traced_sort_shows_each_call_and_gives_the_same_orders() {
    let input = "3 4\n0.001 2\n5 0\n";
    let traced = printed("sort --trace", input);
    assert!(traced.contains("a = (0.001, 2.0), b = (3.0, 4.0): negative, so a goes first"));
    assert!(traced.contains("a = (5.0, 0.0), b = (3.0, 4.0): 0, a tie (x² + y²: 25.0 = 25.0)\n"));
    assert_eq!(traced.matches("x² + y²").count(), 2, "{traced}");
    assert!(printed("sort --trace", "1e200 0\n2e200 0").contains("inf and inf are out of range"));
    let results = traced.lines().filter(|line| line.trim_start().starts_with('('));
    assert!(results.eq(printed("sort", input).lines()));
}

#[test]
fn steps_swap_whole_characters_and_end_with_the_answer() {
    let steps = "  before: café\n    swap  0 and  3:  [é]af[c]\n    swap  1 and  2:  é[f][a]c\n";
    let ending = "  after:  éfac\n  2 swaps for 4 characters\n";
    assert_eq!(printed("reverse --plain --steps", "café\n"), format!("éfac\n{steps}{ending}"));
}

#[test]
fn steps_change_no_order_and_fit_a_terminal() {
    let points = fs::read_to_string("samples/points.txt").unwrap();
    let watched = printed("sort --steps", &points);
    let results = watched.lines().filter(|line| line.trim_start().starts_with('('));
    assert!(results.eq(printed("sort", &points).lines()));
    let swapped = printed("reverse --plain --steps", &"a".repeat(50));
    assert!(watched.lines().chain(swapped.lines()).all(|line| line.chars().count() <= 80));
}

#[test]
fn steps_refuse_what_is_too_large_to_watch() {
    let message = refusal("sort --steps", &"1 2\n".repeat(21));
    assert!(message.contains("up to 20 points, but there are 21"), "{message}");
    let run = program("reverse --plain --steps", "a".repeat(51)).assert().code(2);
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains("up to 50 characters, but one has 51"), "{message}");
}
