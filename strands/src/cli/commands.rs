//! The commands that read a board.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use common::{Output, Source, Style, note, save_picture};

use crate::fast::FastBoard;
use crate::input::query::{Query, refusal};
use crate::input::{Reader, Terms};
use crate::lesson::board::Board;
use crate::lesson::grid::Grid;
use crate::show::{draw, picture, trace};

#[derive(Args)]
pub struct Input {
    /// The board and its queries [default: standard input]
    file: Option<PathBuf>,
    /// Hold to the assignment's terms: 2 to 100 a side, 1 to 1,000 queries, lower case, no extra text
    #[arg(long)]
    strict: bool,
}

impl Input {
    fn open(&self, command: &str) -> Result<(Board, Reader)> {
        let source = Source::open(self.file.as_deref())?.greet(
            "a board: `rows cols`, the letters, then the next and prev tables (see --help)",
            &format!("strands -- {command}strands/samples/strands.in"),
        );
        let mut reader =
            Reader::new(source, if self.strict { Terms::STRICT } else { Terms::RELAXED });
        Ok((reader.board()?, reader))
    }
}

fn run_queries(
    grid: Grid,
    mut reader: Reader,
    action: impl FnMut(usize, Query) -> Result<()>,
) -> Result<()> {
    let count = reader.query_count()?;
    reader.each_query(grid, count, action)?;
    if let Some(warning) = reader.finish()? {
        note(warning);
    }
    Ok(())
}

/// Plain `strands`: each query is one call to the lesson.
pub fn answer(input: &Input) -> Result<()> {
    let (mut board, reader) = input.open("")?;
    let grid = board.grid();
    run_queries(grid, reader, |_, query| {
        match query {
            Query::Print(cell) => writeln!(Output, "{}", board.word(cell))?,
            Query::Reverse(cell) => board.reverse(cell),
            Query::Join(tail, head) => {
                board.join(tail, head).with_context(|| refusal(grid, tail, head))?
            }
        }
        Ok(())
    })
}

pub fn answer_fast(input: &Input) -> Result<()> {
    let (board, reader) = input.open("")?;
    let (grid, mut board) = (board.grid(), FastBoard::new(&board));
    run_queries(grid, reader, |_, query| {
        match query {
            Query::Print(cell) => {
                Output.write_all(board.word(cell))?;
                Output.write_all(b"\n")?;
            }
            Query::Reverse(cell) => board.reverse(cell),
            Query::Join(tail, head) => {
                board.join(tail, head).with_context(|| refusal(grid, tail, head))?
            }
        }
        Ok(())
    })
}

pub fn trace(input: &Input) -> Result<()> {
    let (mut board, reader) = input.open("trace ")?;
    let style = Style::of_output();
    run_queries(board.grid(), reader, |number, query| {
        trace::trace(&mut board, number, query, style)
    })
}

pub fn show(input: &Input, after: usize, svg: Option<PathBuf>) -> Result<()> {
    let (mut board, mut reader) = input.open("show ")?;
    if after > 0 {
        let count = reader.optional_query_count()?.unwrap_or(0);
        ensure!(after <= count, "--after {after} is past the last query: the input has {count}");
        reader.each_query(board.grid(), after, |_, query| query.apply(&mut board))?;
    }
    if let Some(path) = svg {
        save_picture(&path, &picture::picture(&board)?, input.file.as_deref())?;
    }
    Output.write_all(draw::draw(&board, Style::of_output()).as_bytes())?;
    if draw::width(&board) > 80 && io::stdout().is_terminal() {
        note("note: if these rows wrap, pipe them into `less -S`");
    }
    Ok(())
}
