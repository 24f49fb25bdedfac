//! What each step must do. `cargo test step_1` runs the tests of step 1.

mod expect;
mod practice;
#[allow(dead_code)] // The tests do not call `main`.
mod reverse;

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use expect::expect;
use reverse::{is_empty, reverse};

/// These lines read the same backwards, so they need no reversal.
#[test]
fn step_1a_read_line_keeps_all_but_the_newline() {
    let cases =
        [("level\n", "level"), (" a b a \n", " a b a "), ("noon\r\n", "noon"), ("wow", "wow")];
    for (input, answer) in cases {
        expect(&format!("the input {input:?}"), vec![answer.to_string()], || answers_to(input));
    }
    expect("no input at all", Vec::new(), || answers_to(""));
}

#[test]
fn step_1b_reverse() {
    for line in ["", "a", "ab", "abc", "abcd", "abcde", "a b c ", "café"] {
        let reversed: String = line.chars().rev().collect();
        let mut characters: Vec<char> = line.chars().collect();
        expect(&format!("{line:?}"), reversed, || {
            reverse(&mut characters);
            characters.iter().collect()
        });
    }
}

#[test]
fn step_2_main_answers_each_line() {
    let input = "level\nnoon\nwow\n";
    expect(&format!("the input {input:?}"), "level, noon, wow".to_string(), || {
        answers_to(input).join(", ")
    });
}

#[test]
fn step_3_is_empty_stops_the_program() {
    expect("a line with no characters", true, || is_empty(&[]));
    expect("a line of one space", false, || is_empty(&[' ']));
    expect("a line of one letter", false, || is_empty(&['a']));
    let input = "level\n\nnoon\n";
    expect(&format!("the input {input:?}"), vec!["level".to_string()], || answers_to(input));
}

/// Runs the whole program. Returns each line that it prints, without a label that ends in ": ".
fn answers_to(input: &str) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mine"));
    let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // This fails if the program has ended without reading, and then its answers will show that.
    let _ = program.stdin.take().unwrap().write_all(input.as_bytes());
    let mut waits = 0;
    while program.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
        waits += 1;
        if waits == 300 {
            program.kill().unwrap();
            return vec!["(the program was still running after 3 seconds)".to_string()];
        }
    }
    let mut output = String::new();
    program.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    let mut lines: Vec<&str> = output.split('\n').collect();
    lines.pop(); // The last prompt has no answer.
    lines.iter().map(|line| line.rsplit(": ").next().unwrap().to_string()).collect()
}
