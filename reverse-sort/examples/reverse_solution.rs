//! Reads lines, and prints each one backwards, until an empty line.
//! This is reverse.c in Rust, function for function.

use std::io::{self, Write};

fn fail(problem: &str) -> ! {
    eprintln!("error: {problem}");
    std::process::exit(2)
}

/// Returns true if it read a line, and false if the input has ended. A `Vec` grows as needed, so
/// no line is too long.
fn read_line(line: &mut Vec<char>) -> bool {
    print!("enter a line of text: ");
    // Without a newline, the prompt might not be shown yet.
    if io::stdout().flush().is_err() {
        fail("cannot write the prompt");
    }
    // Step 1a: Read a whole line with io::stdin().read_line, and take its newline off.
    let mut text = String::new();
    let Ok(bytes) = io::stdin().read_line(&mut text) else { fail("expected text") };
    *line = text.trim_end_matches(['\r', '\n']).chars().collect();
    bytes > 0
}

/// `pub` lets the tests call it.
pub fn reverse(line: &mut [char]) {
    // Step 1b: Put the characters in the opposite order, within the same array.
    let length = line.len();
    for i in 0..length / 2 {
        line.swap(i, length - 1 - i); // Going past the middle would swap them back.
    }
}

fn answer(line: &mut [char]) {
    reverse(line);
    let text: String = line.iter().collect();
    println!("the reversed line is: {text}");
}

/// An empty line ends the program.
pub fn is_empty(line: &[char]) -> bool {
    // Step 3: Return true if the line has no characters. A line of spaces is not empty.
    line.is_empty()
}

fn main() {
    let mut line = Vec::new();
    // Step 2: Answer one line after another.
    while read_line(&mut line) && !is_empty(&line) {
        answer(&mut line);
    }
}
