//! Strands from input to output, on one page. Compare it with `tests/c/strands.c`.
//!
//! cargo run -p strands --example strands_solution < strands/samples/strands.in

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use common::{Outcome, Output, Source, Tokens, exit_code};
use strands::{Board, CellId, Grid, Node};

/// How each direction code changes the row and the column.
const DR: [isize; 8] = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC: [isize; 8] = [-1, 0, 1, -1, 1, -1, 0, 1];

fn main() -> ExitCode {
    exit_code(run())
}

fn run() -> Result<Outcome> {
    let mut input = Tokens::new(Source::open(None)?);
    let mut board = read_board(&mut input)?;
    for _ in 0..read_number(&mut input)? {
        let kind = read_number(&mut input)?;
        let cell = read_cell(&mut input, board.grid())?;
        match kind {
            1 => writeln!(Output, "{}", board.word(cell))?,
            2 => board.reverse(cell),
            3 => board.join(cell, read_cell(&mut input, board.grid())?)?,
            _ => anyhow::bail!("expected a query of type 1, 2 or 3, found {kind}"),
        }
    }
    Ok(Outcome::Success)
}

fn read_board(input: &mut Tokens) -> Result<Board> {
    let (rows, cols) = (read_number(input)?, read_number(input)?);
    let grid = Grid::new(rows, cols).context("expected 1 to 1,000 rows and columns")?;
    let mut nodes = Vec::new();
    for _ in 0..rows {
        if !input.advance()? || input.text().len() != cols {
            return Err(input.expected("a row of letters"));
        }
        for letter in input.text().bytes() {
            nodes.push(Node::alone(letter));
        }
    }
    for (node, cell) in nodes.iter_mut().zip(grid.cells()) {
        node.next = read_link(input, grid, cell)?;
    }
    for (node, cell) in nodes.iter_mut().zip(grid.cells()) {
        node.prev = read_link(input, grid, cell)?;
    }
    Ok(Board::new(grid, nodes)?)
}

/// Reads a direction code, and returns the cell that it leads to. The code -1 is no link.
fn read_link(input: &mut Tokens, grid: Grid, from: CellId) -> Result<Option<CellId>> {
    input.advance()?;
    let code: usize = match input.text().parse::<i8>() {
        Ok(-1) => return Ok(None),
        Ok(code @ 0..=7) => code as usize,
        _ => return Err(input.expected("a code from -1 to 7")),
    };
    let at = grid.position(from);
    let to = grid.cell(at.row.wrapping_add_signed(DR[code]), at.col.wrapping_add_signed(DC[code]));
    Ok(Some(to.context("a link leads off the grid")?))
}

fn read_cell(input: &mut Tokens, grid: Grid) -> Result<CellId> {
    let (row, col) = (read_number(input)?, read_number(input)?);
    grid.cell(row, col).context("a query's cell is outside the grid")
}

fn read_number(input: &mut Tokens) -> Result<usize> {
    input.advance()?;
    input.text().parse().map_err(|_| input.expected("a whole number"))
}
