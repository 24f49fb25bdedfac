//! `strands make`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use common::{Lines, Output, Random, Source, quote};

use super::within;
use crate::input::Terms;
use crate::make::make;
use crate::make::shape::shape;

/// Far more than any board holds, so that a list that is too long is still counted.
const MOST_LETTERS: usize = 10_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// The words, of a to z
    #[arg(value_name = "WORD", required_unless_present = "file")]
    words: Vec<String>,
    /// Read the words from a file
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    file: Option<PathBuf>,
    /// Picks the layout
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// From 2 to 100 [default: near a square]
    #[arg(long, value_parser = within(Terms::STRICT.sides))]
    rows: Option<usize>,
    /// From 2 to 100 [default: near a square]
    #[arg(long, value_parser = within(Terms::STRICT.sides))]
    cols: Option<usize>,
    /// Ask 1 to 1,000 queries of all three kinds [default: print each word]
    #[arg(long, value_parser = within(Terms::STRICT.queries))]
    queries: Option<usize>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut words = Vec::new();
    args.words.iter().try_for_each(|text| add_words(text, &mut words))?;
    if let Some(path) = &args.file {
        let mut lines = Lines::new(Source::open(Some(path))?);
        while lines.advance_past_blanks()? {
            ensure!(
                lines.bytes_read() <= MOST_LETTERS,
                lines.error("expected at most 10,000 letters, found millions")
            );
            let text = lines.text().split('#').next().unwrap_or("");
            add_words(text, &mut words).map_err(|error| lines.error(error))?;
        }
    }
    let grid = shape(words.iter().map(String::len).sum(), args.rows, args.cols)?;
    let puzzle = make(&words, grid, args.queries, &mut Random::new(args.seed));
    Ok(Output.write_all(puzzle.text().as_bytes())?)
}

fn add_words(text: &str, words: &mut Vec<String>) -> Result<()> {
    for word in text.split([' ', '\t', '\n', ',', ';', '"']).filter(|word| !word.is_empty()) {
        ensure!(
            word.bytes().all(|byte| byte.is_ascii_alphabetic()),
            "expected a word of a to z, found {}",
            quote(word)
        );
        words.push(word.to_ascii_lowercase());
    }
    Ok(())
}
