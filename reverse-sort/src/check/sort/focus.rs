//! The parts of a sorter's run, for a report to focus on.

use checker::{Case, Focus, NamedCall};

use super::cases::TestCase;
use super::one_order::points_in;
use super::printed::{Printed, numbers};
use crate::input::EXAM_COUNT;
use crate::show::order::Order;

const MAIN: Focus = Focus::CallAlone(NamedCall::first("main"));

/// The step that went wrong. `wrong` is the first wrong one of the `orders`.
pub fn wrong_step(
    wrong: Option<Order>,
    orders: &[Vec<Printed>],
    case: &TestCase,
    output: &str,
) -> Vec<Focus> {
    let numbers = numbers(output);
    let last_number = numbers.last().map_or(0, |number| number.start);
    let first_point = case.input().find('\n').unwrap_or(0);
    let reading = Focus::Reading(0..first_point);
    let printing = Focus::Printing(last_number..last_number);

    // A number that is misread or misprinted is lost from every order alike, but each sort loses others.
    let coordinates = case.points.iter().flat_map(|point| [point.x(), point.y()]);
    let times_printed = |value: f64| numbers.iter().filter(|it| it.shows(value)).count();
    let times: Vec<usize> = coordinates.filter(|&it| it != 0.0).map(times_printed).collect();
    let is_lost_alike = times.contains(&0) && times.iter().all(|it| it % Order::ALL.len() == 0);

    let lengths = Order::ALL.map(|order| points_in(order, orders).len());
    let is_one_missing = lengths.contains(&0) && times.iter().all(|&it| it < Order::ALL.len());
    if is_one_missing {
        vec![MAIN]
    } else if is_lost_alike {
        vec![reading, printing]
    } else if lengths.iter().all(|&length| length + 1 == EXAM_COUNT) {
        vec![printing]
    } else {
        // Where we cannot tell the orders apart, the first one shows as much as any.
        let first_x = numbers.iter().find(|it| case.points.iter().any(|point| it.shows(point.x())));
        let of_the_first = Focus::Preparing {
            output: 0..first_x.map_or(usize::MAX, |it| it.start),
            earlier_calls: 0,
        };
        vec![wrong.map_or(of_the_first, |order| making_of(order, orders, output, 0))]
    }
}

/// The part of a run from the last point of the order before to the first of this one. Of a comparator's
/// calls there, `earlier_calls` come before the one to show.
pub fn making_of(
    order: Order,
    orders: &[Vec<Printed>],
    output: &str,
    earlier_calls: usize,
) -> Focus {
    let end_of = |index: usize| {
        let last = orders.get(index)?.last()?.y.start;
        Some(output[last..].find('\n').map_or(output.len(), |end| last + end + 1))
    };
    let start = (order as usize).checked_sub(1).and_then(end_of).unwrap_or(0);
    let end = points_in(order, orders).first().map_or(usize::MAX, |point| point.x.start);
    Focus::Preparing { output: start..end, earlier_calls }
}
