//! Reads 20 points, and prints them in three orders.
//! This is sort.c in Rust.

use std::cmp::Ordering;
use std::io;
use std::str::SplitWhitespace as Input; // Hands out the input's words one by one.

const COUNT: usize = 20;

/// `pub` lets the tests use it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// How far it is to the right of the origin.
    pub x: f64,
    /// How far it is above it.
    pub y: f64,
}

/// What a sort asks of two points. The answer is `Less` if a goes first, `Greater` if b goes
/// first, and `Equal` if they tie.
pub type Comparator = fn(a: &Point, b: &Point) -> Ordering;

/// `parse` also takes "nan" for a number, which no order fits.
fn read_number(input: &mut Input) -> f64 {
    match input.next().unwrap_or("").parse::<f64>() {
        Ok(value) if value.is_finite() => value,
        _ => {
            eprintln!("error: expected {COUNT} points, each as two numbers");
            std::process::exit(2)
        }
    }
}

/// Neither number is NaN.
pub fn compare(a: f64, b: f64) -> Ordering {
    // Step 1a: Return Less if a is less than b, Greater if it is more, or Equal.
    if a < b {
        Ordering::Less
    } else if a > b {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}

/// The first order.
pub fn by_increasing_x(a: &Point, b: &Point) -> Ordering {
    // Step 1b: Compare two points, so that the leftmost goes first.
    compare(a.x, b.x)
}

/// The second order.
pub fn by_decreasing_y(a: &Point, b: &Point) -> Ordering {
    // Step 2: Compare two points, so that the highest goes first.
    compare(b.y, a.y) // Exchanging the two reverses the order.
}

/// The third order.
pub fn by_distance(a: &Point, b: &Point) -> Ordering {
    // Step 3: Compare two points, so that the nearest to (0, 0) goes first.
    compare(a.x * a.x + a.y * a.y, b.x * b.x + b.y * b.y) // The smaller sum has the smaller root.
}

/// Each order starts from a fresh copy, so that an earlier order cannot affect its ties.
pub fn sorted(points: &[Point], order: Comparator) -> Vec<Point> {
    let mut copy = points.to_vec();
    // Step 1c: Sort the copy with sort_by, in the given order.
    copy.sort_by(order);

    copy
}

fn print_sorted(heading: &str, points: &[Point], order: Comparator) {
    println!("{heading}");
    for point in sorted(points, order) {
        println!("  ({:.2}, {:.2})", point.x, point.y);
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap_or_default();
    let input = &mut text.split_whitespace();
    let mut points = Vec::new();
    for _ in 0..COUNT {
        points.push(Point { x: read_number(input), y: read_number(input) });
    }
    print_sorted("(i) Increasing x:", &points, by_increasing_x);
    print_sorted("(ii) Decreasing y:", &points, by_decreasing_y);
    print_sorted("(iii) Increasing distance from origin:", &points, by_distance);
}
