//! Judges the points that a program printed for one order.

use checker::Mismatch;

use super::cases::TestCase;
use super::printed::{Printed, identify, identify_if};
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

/// The points of one of the `orders` that were printed. There are none if it is missing.
pub fn points_in<'a>(order: Order, orders: &'a [Vec<Printed<'a>>]) -> &'a [Printed<'a>] {
    orders.get(order as usize).map_or(&[], Vec::as_slice)
}

/// The first of the case's orders that is wrong, and what is wrong with it.
pub fn first_wrong_order(case: &TestCase, orders: &[Vec<Printed>]) -> Option<(Order, Mismatch)> {
    let judged = |order| Some((order, judge_order(order, points_in(order, orders), &case.points)?));
    case.orders().find_map(judged)
}

/// The first thing wrong with one order.
pub fn judge_order(order: Order, printed: &[Printed], points: &[Point]) -> Option<Mismatch> {
    let title = order.title();
    if printed.is_empty() {
        let sentence =
            format!("{title} is missing: we found no such list in what the program printed.");
        return Some(Mismatch::saying(sentence));
    }
    if printed.len() != EXAM_COUNT {
        return Some(Mismatch::saying(format!(
            "{title} is missing points: we could read only {} of the {EXAM_COUNT}.{}",
            printed.len(),
            lost_point(printed, points)
        )));
    }
    let sorted = order.sort(points);
    if identify_if(printed, points, |place, point| order.ties(point, &sorted[place])).is_some() {
        return None;
    }
    let Some(meant) = identify(printed, points) else {
        let place = first_stray(printed, points)?;
        let Printed { x, y } = printed[place];
        let is_given = points.iter().any(|&point| printed[place].shows(point));
        let what = if is_given { "comes more often than it was given" } else { "was never given" };
        return Some(Mismatch::saying(format!(
            "The points have changed. Point {} of {title} is ({}, {}), which {what}.{}",
            place + 1,
            x.text,
            y.text,
            lost_point(printed, points)
        )));
    };
    let place = meant.windows(2).position(|pair| order.compare(&pair[0], &pair[1]).is_gt())?;
    let first = in_brackets(meant[place]);
    let second = in_brackets(meant[place + 1]);
    let question = format!("points {} and {} of {title}", place + 1, place + 2);
    Some(Mismatch::new(
        question,
        format!("{second} before {first}"),
        Some(format!("{first} before {second}")),
    ))
}

/// A sentence about a point that was given and is not printed, if there is one.
fn lost_point(printed: &[Printed], points: &[Point]) -> String {
    let lost = points.iter().find(|&&point| !printed.iter().any(|it| it.shows(point)));
    lost.map_or(String::new(), |&point| format!(" {} is lost.", in_brackets(point)))
}

/// The place of a printed point that was never given, or else of one that comes once too often.
fn first_stray(printed: &[Printed], points: &[Point]) -> Option<usize> {
    let never_given = printed.iter().position(|it| !points.iter().any(|&point| it.shows(point)));
    never_given.or_else(|| {
        (0..printed.len()).find(|&place| identify(&printed[..=place], points).is_none())
    })
}

pub fn in_brackets(point: Point) -> String {
    format!("({}, {})", point.x(), point.y())
}
