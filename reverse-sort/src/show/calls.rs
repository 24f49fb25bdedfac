//! Shows each call that the lesson's sort makes of a comparator.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::io::{self, Write};

use common::{Output, counted};

use super::order::Order;
use super::wording::in_full;
use crate::lesson::sort::{Point, sorted, squared_distance};

/// Sorts the points, and prints each question that the sort asks, with its answer.
pub fn sorted_aloud(order: Order, points: &[Point]) -> io::Result<Vec<Point>> {
    let name = order.comparator_name();
    writeln!(Output, "Sorting with {name}(a, b):")?;
    // A comparator can neither change a variable nor return an error, so these are in cells.
    let calls = Cell::new(0);
    let printed = RefCell::new(Ok(()));
    let points = sorted(points, |a, b| {
        let answer = order.compare(a, b);
        calls.set(calls.get() + 1);
        if printed.borrow().is_ok() {
            *printed.borrow_mut() = write_call(order, *a, *b, answer);
        }
        answer
    });
    printed.into_inner()?;
    writeln!(Output, "  {} for {}", counted(calls.get(), "call"), counted(points.len(), "point"))?;
    Ok(points)
}

fn write_call(order: Order, a: Point, b: Point, answer: Ordering) -> io::Result<()> {
    let meaning = match answer {
        Ordering::Less => "negative, so a goes first",
        Ordering::Equal => "0, a tie",
        Ordering::Greater => "positive, so b goes first",
    };
    write!(Output, "  a = {}, b = {}: {meaning}", in_full(a), in_full(b))?;
    if order == Order::Distance {
        write!(Output, " (x² + y²: {})", sums(a, b, answer))?;
    }
    writeln!(Output)
}

/// What `by_distance` compared, such as `5.0 < 25.0`.
fn sums(a: Point, b: Point, answer: Ordering) -> String {
    let first = squared_distance(&a);
    let second = squared_distance(&b);
    if first.partial_cmp(&second) != Some(answer) {
        return format!("{first:?} and {second:?} are out of range, so both points were scaled");
    }
    let sign = match answer {
        Ordering::Less => "<",
        Ordering::Equal => "=",
        Ordering::Greater => ">",
    };
    format!("{first:?} {sign} {second:?}")
}
