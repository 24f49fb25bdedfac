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
        write!(Output, " ({})", evidence(order, a, b, answer))?;
    }
    writeln!(Output)
}

/// What the comparator compared, such as `x² + y²: 5.0 < 25.0`.
pub fn evidence(order: Order, a: Point, b: Point, answer: Ordering) -> String {
    let (name, first, second) = match order {
        Order::X => ("x", a.x(), b.x()),
        Order::Y => ("y", a.y(), b.y()),
        Order::Distance => ("x² + y²", squared_distance(&a), squared_distance(&b)),
    };
    let relation = if order == Order::Y { answer.reverse() } else { answer };
    if first.partial_cmp(&second) != Some(relation) {
        let why = "are out of range, so both points were scaled";
        return format!("{name}: {first:?} and {second:?} {why}");
    }
    let sign = match relation {
        Ordering::Less => "<",
        Ordering::Equal => "=",
        Ordering::Greater => ">",
    };
    format!("{name}: {first:?} {sign} {second:?}")
}
