//! One sort, three orders.
//!
//! A sort needs to know only which of two items goes first. That question is a function, the
//! *comparator*, so a new order costs a few lines and no new sort. A comparator must never
//! contradict itself, which is why a [`Point`] cannot hold NaN: NaN is neither less than, equal
//! to nor greater than anything.

use std::cmp::Ordering;

use super::extremes::{are_out_of_range, rescaled_squares};

/// A point whose coordinates are finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    x: f64,
    y: f64,
}

impl Point {
    /// `None` if a coordinate is NaN or infinite.
    ///
    /// ```
    /// use reverse_sort::Point;
    ///
    /// let point = Point::new(3.0, 4.0).unwrap();
    /// assert_eq!(point.x() + point.y(), 7.0);
    /// assert!(Point::new(f64::NAN, 4.0).is_none());
    /// ```
    pub fn new(x: f64, y: f64) -> Option<Self> {
        if x.is_finite() && y.is_finite() { Some(Self { x, y }) } else { None }
    }

    /// The first coordinate.
    pub fn x(self) -> f64 {
        self.x
    }

    /// The second coordinate.
    pub fn y(self) -> f64 {
        self.y
    }
}

/// A sorted copy of the items, in which ties keep their order. Costs about n log n comparisons.
///
/// `T` stands for any type of item, as `void *` does in `qsort`.
///
/// ```
/// let words = reverse_sort::sorted(&["three", "two", "one"], |a, b| a.len().cmp(&b.len()));
/// assert_eq!(words, ["two", "one", "three"]);
/// ```
pub fn sorted<T: Clone>(items: &[T], comparator: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let mut copy = items.to_vec();
    copy.sort_by(comparator);
    copy
}

/// Leftmost first.
///
/// ```
/// use reverse_sort::{Point, by_increasing_x};
///
/// let left = Point::new(0.25, 9.0).unwrap();
/// let right = Point::new(0.5, 1.0).unwrap();
/// assert_eq!(by_increasing_x(&left, &right), std::cmp::Ordering::Less);
/// ```
pub fn by_increasing_x(a: &Point, b: &Point) -> Ordering {
    compare(a.x, b.x)
}

/// Highest first.
///
/// ```
/// use reverse_sort::{Point, by_decreasing_y};
///
/// let high = Point::new(0.0, 2.0).unwrap();
/// let low = Point::new(0.0, -3.0).unwrap();
/// assert_eq!(by_decreasing_y(&high, &low), std::cmp::Ordering::Less);
/// ```
pub fn by_decreasing_y(a: &Point, b: &Point) -> Ordering {
    compare(b.y, a.y)
}

/// Nearest to the origin first. Comparing x² + y² gives that order without a square root.
///
/// ```
/// use reverse_sort::{Point, by_distance};
///
/// let near = Point::new(3.0, 3.0).unwrap();
/// let far = Point::new(-5.0, 0.0).unwrap();
/// assert_eq!(by_distance(&near, &far), std::cmp::Ordering::Less);
/// ```
pub fn by_distance(a: &Point, b: &Point) -> Ordering {
    let mut first = squared_distance(a);
    let mut second = squared_distance(b);
    // For coordinates such as 1e200 and 2e200, both squares would be infinite, and so seem to tie. Ordinary
    // points never come here.
    if are_out_of_range(first, second) {
        (first, second) = rescaled_squares([a.x, a.y, b.x, b.y]);
    }
    compare(first, second)
}

/// x² + y².
pub(crate) fn squared_distance(point: &Point) -> f64 {
    point.x * point.x + point.y * point.y
}

/// `Less`, `Greater` and `Equal` are C's negative, positive and 0.
fn compare(a: f64, b: f64) -> Ordering {
    if a < b {
        Ordering::Less
    } else if a > b {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}
