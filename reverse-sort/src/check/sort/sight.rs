//! Shows what is wrong with a program's call of `qsort`, or with its comparator.

use std::cmp::Ordering;

use anyhow::Result;
use checker::{Action, Listing, Look, Seen, Sight, Trace};
use common::{Random, counted};

use super::calls::{self, Qsort, Shape};
use super::cases::TestCase;
use super::judge::SortRubric;
use super::mistakes::MISTAKES;
use super::one_order::{in_brackets, judge_order};
use super::printed::Printed;
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

/// A comparator is quoted with its first few helpers.
const MOST_FUNCTIONS: usize = 4;

/// `None` if nothing is seen to be wrong there.
pub fn sight(
    rubric: &SortRubric,
    case: &TestCase,
    seen: &Seen,
    look: Look<TestCase>,
) -> Result<Option<Sight>> {
    let Some(watched) = look(case)? else { return Ok(None) };
    let qsorts = calls::read(&watched.observed);
    let wrong_call = qsorts.iter().find_map(|qsort| wrong_arguments(qsort, &watched.trace));
    if let Some(text) = wrong_call {
        return Ok(Some(Sight { text, ..Sight::default() }));
    }
    let Some(orders) = rubric.layout.read(&seen.stdout, &case.points) else { return Ok(None) };
    let printed = |order: Order| orders.get(order as usize).map_or(&[][..], Vec::as_slice);
    let is_wrong = |&order: &Order| judge_order(order, printed(order), &case.points).is_some();
    let Some(order) = case.orders().find(is_wrong) else { return Ok(None) };
    let Some(place) = sort_behind(order, printed(order), &qsorts, &case.points) else {
        return Ok(None);
    };
    let qsort = &qsorts[place];
    let Some(answer) = wrong_answer(order, printed(order), qsort, &case.points) else {
        return Ok(None);
    };
    let sorts_by = order_of_the_comparator(place, look)?.filter(|&other| other != order);
    let lines = comparator_lines(order, sorts_by, qsort, &watched.trace);
    let ruled_out = match sorts_by {
        Some(_) if lines.is_some() => MISTAKES.iter().map(|mistake| mistake.name).collect(),
        _ => Vec::new(),
    };
    Ok(Some(Sight { text: answer + &lines.unwrap_or_default(), ruled_out, ..Sight::default() }))
}

/// The order, if any, that agrees with every answer in one call of `qsort`. A shrunk case has too few
/// different points to tell the orders apart, so this takes a run of its own.
fn order_of_the_comparator(place: usize, look: Look<TestCase>) -> Result<Option<Order>> {
    let case = TestCase::generate(&mut Random::new(1), 50).map(|_, x, y| (x.trunc(), y.trunc()));
    let Some(seen) = look(&case)? else { return Ok(None) };
    let qsorts = calls::read(&seen.observed);
    let agrees = |order: Order| {
        let qsort = qsorts.get(place)?;
        let shape = Shape::of(&qsort.sorted, &case.points)?;
        Some(first_wrong_comparison(order, qsort, shape, &case.points).is_none())
    };
    Ok(Order::ALL.into_iter().find(|&order| agrees(order) == Some(true)))
}

/// Names the function that `qsort` was given. If that `sorts_by` another order, it is the call that
/// is quoted, and otherwise the function.
fn comparator_lines(
    order: Order,
    sorts_by: Option<Order>,
    qsort: &Qsort,
    trace: &Trace,
) -> Option<String> {
    let later = trace.during(qsort.time..usize::MAX);
    let comparator = later.first().filter(|step| step.action == Action::Enter)?;
    let calls = trace.calls_at(qsort.time);
    let name = &comparator.line.function;
    let mut listing = Listing::new(trace);
    let sentence = if let Some(other) = sorts_by {
        calls.iter().for_each(|line| listing.add(line, ""));
        format!("For {}, qsort is given {name}, which sorts by {}", order.title(), other.title())
    } else {
        let within = later.iter().take_while(|step| step.depth >= comparator.depth);
        let entered = within.filter(|step| step.action == Action::Enter);
        listing.add_around(entered.map(|step| &*step.line).take(MOST_FUNCTIONS));
        format!("That comparator is {name}, which qsort is given at {}", calls.first()?)
    };
    Some(format!("{sentence}:\n{}", listing.text()))
}

fn wrong_arguments(
    &Qsort { count, size, element, time, .. }: &Qsort,
    trace: &Trace,
) -> Option<String> {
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
    let mut listing = Listing::new(trace);
    trace.calls_at(time).iter().take(1).for_each(|line| listing.add(line, ""));
    let faults = faults.join(", and ");
    (!faults.is_empty()).then(|| format!("Your call of qsort gives {faults}.\n{}", listing.text()))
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
) -> Option<String> {
    first_wrong_comparison(order, qsort, shape_if_printed(qsort, printed, points)?, points)
}

fn first_wrong_comparison(
    order: Order,
    qsort: &Qsort,
    shape: Shape,
    points: &[Point],
) -> Option<String> {
    qsort.comparisons.iter().find_map(|comparison| {
        let first = shape.point(&comparison.first, points)?;
        let second = shape.point(&comparison.second, points)?;
        let right = order.compare(&first, &second);
        // Any answer will do for a tie.
        if right.is_eq() || comparison.answer.cmp(&0) == right {
            return None;
        }
        let (sign, earlier) =
            if right == Ordering::Less { ("negative", first) } else { ("positive", second) };
        Some(format!(
            "Your comparator for {} was given {} and {}, and returned {}. It should return a {sign} \
             number, since {} goes first.\n",
            order.title(),
            in_brackets(first),
            in_brackets(second),
            comparison.answer,
            in_brackets(earlier)
        ))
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
