//! Judges a point sorter in its own layout.

use anyhow::Result;
use common::check::{Case, Mismatch, Seen};
use common::counted;

use super::cases::{Form, TestCase};
use super::layout::{Layout, Printed, identify, probe, shows};
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

#[derive(Clone, Default)]
pub struct SortRubric {
    /// Whether our own layout is demanded.
    pub is_exact: bool,
    pub layout: Layout,
    /// The form in which the program passes the probe, if it does in any.
    pub form: Option<Form>,
}

impl SortRubric {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }

    pub fn learn(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        let mut try_probe = |case: TestCase| {
            let seen = ask(&case)?;
            let rubric = Self { layout: Layout::learn(&seen.stdout), ..Self::default() };
            let by_x = TestCase { focus: Some(Order::X), ..case };
            anyhow::Ok((rubric.first_wrong(&by_x, &seen).is_none(), rubric.layout))
        };
        let (passes, layout) = try_probe(probe())?;
        (self.form, self.layout) = (passes.then_some(Form::Plain), layout);
        for form in [Form::Counted, Form::WithCommas] {
            if self.form.is_none() && try_probe(TestCase { form, ..probe() })?.0 {
                self.form = Some(form);
            }
        }
        Ok(())
    }

    pub fn first_wrong(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let orders = self.layout.read(&seen.stdout, &case.points);
        let wrong = orders.as_ref().and_then(|orders| {
            let printed = |order: Order| orders.get(order as usize).map_or(&[][..], Vec::as_slice);
            case.orders().find_map(|order| judge_order(order, printed(order), &case.points))
        });
        if self.is_exact && wrong.is_none() {
            // A wrong order that is not this case's concern is no fault of the layout.
            let (answer, mut lines) = (case.answer(), seen.lines());
            for (line, right) in
                lines.iter_mut().zip(answer.lines()).filter(|_| case.focus.is_some())
            {
                let is_point = |text: &str| Order::ALL.iter().all(|order| order.heading() != text);
                if is_point(right) && answer.lines().any(|known| known == *line) {
                    *line = right;
                }
            }
            return case.judge(&lines);
        }
        let lost = "The three orders cannot be found among the numbers that the program printed.";
        wrong.or(orders.is_none().then(|| Mismatch::saying(lost)))
    }
}

/// The first thing wrong with one order.
pub fn judge_order(order: Order, printed: &[Printed], points: &[Point]) -> Option<Mismatch> {
    let (sorted, heading) = (order.sort(points), order.heading().trim_end_matches(':'));
    if printed.len() != EXAM_COUNT {
        let found =
            if printed.is_empty() { "none".into() } else { counted(printed.len(), "point") };
        return Some(Mismatch::saying(format!(
            "{heading} should have {EXAM_COUNT} points, but {found} were found in what the program printed."
        )));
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
        return Some(Mismatch::new(question, text(&sorted[place]), Some(format!("({x}, {y})"))));
    };
    let place = meant.windows(2).position(|pair| order.sort(pair) != pair)?;
    let [first, second] = [text(&meant[place]), text(&meant[place + 1])];
    let question = format!("points {} and {} of {heading}", place + 1, place + 2);
    let actual = Some(format!("{first} before {second}"));
    Some(Mismatch::new(question, format!("{second} before {first}"), actual))
}
