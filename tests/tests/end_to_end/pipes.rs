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

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let shell = Shell::new();
    for (script, input, answer) in [
        ("strands", "1 1 a -1 -1 2\n1 0 0\n", "a\n"),
        ("boggle lookup", "cat\r", "cat: found\n"),
        ("boggle score", "xxxx\n\n", "xxxx 0\n"),
        ("boggle --tray x", "an\n", "+---+\n| X |\n+---+\nan: too short\n"),
        ("reverse-sort reverse", "", "enter a line of text: "),
        ("reverse-sort reverse --plain", "ab\n", "ba\n"),
    ] {
        let mut command = shell.command(script);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        let (mut stdout, (sender, receiver)) = (child.stdout.take().unwrap(), channel());
        thread::spawn(move || {
            let mut printed = vec![0; answer.len()];
            sender.send(stdout.read_exact(&mut printed).map(|()| printed))
        });
        // Not a test of speed: an answer that is held back never comes at all.
        let printed = receiver.recv_timeout(Duration::from_secs(60)).expect(script);
        assert_eq!(printed.unwrap(), answer.as_bytes(), "{script}");
        child.wait().unwrap();
    }
}
