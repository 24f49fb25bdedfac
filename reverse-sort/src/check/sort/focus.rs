//! The parts of a sorter's run, for a report to focus on.

use checker::Focus;

use super::cases::TestCase;
use super::one_order::points_in;
use super::printed::{Printed, numbers};
use crate::input::EXAM_COUNT;
use crate::show::order::Order;

pub const MAIN: Focus = Focus::Call { function: "main", earlier_calls: 0 };

/// The steps that may have gone wrong, the likeliest first. `wrong` is the first wrong one of the `orders`.
pub fn likeliest_steps(
    wrong: Option<Order>,
    orders: &[Vec<Printed>],
    case: &TestCase,
    output: &str,
) -> Vec<Focus> {
    let numbers = numbers(output);
    let last_number = numbers.last().map_or(0, |number| number.start);
    let reading = Focus::Input(0..1);
    let making = wrong.map_or(Focus::Output(0..usize::MAX), |it| making_of(it, orders, output));
    let printing = Focus::Output(last_number..last_number);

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
        vec![reading, printing, making]
    } else if lengths.iter().all(|&length| length + 1 == EXAM_COUNT) {
        vec![printing, reading, making]
    } else {
        vec![making, reading]
    }
}

/// The part of a run from the last point of the order before to the last of this one.
pub fn making_of(order: Order, orders: &[Vec<Printed>], output: &str) -> Focus {
    let last_line_of = |index: usize| {
        let last = orders.get(index)?.last()?.y.start;
        Some(output[last..].find('\n').map_or(output.len(), |end| last + end + 1))
    };
    let start = (order as usize).checked_sub(1).and_then(last_line_of).unwrap_or(0);
    Focus::Output(start..last_line_of(order as usize).unwrap_or(usize::MAX))
}
