//! What the two programs print around their answers.

use crate::lesson::sort::Point;

pub const ASK: &str = "enter a line of text: ";
pub const TELL: &str = "the reversed line is: ";

pub const DECIMALS: usize = 2;

/// A point's line of output, as `printf("  (%.2f, %.2f)")` writes it.
pub fn line(point: Point) -> String {
    line_with(DECIMALS, point)
}

pub fn line_with(decimals: usize, point: Point) -> String {
    format!("  ({:.decimals$}, {:.decimals$})", point.x(), point.y())
}

/// A point with as many digits as tell it from any other.
pub fn in_full(point: Point) -> String {
    format!("({:?}, {:?})", point.x(), point.y())
}
