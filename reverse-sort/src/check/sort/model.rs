//! Whether some mistakes account for what a point sorter did.

use common::check::{MemoryError, Seen};

use super::cases::{Form, TestCase};
use super::judge::{SortRubric, judge_order};
use super::layout::{Printed, identify};
use super::mistakes::Model::{self, *};
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

type Key = fn(f64, f64) -> f64;

/// What students write for the distance.
const OTHER_DISTANCES: [Key; 11] = [
    |x, y| x.abs() + y.abs(),
    |x, y| x + y,
    |x, y| (x + y).abs(),
    |x, y| (x - y).abs(),
    |x, y| x.abs().max(y.abs()),
    |x, y| x * x + y,
    |x, y| x + y * y,
    |x, y| x.abs() + y * y,
    |x, y| x * x - y * y,
    |x, _| x * x,
    |_, y| y * y,
];

pub fn predicts(
    rubric: &SortRubric,
    models: &[Model],
    case: &TestCase,
    seen: &Seen,
) -> Option<bool> {
    let has = |model| models.contains(&model);
    for (model, form) in [(WantsCount, Form::Counted), (WantsCommas, Form::WithCommas)] {
        if has(model) || rubric.form == Some(form) {
            return Some(has(model) && rubric.form == Some(form));
        }
    }
    let orders = rubric
        .layout
        .read(&seen.stdout, &case.points)
        .filter(|orders| seen.finished() && orders.len() >= 3);
    if has(ReadsIntegers) && case.has_fractions() {
        // Reading stops at the first decimal point, or else the fractions are lost.
        let is_whole = |number: f64| number.fract() == 0.0;
        let error = seen.finding.as_ref().map(|found| found.error);
        let is_unset = matches!(error, Some(MemoryError::UnsetLocal | MemoryError::UnsetOnHeap));
        let reads_whole_numbers = rubric.layout.is_known();
        let lacks_fractions = reads_whole_numbers
            && orders.map_or(seen.finished() || is_unset, |orders| {
                orders.concat().concat().iter().all(|number| is_whole(number.value))
            });
        // Small fractions that are lost can pass for rounding.
        return (!lacks_fractions || rubric.first_wrong(case, seen).is_some())
            .then_some(lacks_fractions);
    }
    let Some(orders) = orders else { return Some(false) };
    let fits = |order: Order| {
        let printed = &orders[order as usize];
        // A sort in place starts from the order before it.
        let earlier = (order as usize).checked_sub(1).map(|before| {
            orders[before].iter().flat_map(|[x, y]| Point::new(x.value, y.value)).collect()
        });
        let starts: Vec<Vec<Point>> = [case.points.clone()].into_iter().chain(earlier).collect();
        judge_order(order, printed, &case.points).is_none()
            || starts.iter().any(|start| explains(models, order, printed, start, &case.points))
    };
    match case.orders().find(|&order| !fits(order)) {
        None => Some(true),
        // A later order may start from points that an earlier one has torn apart.
        Some(Order::Y | Order::Distance) if has(PairsBroken) => None,
        Some(_) => Some(false),
    }
}

/// Whether the mistakes could turn `start` into what was printed for this order.
fn explains(
    models: &[Model],
    order: Order,
    printed: &[Printed],
    start: &[Point],
    points: &[Point],
) -> bool {
    let has = |model| models.contains(&model);
    let Some(meant) = identify(printed, points, |_, _| true) else {
        return has(PairsBroken) && is_half_moved(order, printed, start);
    };
    let mut keys: Vec<Key> = vec![match order {
        Order::X => |x, _| x,
        Order::Y => |_, y| -y,
        Order::Distance => |x, y| (x * x + y * y).sqrt(),
    }];
    keys.extend(OTHER_DISTANCES.iter().filter(|_| has(OtherDistance) && order == Order::Distance));
    let signs = [1.0, -1.0].into_iter().take(1 + usize::from(has(WrongWayRound)));
    // Between -1 and 1, two numbers that are nearly 2 apart are cut to the same int.
    let slack = if has(CutToInt) { 1.99 } else { 0.0 };
    let is_sorted = |points: &[Point]| {
        keys.iter().any(|key| {
            let values = Vec::from_iter(points.iter().map(|point| key(point.x(), point.y())));
            // Whole numbers lose nothing by being cut.
            let slack = if values.iter().all(|value| value.fract() == 0.0) { 0.0 } else { slack };
            signs.clone().any(|sign| values.is_sorted_by(|a, b| sign * (a - b) <= slack))
        })
    };
    let last = EXAM_COUNT - 1;
    match meant.len() {
        EXAM_COUNT if is_sorted(&meant) || has(NotSorted) && meant == start => true,
        EXAM_COUNT => {
            has(PointLeftOut)
                && start.len() == EXAM_COUNT
                && (meant[0] == start[0] && is_sorted(&meant[1..])
                    || meant[last] == start[last] && is_sorted(&meant[..last]))
        }
        length => has(PointLeftOut) && length == last && is_sorted(&meant),
    }
}

/// Whether one coordinate was sorted, or at least moved, while the other stayed where it was.
fn is_half_moved(order: Order, printed: &[Printed], start: &[Point]) -> bool {
    let coordinates = [Point::x, Point::y];
    let shows = |axis: usize, values: Vec<f64>| {
        values.len() == printed.len()
            && printed.iter().zip(values).all(|(point, value)| point[axis].shows(value))
    };
    let of = |axis: usize, points: &[Point]| {
        Vec::from_iter(points.iter().copied().map(coordinates[axis]))
    };
    let is_shuffled = |axis: usize| {
        let [mut shown, mut given] =
            [printed.iter().map(|point| point[axis].value).collect(), of(axis, start)];
        [&mut shown, &mut given].into_iter().for_each(|values| values.sort_by(f64::total_cmp));
        shown.len() == given.len() && shown.iter().zip(given).all(|(a, b)| (a - b).abs() <= 0.051)
    };
    (0..2).any(|still| {
        shows(still, of(still, start))
            && is_shuffled(1 - still)
            && (order != Order::X || still == 0 || shows(0, of(0, &order.sort(start))))
    })
}
