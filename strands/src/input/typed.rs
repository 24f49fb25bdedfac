//! A query that is typed at a prompt. It has a line to itself, so a short one is refused at once.

use anyhow::{Result, bail};
use common::quote;

use super::query::{Query, cell_at};
use crate::lesson::grid::Grid;

pub const FORMS: &str = "1 r c (print), 2 r c (reverse) or 3 r1 c1 r2 c2 (join)";

pub fn typed_query(grid: Grid, line: &str) -> Result<Query> {
    let numbers: Result<Vec<i64>, _> = line.split_whitespace().map(str::parse).collect();
    let cell = |row, col| cell_at(grid, row, col);
    Ok(match numbers.as_deref() {
        Ok(&[1, row, col]) => Query::Print(cell(row, col)?),
        Ok(&[2, row, col]) => Query::Reverse(cell(row, col)?),
        Ok(&[3, r1, c1, r2, c2]) => Query::Join(cell(r1, c1)?, cell(r2, c2)?),
        _ => bail!("expected {FORMS}, found {}", quote(line)),
    })
}
