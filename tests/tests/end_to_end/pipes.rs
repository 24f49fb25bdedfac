//! Pipes that stay open, pipes that close, and writes that fail.

use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;
use std::{io, thread};

use crate::shell::Shell;

const COMMANDS: [&str; 10] = [
    "strands strands/samples/strands.in",
    "strands trace strands/samples/strands.in",
    "strands generate",
    "boggle dict",
    "boggle deal --count 100000000000",
    "boggle play boggle/samples/guesses.txt",
    "boggle solve --file boggle/samples/tray.txt",
    "reverse-sort reverse reverse-sort/samples/lines.txt",
    "reverse-sort sort --trace reverse-sort/samples/points.txt",
    "reverse-sort sort reverse-sort/samples/points.txt",
];

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    for script in COMMANDS {
        let (_, writer) = io::pipe().unwrap();
        let output = shell.command(script).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{script}: {output:?}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_failed_write_is_an_error() {
    for script in COMMANDS {
        Shell::new().expect(&format!("{script} > /dev/full"), 2, "error: cannot write the output");
    }
}

/// Feeds a command a byte at a time, and awaits the answer with the pipe still open.
fn assert_answers(script: &str, input: &[u8], answer: &'static str, ending: Ending) {
    let shell = Shell::new();
    let mut command = shell.command(script);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    for byte in input {
        child.stdin.as_ref().unwrap().write_all(&[*byte]).unwrap();
        thread::sleep(Duration::from_millis(5));
    }
    let (stdout, (sender, receiver)) = (child.stdout.take().unwrap(), channel());
    let most = if ending == Ending::ByItself { u64::MAX } else { answer.len() as u64 };
    thread::spawn(move || sender.send(io::read_to_string(stdout.take(most))));
    // Not a test of speed: an answer that is held back never comes at all.
    let printed = receiver.recv_timeout(Duration::from_secs(60)).expect(script).unwrap();
    assert!(printed.starts_with(answer), "{script}: {printed}");
    child.wait().unwrap();
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    ByItself,
    WithItsInput,
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    for (script, input, answer) in [
        ("strands", &b"1 1 a -1 -1 2\n1 0 0\n"[..], "a\n"),
        ("boggle lookup", b"cat\r", "cat: found\n"),
        ("boggle lookup", b"z\r", "z: "),
        ("boggle score", b"xxxx\n\n", "xxxx 0\n"),
        ("boggle score", b"x\n", "x 0\n"),
        ("boggle --tray x", b"a\n", "+---+\n| X |\n+---+\na: too short\n"),
        ("reverse-sort reverse", b"", "enter a line of text: "),
        ("reverse-sort reverse --plain", b"ab\n", "ba\n"),
        ("reverse-sort reverse --plain", b"a\n", "a\n"),
        ("reverse-sort reverse --plain", b"\n\nab\n", "\n\nba\n"),
        ("reverse-sort reverse --plain", b"\xef\xbb\xbfa\n", "a\n"),
        ("reverse-sort reverse --plain", b"\xff\xfea\0b\0\n\0", "ba\n"),
    ] {
        assert_answers(script, input, answer, Ending::WithItsInput);
    }
}

#[test]
fn an_empty_first_line_ends_reverse_and_the_game() {
    assert_answers("reverse-sort reverse", b"\n", "enter a line of text: ", Ending::ByItself);
    assert_answers("boggle --tray x", b"\n", "+---+\n| X |\n+---+\n", Ending::ByItself);
}
