//! The dictionary from input to output, on one page. Compare it with `tests/c/boggle.c`.
//!
//! It loads the word list that its last argument names, then prints 1 or 0 for each word read.
//!
//! echo cat xyz | cargo run -p boggle --example boggle_solution boggle/data/words.txt

use std::env;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use boggle::Dictionary;
use common::{Outcome, Output, Source, Tokens, exit_code};

fn main() -> ExitCode {
    exit_code(run())
}

fn run() -> Result<Outcome> {
    let path = env::args_os().skip(1).last().context("expected the path of a word list")?;
    let dictionary = read_dictionary(Path::new(&path))?;

    let mut input = Tokens::new(Source::open(None)?);
    while input.advance()? {
        let found = dictionary.contains(input.text());
        writeln!(Output, "{}", if found { 1 } else { 0 })?;
    }
    Ok(Outcome::Success)
}

fn read_dictionary(path: &Path) -> Result<Dictionary> {
    let mut file = Tokens::new(Source::open(Some(path))?);
    let mut words = Vec::new();
    while file.advance()? {
        words.push(file.text().to_string());
    }
    Ok(Dictionary::from_iter(words))
}
