//! Shows what is wrong with a program's call of `qsort`, or with its comparator.

use std::cmp::Ordering;

use anyhow::Result;
use checker::{Look, Seen, Sight};
use common::counted;

use super::calls::{self, Qsort, Shape};
use super::cases::TestCase;
use super::judge::SortRubric;
use super::one_order::{in_brackets, judge_order};
use super::printed::Printed;
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

/// `None` if nothing is seen to be wrong there.
pub fn sight(
    rubric: &SortRubric,
    case: &TestCase,
    seen: &Seen,
    look: Look<TestCase>,
) -> Result<Option<Sight>> {
    let Some(watched) = look(case)? else { return Ok(None) };
    let qsorts = calls::read(&watched.observed);
    let text = qsorts.iter().find_map(wrong_arguments).or_else(|| {
        let orders = rubric.layout.read(&seen.stdout, &case.points)?;
        let printed = |order: Order| orders.get(order as usize).map_or(&[][..], Vec::as_slice);
        let is_wrong = |&order: &Order| judge_order(order, printed(order), &case.points).is_some();
        let order = case.orders().find(is_wrong)?;
        wrong_answer(order, printed(order), &qsorts, &case.points)
    });
    Ok(text.map(|text| Sight { text, ..Sight::default() }))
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

/// The first wrong answer in the sort that made this order.
fn wrong_answer(
    order: Order,
    printed: &[Printed],
    qsorts: &[Qsort],
    points: &[Point],
) -> Option<String> {
    let qsort = match qsorts {
        [_, _, _] => &qsorts[order as usize],
        _ => {
            only(qsorts.iter().filter(|qsort| shape_if_printed(qsort, printed, points).is_some()))?
        }
    };
    let shape = shape_if_printed(qsort, printed, points)?;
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
