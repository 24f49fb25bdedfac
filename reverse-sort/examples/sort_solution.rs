//! Point sorting from input to output, on one page. Compare it with `tests/c/points.c`.
//!
//! cargo run -p reverse-sort --example sort_solution < reverse-sort/samples/points.txt

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use common::{Outcome, Output, Source, Tokens, exit_code};
use reverse_sort::{Point, by_decreasing_y, by_distance, by_increasing_x, sorted};

fn main() -> ExitCode {
    exit_code(run())
}

fn run() -> Result<Outcome> {
    let mut input = Tokens::new(Source::open(None)?);
    let mut points = Vec::new();
    for _ in 0..20 {
        let (x, y) = (read_number(&mut input)?, read_number(&mut input)?);
        points.push(Point::new(x, y).context("expected finite numbers")?);
    }
    print("(i) Increasing x:", &sorted(&points, by_increasing_x))?;
    print("(ii) Decreasing y:", &sorted(&points, by_decreasing_y))?;
    print("(iii) Increasing distance from origin:", &sorted(&points, by_distance))?;
    Ok(Outcome::Success)
}

fn read_number(input: &mut Tokens) -> Result<f64> {
    input.advance()?;
    input.text().parse().map_err(|_| input.expected("a number"))
}

fn print(heading: &str, points: &[Point]) -> Result<()> {
    writeln!(Output, "{heading}")?;
    for point in points {
        writeln!(Output, "  ({:.2}, {:.2})", point.x(), point.y())?;
    }
    Ok(())
}
