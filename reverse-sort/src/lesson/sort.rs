//! One sort, three orders.
//!
//! A sort needs to know only which of two items goes first. That question is a function, the
//! *comparator*, so a new order costs a few lines and no new sort. A comparator must never
//! contradict itself, which is why a [`Point`] cannot hold NaN: NaN is neither less than, equal
//! to nor greater than anything.

use std::cmp::Ordering;

/// A point whose coordinates are finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    x: f64,
    y: f64,
}

impl Point {
    /// `None` if a coordinate is NaN or infinite.
    pub fn new(x: f64, y: f64) -> Option<Self> {
        (x.is_finite() && y.is_finite()).then_some(Self { x, y })
    }

    /// The first coordinate.
    pub fn x(self) -> f64 {
        self.x
    }

    /// The second coordinate.
    pub fn y(self) -> f64 {
        self.y
    }

    fn square(self, scale: f64) -> f64 {
        let (x, y) = (self.x * scale, self.y * scale);
        x * x + y * y
    }
}

/// A sorted copy of the items, in which ties keep their order. Costs about n log n comparisons.
pub fn sorted<T: Clone>(items: &[T], comparator: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let mut copy = items.to_vec();
    copy.sort_by(comparator);
    copy
}

/// Leftmost first.
pub fn by_increasing_x(a: &Point, b: &Point) -> Ordering {
    compare(a.x, b.x)
}

/// Highest first.
pub fn by_decreasing_y(a: &Point, b: &Point) -> Ordering {
    compare(b.y, a.y)
}

/// Nearest to the origin first. Comparing x² + y² gives that order without a square root.
pub fn by_distance(a: &Point, b: &Point) -> Ordering {
    let squares = |scale| (a.square(scale), b.square(scale));
    let (first, second) = match squares(1.0) {
        (first, second) if first.is_normal() || second.is_normal() => (first, second),
        (f64::INFINITY, _) | (_, f64::INFINITY) => squares(1.0 / RESCALE), // Overflow.
        _ => squares(RESCALE), // Underflow, or the origin.
    };
    compare(first, second)
}

/// 2⁶⁰⁰ brings squares that overflow or underflow back into range. A power of two never rounds.
const RESCALE: f64 = 4.149515568880993e180;

/// Unlike `total_cmp`, this lets 0 tie with -0.
fn compare(a: f64, b: f64) -> Ordering {
    if a < b {
        Ordering::Less
    } else if a > b {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}
