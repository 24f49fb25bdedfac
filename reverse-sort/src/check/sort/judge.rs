//! Judges a point sorter in its own layout.

use anyhow::Result;
use checker::{
    Audit, Case, Hint, Inspection, Inspector, Instrumentation, Judge, Mismatch, Passed, Run,
    RunResult, Skill, SourceFile,
};
use common::quote;

use super::cases::TestCase;
use super::layout::{Positions, probe};
use super::one_order::{first_wrong_order, in_brackets};
use super::printed::numbers;
use super::sieve::Sieve;
use super::{comparator, hints, inspection, skill};
use crate::lesson::sort::Point;
use crate::show::order::Order;

const NOT_FOUND: &str =
    "The three orders cannot be found among the numbers that the program printed.";

#[derive(Clone)]
pub struct SortJudge {
    /// Whether our own layout is demanded.
    is_exact: bool,
    layout: Positions,
    sieve: Option<Sieve>,
}

impl SortJudge {
    pub fn learn(is_exact: bool, run: Run<TestCase>) -> Result<Self> {
        let result = run(&probe())?;
        let sieve = result.succeeded().then(|| Sieve::learn(&result.stdout)).flatten();
        Ok(Self { is_exact, layout: Positions::learn(&result.stdout), sieve })
    }

    fn mismatch(&self, case: &TestCase, result: &RunResult) -> Option<Mismatch> {
        let wrong = self.wrong_order(case, result)?;
        let is_right_within = |sieve: &Sieve| sieve.leaves_right_orders(case, &result.stdout);
        let is_spoiled = !self.is_exact && self.sieve.as_ref().is_some_and(is_right_within);
        Some(if is_spoiled { wrong.by_extra_lines() } else { wrong })
    }

    fn wrong_order(&self, case: &TestCase, result: &RunResult) -> Option<Mismatch> {
        let orders = self.layout.read(&result.stdout, &case.points);
        if let Some((_, mismatch)) = orders.as_ref().and_then(|it| first_wrong_order(case, it)) {
            return Some(mismatch);
        }
        if self.is_exact {
            return wrong_layout(case, result);
        }
        orders.is_none().then(|| not_found(&result.stdout, &case.points))
    }
}

impl Judge<TestCase> for SortJudge {
    fn skill(&self, case: &TestCase) -> Skill {
        match case.focus {
            Some(order) if !case.has_fractions() => skill::of(order),
            _ => skill::ALL_THREE,
        }
    }

    fn first_wrong(&self, case: &TestCase, result: &RunResult) -> Option<Mismatch> {
        let wrong = self.mismatch(case, result)?;
        let lenient = || Self { is_exact: false, ..self.clone() };
        let is_only_wording = self.is_exact && lenient().mismatch(case, result).is_none();
        Some(if is_only_wording { wrong.by_wording() } else { wrong })
    }

    /// One order does not need another, unless the program never gets as far as printing them.
    fn needs(&self, case: &TestCase, result: &RunResult, simpler: Skill) -> bool {
        case.orders().any(|order| skill::of(order) == simpler)
            || !result.finished()
            || self.layout.read(&result.stdout, &case.points).is_none()
    }

    fn hint(
        &self,
        case: &TestCase,
        result: &RunResult,
        run: Run<TestCase>,
    ) -> Result<Option<Hint>> {
        hints::hint(&self.layout, case, result, run)
    }

    /// Where the points are lost, an input of zeros would hide that.
    fn example(&self, case: &TestCase) -> Option<TestCase> {
        let order = case.orders().find(|&order| !self.layout.is_whole(order))?;
        let lacks_all = Order::ALL.iter().all(|&order| !self.layout.is_whole(order));
        Some(TestCase { focus: Some(if lacks_all { Order::X } else { order }), ..probe() })
    }
}

impl Inspector<TestCase> for SortJudge {
    fn instrumentation(&self, files: &[SourceFile]) -> Option<Instrumentation> {
        comparator::instrumentation(files)
    }

    fn inspect(
        &self,
        case: &TestCase,
        result: &RunResult,
        run: Run<TestCase>,
    ) -> Result<Inspection> {
        inspection::inspect(&self.layout, case, result, run)
    }

    fn audit(&self, passed: Passed<TestCase>, run: Run<TestCase>) -> Result<Audit<TestCase>> {
        comparator::audit(&self.layout, passed, run)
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
fn wrong_layout(case: &TestCase, result: &RunResult) -> Option<Mismatch> {
    let answer = case.answer();
    let mut lines = result.lines();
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
