//! Shows what is wrong with a program's call of `qsort`, or with its comparator.

use std::cmp::Ordering;

use anyhow::Result;
use checker::{Inspection, Run, RunResult};
use common::{Random, counted};

use super::cases::TestCase;
use super::focus::{making_of, wrong_step};
use super::layout::Positions;
use super::moves::table_of_moves;
use super::one_order::{first_wrong_order, in_brackets, points_in};
use super::printed::Printed;
use super::qsort::{self, Qsort, Shape};
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

pub fn inspect(
    layout: &Positions,
    case: &TestCase,
    result: &RunResult,
    run: Run<TestCase>,
) -> Result<Inspection> {
    let orders = layout.read(&result.stdout, &case.points).unwrap_or_default();
    let wrong = first_wrong_order(case, &orders).map(|(order, _)| order);

    let instrumented = run(case)?;
    let qsorts = qsort::read(&instrumented.harness_log);
    let making =
        |order, earlier_calls| vec![making_of(order, &orders, &result.stdout, earlier_calls)];
    if let Some((place, text)) =
        (0..).zip(&qsorts).find_map(|(place, it)| Some((place, wrong_arguments(it)?)))
    {
        let order = Order::ALL.get(place).copied().unwrap_or(Order::X);
        return Ok(Inspection { text, focus: making(order, 0), ..Inspection::default() });
    }
    let mut found = Inspection {
        focus: wrong_step(wrong, &orders, case, &result.stdout),
        ..Inspection::default()
    };
    let Some(order) = wrong else { return Ok(found) };
    let printed = points_in(order, &orders);
    if let Some(place) = sort_behind(order, printed, &qsorts, &case.points)
        && let Some(answer) = wrong_answer(order, printed, &qsorts[place], &case.points)
    {
        found.text = answer.text;
        found.focus = making(order, answer.earlier_calls);
        if let Some(other) = order_of_the_comparator(place, run)?.filter(|&other| other != order) {
            found.text += &format!("That comparator sorts by {}.\n", other.title());
        }
    } else {
        found.text = table_of_moves(order, printed, &case.points).unwrap_or_default();
    }
    Ok(found)
}

/// A call of a comparator that gave the wrong answer.
struct WrongAnswer {
    earlier_calls: usize,
    text: String,
}

/// The order, if any, that agrees with every answer in one call of `qsort`. A shrunk case has too few
/// different points to tell the orders apart, so this takes a run of its own.
fn order_of_the_comparator(place: usize, run: Run<TestCase>) -> Result<Option<Order>> {
    let case = TestCase::generate(&mut Random::new(1), 50).map(|_, x, y| (x.trunc(), y.trunc()));
    let result = run(&case)?;
    let qsorts = qsort::read(&result.harness_log);
    let agrees = |order: Order| {
        let qsort = qsorts.get(place)?;
        let shape = Shape::of(&qsort.sorted, &case.points)?;
        Some(first_wrong_comparison(order, qsort, shape, &case.points).is_none())
    };
    Ok(Order::ALL.into_iter().find(|&order| agrees(order) == Some(true)))
}

fn wrong_arguments(&Qsort { count, size, element, .. }: &Qsort) -> Option<String> {
    let mut faults = Vec::new();
    if count != EXAM_COUNT {
        faults.push(format!("a count of {count}, but there are {EXAM_COUNT} points"));
    }
    // The array may be one of numbers, two to a point. Or its address may be that of the whole.
    let fits = element <= 1
        || size == element
        || size.checked_mul(count) == Some(element)
        || size == 2 * element;
    if !fits {
        faults.push(format!("a size of {}, but each item has {element}", counted(size, "byte")));
    }
    (!faults.is_empty()).then(|| format!("Your call of qsort gives {}.\n", faults.join(", and ")))
}

/// Which of the calls of `qsort` made this order.
fn sort_behind(
    order: Order,
    printed: &[Printed],
    qsorts: &[Qsort],
    points: &[Point],
) -> Option<usize> {
    if qsorts.len() == Order::ALL.len() {
        return Some(order as usize);
    }
    only(
        (0..qsorts.len())
            .filter(|&place| shape_if_printed(&qsorts[place], printed, points).is_some()),
    )
}

fn wrong_answer(
    order: Order,
    printed: &[Printed],
    qsort: &Qsort,
    points: &[Point],
) -> Option<WrongAnswer> {
    first_wrong_comparison(order, qsort, shape_if_printed(qsort, printed, points)?, points)
}

fn first_wrong_comparison(
    order: Order,
    qsort: &Qsort,
    shape: Shape,
    points: &[Point],
) -> Option<WrongAnswer> {
    qsort.comparisons.iter().enumerate().find_map(|(earlier_calls, comparison)| {
        let first = shape.point(&comparison.first, points)?;
        let second = shape.point(&comparison.second, points)?;
        let right = order.compare(&first, &second);
        // Any answer will do for a tie.
        if right.is_eq() || comparison.answer.cmp(&0) == right {
            return None;
        }
        let (sign, earlier) =
            if right == Ordering::Less { ("negative", first) } else { ("positive", second) };
        let text = format!(
            "Your comparator for {} was given {} and {}, and returned {}. It should return a {sign} \
             number, since {} goes first.\n",
            order.title(),
            in_brackets(first),
            in_brackets(second),
            comparison.answer,
            in_brackets(earlier)
        );
        Some(WrongAnswer { earlier_calls, text })
    })
}

/// How the items hold their points, if they were printed just as this sort left them. If they were
/// not, the comparator may be right for what the program does next.
fn shape_if_printed(qsort: &Qsort, printed: &[Printed], points: &[Point]) -> Option<Shape> {
    let shape = Shape::of(&qsort.sorted, points)?;
    let is_shown = |(item, printed): (&Vec<u8>, &Printed)| {
        shape.point(item, points).is_some_and(|point| printed.shows(point))
    };
    (printed.len() == qsort.sorted.len() && qsort.sorted.iter().zip(printed).all(is_shown))
        .then_some(shape)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
