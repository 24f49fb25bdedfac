//! `trace` in front of a class: the board comes from a file, and the queries from the keyboard.

use std::io::{self, Write};

use anyhow::Result;
use common::{END_KEY, Lines, Output, Source, Style, note, prompt};

use crate::input::query::Query;
use crate::input::typed::{FORMS, typed_query};
use crate::lesson::board::Board;
use crate::show::colours::Colours;
use crate::show::draw::with_arrows;

/// Hands each typed query to `trace`, with its number, until the input ends.
pub fn ask_for_queries(
    board: &mut Board,
    mut trace: impl FnMut(&mut Board, usize, Query) -> Result<()>,
) -> Result<()> {
    let mut colours = Colours::new(board);
    write_board(board, &colours)?;
    note(format_args!("Type {FORMS}. {END_KEY} ends."));

    let mut lines = Lines::new(Source::open(None)?);
    let mut number = 1;
    loop {
        prompt(format_args!("query {number}: "));
        if !lines.advance()? {
            note("");
            return Ok(());
        }
        if lines.text().trim().is_empty() {
            continue;
        }
        let traced = typed_query(board.grid(), lines.text())
            .and_then(|query| trace(board, number, query).map(|()| query));
        match traced {
            Ok(Query::Print(_)) => number += 1,
            Ok(change) => {
                number += 1;
                colours.follow(board, change);
                writeln!(Output)?;
                write_board(board, &colours)?;
            }
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => note(format_args!("error: {error:#}")),
        }
    }
}

fn write_board(board: &Board, colours: &Colours) -> io::Result<()> {
    writeln!(Output, "{}", with_arrows(board, colours, Style::of_output()))
}
