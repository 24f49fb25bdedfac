//! `boggle score`

use std::fmt::Write as _;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::{Error, Result};
use common::pool::{cores, share};
use common::{END_KEY, Lines, Outcome, Output, Source, note, shortened};

use super::shared::List;
use crate::fast::score::{Scorer, tile_trie};
use crate::game::rules::Rules;
use crate::input::tray::{from_file, from_line};

#[derive(clap::Args)]
pub struct Args {
    /// The trays, one a line [default: standard input]
    file: Option<PathBuf>,
    /// The most threads to use [default: the available cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    rules: Rules,
}

/// A line's number and text.
type Line = (usize, String);

/// The output for some lines, up to the first bad one.
type Scores = (String, Option<(usize, Error)>);

pub fn run(args: &Args, list: &List) -> Result<Outcome> {
    let source = list.open_beside(args.file.as_deref())?;
    let dictionary = list.dictionary()?;
    let trie = tile_trie(&dictionary, args.rules)?;
    let example = "boggle -- deal --count 5 | boggle -- score";
    let mut lines =
        Lines::new(source.greet(&format!("trays, one a line; {END_KEY} ends"), example));
    // More threads than cores would take more memory and score no faster.
    let threads = args.threads.map_or(cores(), |threads| cores().min(threads.into()));
    let mut scorers: Vec<Scorer> =
        (0..threads).map(|_| Scorer::new(&dictionary, &trie, args.rules)).collect();

    // The first lines, to tell whether they were meant as the rows of one tray.
    let mut first: Vec<String> = Vec::new();
    let result = loop {
        let mut batch = Vec::new();
        let more = read_batch(&mut lines, &mut batch);
        first.extend(batch.iter().take(40 - first.len()).map(|(_, text)| shortened(text, 200)));
        let failure = write_scores(score_batch(&mut scorers, &batch))?;
        match (failure, more) {
            (Some((line, error)), _) => break Err(lines.error_at(line, error)),
            (None, Ok(true)) => {}
            (None, more) => break more.map(|_| Outcome::Success),
        }
    };
    if is_one_tray(&first) {
        note(
            "note: score takes one tray a line. If these are the rows of one tray, use: boggle \
                solve --file FILE",
        );
    }
    result
}

/// Writes the scores up to the first bad line, and returns that.
fn write_scores(shares: Vec<Scores>) -> Result<Option<(usize, Error)>> {
    for (text, failure) in shares {
        Output.write_all(text.as_bytes())?;
        if failure.is_some() {
            return Ok(failure);
        }
    }
    Ok(None)
}

/// Whether the lines make one square tray, of a size that people play.
fn is_one_tray(lines: &[String]) -> bool {
    let tray = from_file(Source::new("", Cursor::new(lines.join("\n"))), drop);
    lines.len() > 1 && tray.is_ok_and(|tray| tray.rows() == tray.cols() && tray.rows() <= 8)
}

/// Waits for one tray, then takes only those that have already arrived.
fn read_batch(lines: &mut Lines, batch: &mut Vec<Line>) -> Result<bool> {
    let mut more = lines.advance_past_blanks()?;
    while more {
        let text = lines.text().trim_ascii();
        if !text.is_empty() {
            batch.push((lines.number(), text.to_string()));
        }
        if !lines.is_ready() {
            break;
        }
        more = lines.advance()?;
    }
    Ok(more)
}

/// Each scorer takes a few lines at a time, so none is left idle.
fn score_batch(scorers: &mut [Scorer], batch: &[Line]) -> Vec<Scores> {
    let parts: Vec<_> = batch.chunks((batch.len() / (32 * scorers.len())).max(1)).collect();
    share(
        scorers,
        parts.len(),
        |scorer, at| score_lines(scorer, parts[at]),
        |done| done.1.is_some(),
    )
}

fn score_lines(scorer: &mut Scorer, lines: &[Line]) -> Scores {
    let mut output = String::new();
    for (number, text) in lines {
        let written = from_line(text)
            .and_then(|tray| Ok(writeln!(output, "{text} {}", scorer.score(&tray)?)?));
        if let Err(error) = written {
            return (output, Some((*number, error)));
        }
    }
    (output, None)
}
