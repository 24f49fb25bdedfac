//! Helps the tests to say what went wrong. You need not read it or change it.

use std::fmt::Debug;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

/// Calls the function, and fails the test unless it returns what is expected. `input` says what it is given.
#[track_caller]
pub fn expect<T: PartialEq + Debug>(input: &str, expected: T, function: impl FnOnce() -> T) {
    let start = format!("for:      {input}\nexpected: {expected:?}");
    let _watch = watch(start.clone());
    match catch_unwind(AssertUnwindSafe(function)) {
        Ok(result) => assert!(result == expected, "{start}\nbut got:  {result:?}"),
        Err(_) => panic!("{start}\nbut it panicked, at the line that is named above"),
    }
}

/// Ends all the tests, unless what it returns is dropped within five seconds. It counts short waits, so that
/// time spent stopped in a debugger counts for little.
fn watch(start: String) -> mpsc::Sender<()> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let wait = || receiver.recv_timeout(Duration::from_millis(10));
        if (0..500).all(|_| wait() == Err(RecvTimeoutError::Timeout)) {
            let ending = "but it was still running after 5 seconds, so the tests stop here";
            let _ = writeln!(io::stderr(), "\n{start}\n{ending}");
            process::exit(101);
        }
    });
    sender
}

/// Every text of these characters up to some length, the shortest first.
#[allow(dead_code)] // Not every exercise's tests need it.
pub fn texts(characters: &str, longest: usize) -> Vec<String> {
    let mut all = vec![String::new()];
    let mut extended = 0;
    while all[extended].chars().count() < longest {
        for character in characters.chars() {
            all.push(format!("{}{character}", all[extended]));
        }
        extended += 1;
    }
    all
}
