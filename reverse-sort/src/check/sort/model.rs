//! Whether some mistakes account for what a point sorter did.

use checker::{MemoryError, Seen};

use super::cases::{Form, TestCase};
use super::judge::SortRubric;
use super::mistakes::Model::{self, *};
use super::one_order::judge_order;
use super::printed::{Number, Printed, identify};
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

/// Between -1 and 1, two numbers that are nearly 2 apart are cut to the same int.
const LOST_BY_CUTTING: f64 = 1.99;
/// A number that is printed with one decimal is at most this far off.
const LOST_BY_PRINTING: f64 = 0.051;

/// What points are sorted by, given x and y.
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

/// `None` if the models cannot say.
pub fn predicts(
    rubric: &SortRubric,
    models: &[Model],
    case: &TestCase,
    seen: &Seen,
) -> Option<bool> {
    let has = |model| models.contains(&model);
    // The probes have shown which form of input the program wants.
    for (model, form) in [(WantsCount, Form::Counted), (WantsCommas, Form::WithCommas)] {
        let wants_it = rubric.form == Some(form);
        if has(model) || wants_it {
            return Some(has(model) && wants_it);
        }
    }
    let orders = rubric.layout.read(&seen.stdout, &case.points);
    let orders = orders.filter(|orders| seen.finished() && orders.len() >= Order::ALL.len());
    if has(ReadsIntegers) && case.has_fractions() {
        if !rubric.layout.is_known() || !loses_fractions(orders.as_deref(), seen) {
            return Some(false);
        }
        // Small fractions that are lost can pass for rounding, so a pass says nothing.
        return rubric.first_wrong(case, seen).is_some().then_some(true);
    }
    let Some(orders) = orders else { return Some(false) };

    let is_accounted_for = |order: Order| {
        let printed = &orders[order as usize];
        let is_explained =
            |start: &Vec<Point>| explains(models, order, printed, start, &case.points);
        judge_order(order, printed, &case.points).is_none()
            || starting_points(order, &orders, case).iter().any(is_explained)
    };
    match case.orders().find(|&order| !is_accounted_for(order)) {
        None => Some(true),
        // A later order may start from points that an earlier one has torn apart.
        Some(Order::Y | Order::Distance) if has(PairsBroken) => None,
        Some(_) => Some(false),
    }
}

fn is_whole(value: f64) -> bool {
    value.fract() == 0.0
}

/// Either only whole numbers come out, or reading stops at the first decimal point.
fn loses_fractions(orders: Option<&[Vec<Printed>]>, seen: &Seen) -> bool {
    if let Some(orders) = orders {
        return orders
            .iter()
            .flatten()
            .all(|point| is_whole(point.x.value) && is_whole(point.y.value));
    }
    let error = seen.finding.as_ref().map(|found| found.error);
    seen.finished() || matches!(error, Some(MemoryError::UnsetLocal | MemoryError::UnsetOnHeap))
}

/// A sort starts from the points as they were given or, if it is in place, from the order before.
fn starting_points(order: Order, orders: &[Vec<Printed>], case: &TestCase) -> Vec<Vec<Point>> {
    let mut starts = vec![case.points.clone()];
    if let Some(earlier) = orders[..order as usize].last() {
        starts.push(earlier.iter().filter_map(|it| Point::new(it.x.value, it.y.value)).collect());
    }
    starts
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
    let Some(meant) = identify(printed, points) else {
        return has(PairsBroken) && is_half_moved(order, printed, start);
    };
    let is_sorted = |points: &[Point]| is_sorted_with(models, order, points);
    let last = EXAM_COUNT - 1;
    if meant.len() != EXAM_COUNT {
        return has(PointLeftOut) && meant.len() == last && is_sorted(&meant);
    }
    let leaves_out_the_first = || meant[0] == start[0] && is_sorted(&meant[1..]);
    let leaves_out_the_last = || meant[last] == start[last] && is_sorted(&meant[..last]);
    is_sorted(&meant)
        || (has(NotSorted) && meant == start)
        || (has(PointLeftOut)
            && start.len() == EXAM_COUNT
            && (leaves_out_the_first() || leaves_out_the_last()))
}

/// Whether a comparator with these mistakes could have left the points so.
fn is_sorted_with(models: &[Model], order: Order, points: &[Point]) -> bool {
    let mut keys: Vec<Key> = vec![match order {
        Order::X => |x, _| x,
        Order::Y => |_, y| -y,
        Order::Distance => |x, y| (x * x + y * y).sqrt(),
    }];
    if order == Order::Distance && models.contains(&OtherDistance) {
        keys.extend(OTHER_DISTANCES);
    }
    keys.into_iter().any(|key| {
        let values: Vec<f64> = points.iter().map(|point| key(point.x(), point.y())).collect();
        // Whole numbers lose nothing by being cut.
        let is_cut = models.contains(&CutToInt) && !values.iter().copied().all(is_whole);
        let slack = if is_cut { LOST_BY_CUTTING } else { 0.0 };
        let rises = values.is_sorted_by(|a, b| a - b <= slack);
        let falls = values.is_sorted_by(|a, b| b - a <= slack);
        rises || (falls && models.contains(&WrongWayRound))
    })
}

/// Whether one coordinate was sorted, or at least moved, while the other stayed where it was.
fn is_half_moved(order: Order, printed: &[Printed], start: &[Point]) -> bool {
    let printed_xs: Vec<Number> = printed.iter().map(|point| point.x).collect();
    let printed_ys: Vec<Number> = printed.iter().map(|point| point.y).collect();
    let xs: Vec<f64> = start.iter().map(|point| point.x()).collect();
    let ys: Vec<f64> = start.iter().map(|point| point.y()).collect();

    let only_y_moved = show(&printed_xs, &xs) && show_in_any_order(&printed_ys, &ys);
    let only_x_moved = show(&printed_ys, &ys) && show_in_any_order(&printed_xs, &xs);
    only_y_moved || (only_x_moved && (order != Order::X || show(&printed_xs, &rising(xs))))
}

fn show(numbers: &[Number], values: &[f64]) -> bool {
    numbers.len() == values.len()
        && numbers.iter().zip(values).all(|(number, &value)| number.shows(value))
}

fn show_in_any_order(numbers: &[Number], values: &[f64]) -> bool {
    let shown = rising(numbers.iter().map(|number| number.value).collect());
    let given = rising(values.to_vec());
    shown.len() == given.len()
        && shown.iter().zip(given).all(|(a, b)| (a - b).abs() <= LOST_BY_PRINTING)
}

fn rising(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values
}
