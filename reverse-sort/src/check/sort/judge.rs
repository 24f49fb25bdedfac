//! Judges a point sorter in its own layout.

use anyhow::Result;
use checker::{Case, Mismatch, Seen};
use common::quote;

use super::cases::{Form, TestCase};
use super::layout::{Positions, probe};
use super::one_order::{in_brackets, judge_order};
use super::printed::numbers;
use super::sieve::Sieve;
use crate::lesson::sort::Point;
use crate::show::order::Order;

const NOT_FOUND: &str =
    "The three orders cannot be found among the numbers that the program printed.";

#[derive(Clone, Default)]
pub struct SortRubric {
    /// Whether our own layout is demanded.
    pub is_exact: bool,
    pub layout: Positions,
    /// The form in which the program passes the probe, if it does in any.
    pub form: Option<Form>,
    pub sieve: Option<Sieve>,
}

impl SortRubric {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }

    pub fn learn(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        for form in [Form::Plain, Form::Counted, Form::WithCommas] {
            let case = TestCase { form, focus: Some(Order::X), ..probe() };
            let seen = ask(&case)?;
            let layout = Positions::learn(&seen.stdout);
            // Every case is in the plain form, so that is the layout to keep.
            if form == Form::Plain {
                self.layout = layout.clone();
                self.sieve = seen.succeeded().then(|| Sieve::learn(&seen.stdout)).flatten();
            }
            if (Self { layout, ..Self::default() }).first_wrong(&case, &seen).is_none() {
                self.form = Some(form);
                break;
            }
        }
        Ok(())
    }

    pub fn first_wrong(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let wrong = self.wrong_order(case, seen)?;
        let is_right_within = |sieve: &Sieve| sieve.leaves_right_orders(case, &seen.stdout);
        let is_spoiled = !self.is_exact && self.sieve.as_ref().is_some_and(is_right_within);
        Some(if is_spoiled { wrong.by_extra_lines() } else { wrong })
    }

    fn wrong_order(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let orders = self.layout.read(&seen.stdout, &case.points);
        if let Some(orders) = &orders {
            for order in case.orders() {
                let printed = orders.get(order as usize).map_or(&[][..], Vec::as_slice);
                if let Some(mismatch) = judge_order(order, printed, &case.points) {
                    return Some(mismatch);
                }
            }
        }
        if self.is_exact {
            return wrong_layout(case, seen);
        }
        orders.is_none().then(|| not_found(&seen.stdout, &case.points))
    }
}

/// What can be said of an output whose layout we do not know.
fn not_found(output: &str, points: &[Point]) -> Mismatch {
    let has_two_points = |text: &&str| text.trim_matches('.').matches('.').count() > 1;
    if let Some(text) = output.split(|c: char| !c.is_ascii_digit() && c != '.').find(has_two_points)
    {
        return Mismatch::saying(format!(
            "Two numbers run together in {}: a line end or a space is missing between them.",
            quote(text)
        ));
    }
    let numbers = numbers(output);
    let is_printed = |value: f64| numbers.iter().any(|number| number.shows(value));
    if !points.iter().any(|point| is_printed(point.x()) || is_printed(point.y())) {
        return Mismatch::saying(NOT_FOUND);
    }
    for &point in points {
        for (name, value) in [("x", point.x()), ("y", point.y())] {
            if !is_printed(value) {
                return Mismatch::saying(format!(
                    "The points are lost or changed: the {name} of {} is nowhere in what the program printed.",
                    in_brackets(point)
                ));
            }
        }
    }
    Mismatch::saying(NOT_FOUND)
}

/// The first line that is not in our own layout.
fn wrong_layout(case: &TestCase, seen: &Seen) -> Option<Mismatch> {
    let answer = case.answer();
    let mut lines = seen.lines();
    // A wrong order that is not this case's concern is no fault of the layout.
    if case.focus.is_some() {
        for (line, right) in lines.iter_mut().zip(answer.lines()) {
            let is_heading = Order::ALL.iter().any(|order| order.heading() == right);
            if !is_heading && answer.lines().any(|known| known == *line) {
                *line = right;
            }
        }
    }
    case.wrong_in_our_layout(&lines)
}
