//! The skills of a point sorter, judged in its own layout.

use std::path::Path;

use anyhow::Result;
use common::check::{Case, Mismatch, Mistake, Rubric, Seen};
use common::{Random, Source, counted, note};

use super::cases::TestCase;
use super::layout::{Layout, Printed, identify, probe, shows};
use super::mistakes::{MISTAKES, Model};
use super::model;
use crate::input::{self, Demands, EXAM_COUNT};
use crate::lesson::sort::Point;
use crate::show::order::Order;

#[derive(Clone, Default)]
pub struct SortRubric {
    /// Whether our own layout is demanded.
    is_exact: bool,
    pub layout: Layout,
    /// Whether the program fails the probe, but passes it with a count in front.
    pub wants_count: bool,
}

impl SortRubric {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }
}

/// For each order, whole points that are judged by that order alone.
fn single_orders(random: &mut Random, reaches: &[usize]) -> Vec<(String, TestCase)> {
    let mut cases = Vec::new();
    for (order, name) in Order::ALL.into_iter().zip(["x", "y", "distance"]) {
        for (number, &reach) in (1..).zip(reaches) {
            let whole = TestCase::generate(random, reach).map(|_, x, y| (x.trunc(), y.trunc()));
            cases.push((
                format!("whole-numbers-by-{name}-{number}"),
                TestCase { focus: Some(order), ..whole },
            ));
        }
    }
    cases
}

/// The first thing wrong with one order.
pub fn judge_order(order: Order, printed: &[Printed], points: &[Point]) -> Option<Mismatch> {
    let (sorted, heading) = (order.sort(points), order.heading().trim_end_matches(':'));
    if printed.len() != EXAM_COUNT {
        let question = format!(
            "{heading} should have {EXAM_COUNT} points, but {} found in what the program printed.",
            if printed.is_empty() {
                "none were".into()
            } else {
                format!("{} were", counted(printed.len(), "point"))
            }
        );
        return Some(Mismatch { question, expected: None, actual: None });
    }
    if identify(printed, points, |place, point| order.ties(point, &sorted[place])).is_some() {
        return None;
    }
    let text = |point: &Point| format!("({}, {})", point.x(), point.y());
    let Some(meant) = identify(printed, points, |_, _| true) else {
        let is_stray = |place: &usize| identify(&printed[..=*place], points, |_, _| true).is_none();
        let place = (0..EXAM_COUNT)
            .find(|place| !points.iter().any(|&point| shows(printed[*place], point)))
            .or((0..EXAM_COUNT).find(is_stray))?;
        let [x, y] = printed[place].map(|number| number.text);
        let question = format!("point {} of {heading}", place + 1);
        return Some(Mismatch {
            question,
            expected: Some(text(&sorted[place])),
            actual: Some(format!("({x}, {y})")),
        });
    };
    let place = meant.windows(2).position(|pair| order.sort(pair) != pair)?;
    let [first, second] = [text(&meant[place]), text(&meant[place + 1])];
    Some(Mismatch {
        question: format!("points {} and {} of {heading}", place + 1, place + 2),
        expected: Some(format!("{second} before {first}")),
        actual: Some(format!("{first} before {second}")),
    })
}

impl Rubric for SortRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[&str] =
        &["increasing x", "decreasing y", "distance", "all three with fractions"];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const LESSON: &str = "reverse-sort/README.md";

    fn skill(case: &TestCase) -> usize {
        case.focus.filter(|_| !case.has_fractions()).map_or(3, |order| order as usize)
    }

    fn further_cases(&self, random: &mut Random) -> Vec<(String, TestCase)> {
        single_orders(random, &[4, 12, 400])
    }

    fn probes(&self) -> Vec<TestCase> {
        let random = &mut Random::new(2);
        let whole = single_orders(random, &[6, 50]).into_iter().map(|(_, case)| case);
        whole.chain([2, 5, 50].map(|reach| TestCase::generate(random, reach))).collect()
    }

    fn read(&self, path: &Path) -> Result<TestCase> {
        let (demands, mut remarks) =
            (Demands { count: Some(EXAM_COUNT), ..Demands::default() }, Vec::new());
        let points =
            input::read(Source::open(Some(path))?, demands, |remark| remarks.push(remark))?;
        remarks.into_iter().for_each(note);
        Ok(TestCase::new(points))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        let mut try_probe = |case: TestCase| {
            let seen = ask(&case)?;
            let rubric = Self { layout: Layout::learn(&seen.stdout), ..Self::default() };
            let by_x = TestCase { focus: Some(Order::X), ..case };
            anyhow::Ok((rubric.judge(&by_x, &seen).is_none(), rubric.layout))
        };
        let (passes, layout) = try_probe(probe())?;
        self.wants_count = !passes && try_probe(TestCase { is_counted: true, ..probe() })?.0;
        self.layout = layout;
        Ok(())
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let orders = self.layout.read(&seen.stdout, &case.points);
        let wrong = orders.as_ref().and_then(|orders| {
            case.orders().find_map(|order| {
                judge_order(
                    order,
                    orders.get(order as usize).map_or(&[], |printed| printed),
                    &case.points,
                )
            })
        });
        if self.is_exact && wrong.is_none() {
            // A wrong order that is not this case's concern is no fault of the layout.
            let is_layout = |wrong: &Mismatch| {
                case.focus.is_none()
                    || !wrong.question.starts_with("point")
                    || wrong
                        .actual
                        .as_ref()
                        .is_none_or(|line| !case.answer().lines().any(|right| right == line))
            };
            return case.judge(&seen.lines()).filter(is_layout);
        }
        let question =
            "The three orders cannot be found among the numbers that the program printed.";
        wrong.or(orders.is_none().then(|| Mismatch {
            question: question.into(),
            expected: None,
            actual: None,
        }))
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        model::predicts(self, models, case, seen)
    }
}
