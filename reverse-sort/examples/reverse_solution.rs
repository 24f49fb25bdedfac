//! Line reversal from input to output, on one page. Compare it with `tests/c/reverse.c`.
//!
//! cargo run -p reverse-sort --example reverse_solution

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use common::{Lines, Outcome, Output, Source, exit_code};
use reverse_sort::reverse;

fn main() -> ExitCode {
    exit_code(run())
}

fn run() -> Result<Outcome> {
    let mut lines = Lines::new(Source::open(None)?);
    loop {
        write!(Output, "enter a line of text: ")?;
        // `text` has no newline at its end, unlike the result of `fgets`.
        if !lines.advance()? || lines.text().is_empty() {
            return Ok(Outcome::Success);
        }
        let reversed = String::from_utf8(reverse(lines.text().as_bytes()))?;
        writeln!(Output, "the reversed line is: {reversed}")?;
    }
}
