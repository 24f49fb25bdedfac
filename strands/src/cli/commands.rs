//! The commands that read a board.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use common::save::save_picture;
use common::{Output, Source, Style, note};

use super::frames::{self, Frames};
use super::live::ask_for_queries;
use crate::fast::FastBoard;
use crate::input::query::{Query, refusal};
use crate::input::{Reader, Terms};
use crate::lesson::board::Board;
use crate::lesson::grid::Grid;
use crate::show::colours::Colours;
use crate::show::trace::Tracer;
use crate::show::{draw, picture};

/// Following the colours costs a word's length at each join, so a larger board is coloured afresh.
const MOST_FOLLOWED_CELLS: usize = 2500;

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
    count: usize,
    action: impl FnMut(usize, Query) -> Result<()>,
) -> Result<()> {
    reader.each_query(grid, count, action)?;
    if let Some(warning) = reader.finish()? {
        note(warning);
    }
    Ok(())
}

/// Plain `strands`. Past the assignment's own limits, one long word could keep the lesson busy for minutes.
pub fn answer(input: &Input, wants_speed: bool) -> Result<()> {
    let (board, mut reader) = input.open("")?;
    let count = reader.query_count()?;
    if wants_speed || Terms::STRICT.are_exceeded_by(board.grid(), count) {
        answer_fast(&board, reader, count)
    } else {
        answer_by_the_lesson(board, reader, count)
    }
}

/// Each query is one call to the lesson.
fn answer_by_the_lesson(mut board: Board, reader: Reader, count: usize) -> Result<()> {
    let grid = board.grid();
    run_queries(grid, reader, count, |_, query| {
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

fn answer_fast(board: &Board, reader: Reader, count: usize) -> Result<()> {
    let grid = board.grid();
    let mut board = FastBoard::new(board);
    run_queries(grid, reader, count, |_, query| {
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

pub fn trace(input: &Input, folder: Option<&Path>, shows_steps: bool) -> Result<()> {
    let (mut board, mut reader) = input.open("trace ")?;
    let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let can_ask = at_terminal && !reader.is_typed() && !input.strict;
    let count = if can_ask { reader.optional_query_count()? } else { Some(reader.query_count()?) };

    let tracer = Tracer { style: Style::of_output(), shows_steps };
    let mut frames = folder
        .map(|folder| Frames::create(folder, input.file.as_deref(), shows_steps, &board))
        .transpose()?;
    let mut trace = |board: &mut Board, number, query| match &mut frames {
        Some(frames) if number <= frames::MOST_QUERIES => {
            let before = board.clone();
            tracer.trace(board, number, query)?;
            Ok(frames.draw(query, &before, board)?)
        }
        _ => tracer.trace(board, number, query),
    };
    let traced = match count {
        Some(count) => {
            let grid = board.grid();
            run_queries(grid, reader, count, |number, query| trace(&mut board, number, query))
        }
        None => ask_for_queries(&mut board, trace),
    };
    let Some(frames) = frames else { return traced };
    // An input that is refused before its first frame leaves the earlier frames alone.
    if traced.is_ok() || !frames.is_empty() {
        frames.remove_stale()?;
    }
    traced?;
    frames.say_what_was_written();
    Ok(())
}

pub fn show(input: &Input, after: usize, svg: Option<PathBuf>, is_blank: bool) -> Result<()> {
    let (mut board, mut reader) = input.open("show ")?;
    let mut colours = (board.grid().area() <= MOST_FOLLOWED_CELLS).then(|| Colours::new(&board));
    if after > 0 {
        let count = reader.optional_query_count()?.unwrap_or(0);
        ensure!(after <= count, "--after {after} is past the last query: the input has {count}");
        reader.each_query(board.grid(), after, |_, query| {
            query.apply(&mut board)?;
            colours.iter_mut().for_each(|colours| colours.follow(&board, query));
            Ok(())
        })?;
    }
    let colours = (!is_blank).then(|| colours.unwrap_or_else(|| Colours::new(&board)));
    if let Some(path) = svg {
        save_picture(&path, &picture::picture(&board, colours.as_ref())?, input.file.as_deref())?;
    }
    let Some(colours) = colours else {
        return Ok(Output.write_all(draw::letters(&board).as_bytes())?);
    };
    Output.write_all(draw::draw(&board, &colours, Style::of_output()).as_bytes())?;
    if draw::width(&board) > 80 && io::stdout().is_terminal() {
        note("note: if these rows wrap, pipe them into `less -S`");
    }
    Ok(())
}
