//! The hints for a point sorter. Each is a direct test of one more run.

use anyhow::Result;
use checker::{Hint, Run, RunResult};
use common::Random;

use super::cases::{Form, TestCase};
use super::layout::{Positions, probe};
use super::one_order::{first_wrong_order, judge_order, points_in};
use super::printed::{Printed, identify};
use crate::lesson::sort::Point;
use crate::show::order::Order;

const WANTS_COUNT: Hint = Hint::new(
    "count expected first",
    "the program sorts rightly if a count of the points comes first. The exam gives none: there \
        are always exactly 20.",
);
const WANTS_COMMAS: Hint = Hint::new(
    "comma expected between x and y",
    "the program sorts rightly if a comma stands between each x and its y. The input has a space \
        there, so look at the format that you read with.",
);
const NOT_SORTED: Hint = Hint::idle(
    "order has no effect",
    "the points come out as they were read, or as in the order before, as if this sort had no \
        effect. Look at which comparison it is given, at what that returns, and at which array is printed.",
);
const WRONG_WAY_ROUND: Hint = Hint::new(
    "order the wrong way round",
    "this order comes out exactly backwards. x and the distance should increase, and y should decrease.",
);
const OTHER_DISTANCE: Hint = Hint::new(
    "another measure of distance",
    "the points come out in the order of the sum of their coordinates. For the distance, each is \
        squared before they are added.",
);
const READS_INTEGERS: Hint = Hint::new(
    "integers read",
    "whole numbers work, but no fraction comes out. Look at the coordinates' type, and at the \
        formats that read and print them.",
);
const CLOSE_POINTS: Hint = Hint::new(
    "small differences lost",
    "the same points are sorted rightly when they lie further apart. Look for where a fraction or a small \
        difference is lost.",
);

pub fn hint(
    layout: &Positions,
    case: &TestCase,
    result: &RunResult,
    run: Run<TestCase>,
) -> Result<Option<Hint>> {
    if result.was_stopped() {
        return Ok(None);
    }
    if !sorts_the_probe(Form::Plain, run)? {
        for (form, hint) in [(Form::Counted, WANTS_COUNT), (Form::WithCommas, WANTS_COMMAS)] {
            if sorts_the_probe(form, run)? {
                return Ok(Some(hint));
            }
        }
    }
    let orders = layout.read(&result.stdout, &case.points).unwrap_or_default();
    let Some((order, _)) = first_wrong_order(case, &orders) else { return Ok(None) };

    // Whole numbers that lie far apart.
    let far_apart = TestCase::generate(&mut Random::new(2), 50)
        .without_ties()
        .map(|_, x, y| (8.0 * x, 8.0 * y));
    let given = &far_apart.points;
    let output = run(&far_apart)?.stdout;
    let lists = layout.read(&output, given).unwrap_or_default();
    let list =
        |index: usize| identify(lists.get(index)?, given).filter(|list| list.len() == given.len());
    let Some(sorted) = list(order as usize) else { return Ok(None) };
    let is_sorted_by =
        |key: fn(&Point) -> f64| order == Order::Distance && sorted.is_sorted_by_key(key);
    let right = order.sort(given);
    Ok(if sorted == right {
        loses_fractions(order, points_in(order, &orders), case, layout, run)?
    } else if sorted == *given
        || (order as usize).checked_sub(1).and_then(list).as_ref() == Some(&sorted)
    {
        Some(NOT_SORTED)
    } else if sorted.iter().rev().eq(&right) {
        Some(WRONG_WAY_ROUND)
    } else {
        (is_sorted_by(|it| it.x() + it.y()) || is_sorted_by(|it| it.x().abs() + it.y().abs()))
            .then_some(OTHER_DISTANCE)
    })
}

/// Whether the program sorts by x, if its input is written in this form.
fn sorts_the_probe(form: Form, run: Run<TestCase>) -> Result<bool> {
    let case = TestCase { form, ..probe() };
    let output = run(&case)?.stdout;
    let orders = Positions::learn(&output).read(&output, &case.points).unwrap_or_default();
    Ok(orders.first().is_some_and(|by_x| judge_order(Order::X, by_x, &case.points).is_none()))
}

/// The hint for an order that is wrong here, and right for whole numbers that lie far apart.
fn loses_fractions(
    order: Order,
    printed: &[Printed],
    case: &TestCase,
    layout: &Positions,
    run: Run<TestCase>,
) -> Result<Option<Hint>> {
    if printed.is_empty() || identify(printed, &case.points).is_none() {
        let is_whole = |it: &Printed| it.x.value.fract() == 0.0 && it.y.value.fract() == 0.0;
        return Ok((case.has_fractions() && printed.iter().all(is_whole)).then_some(READS_INTEGERS));
    }
    for scale in [8.0, 4096.0] {
        let spread = case.map(|_, x, y| (scale * x, scale * y));
        let output = run(&spread)?.stdout;
        let orders = layout.read(&output, &spread.points).unwrap_or_default();
        if judge_order(order, points_in(order, &orders), &spread.points).is_none() {
            return Ok(Some(CLOSE_POINTS));
        }
    }
    Ok(None)
}
