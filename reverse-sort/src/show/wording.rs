//! What the two programs print around their answers.

use crate::lesson::sort::Point;

pub const ASK: &str = "enter a line of text: ";
pub const TELL: &str = "the reversed line is: ";

/// A point's line of output, as `printf("  (%.2f, %.2f)")` writes it.
pub fn line(point: Point) -> String {
    format!("  ({:.2}, {:.2})", point.x(), point.y())
}
