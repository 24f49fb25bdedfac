//! Legal inputs for point sorting, and the judgement of a program's answers.

use std::array;

use checker::{Case, Mismatch, without_chunks};
use common::Random;

use super::one_order::in_brackets;
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;
use crate::show::wording::line;

/// An input that takes more parts than this to describe is shown as it is.
const MOST_PARTS: usize = 7;

/// Twenty points. Nearly all of ours are whole quarters, about 500 at most from either axis. Such
/// numbers and their squares are exact even in a `float`, so no correct program can round them
/// differently.
#[derive(Clone, Debug, PartialEq)]
pub struct TestCase {
    pub points: Vec<Point>,
    /// The one order that is judged, if not all three are.
    pub focus: Option<Order>,
    pub form: Form,
}

/// How an input is written. The exam's is plain, and the others are only for probes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Plain,
    Counted,
    WithCommas,
}

impl TestCase {
    pub fn new(points: Vec<Point>) -> Self {
        Self { points, focus: None, form: Form::Plain }
    }

    /// `pair` gives each point's coordinates in quarters.
    pub fn of_quarters(pair: impl FnMut(i32) -> (i32, i32)) -> Self {
        let point = |(x, y): (i32, i32)| Point::new(f64::from(x) / 4.0, f64::from(y) / 4.0);
        Self::new((0..EXAM_COUNT as i32).map(pair).filter_map(point).collect())
    }

    /// Points up to `reach` from either axis. Some are a mirror image of another, and so tie.
    pub fn generate(random: &mut Random, reach: usize) -> Self {
        let mut quarters = || random.below(8 * reach + 1) as i32 - 4 * reach as i32;
        let mut pairs: [_; EXAM_COUNT] = array::from_fn(|_| (quarters(), quarters()));
        // The first four are made from the last four: three mirror images and a near neighbour.
        let [.., (ax, ay), (bx, by), (cx, cy), (dx, dy)] = pairs;
        pairs[0] = (ax, -ay);
        pairs[1] = (-bx, by);
        pairs[2] = (cy, cx);
        pairs[3] = (if dx > 0 { dx - 1 } else { dx + 1 }, dy);
        random.shuffle(&mut pairs);
        Self::of_quarters(|place| pairs[place as usize])
    }

    /// Some are close in x, some in y, and some in distance, and each group is far apart otherwise, so
    /// that any precision of printing tells them apart. The gaps are 0.0003 or more: too small for a
    /// difference that is multiplied by 100 and cut, and ample for a `float` or a small tolerance.
    pub fn close_together() -> Self {
        let mut pairs = Vec::new();
        for (place, step) in (0..).zip([2, 5, 0, 3, 1, 4]) {
            pairs.push((20_000 + 3 * step, 30_000 + 10_000 * place));
            pairs.push((-100_000 - 10_000 * place, -20_000 + 3 * step));
        }
        let directions = [(3, 4), (-4, 3), (4, -3), (-3, -4), (4, 3), (-3, 4), (3, -4), (-4, -3)];
        for ((x, y), step) in directions.into_iter().zip([3, 6, 0, 7, 2, 5, 1, 4]) {
            pairs.push((x * (2000 + step), y * (2000 + step)));
        }
        let point = |(x, y): (i32, i32)| Point::new(f64::from(x) / 1e4, f64::from(y) / 1e4);
        Self::new(pairs.into_iter().filter_map(point).collect())
    }

    /// Moves each point that ties with an earlier one, in any order, by a few quarters.
    pub fn without_ties(self) -> Self {
        let mut points: Vec<Point> = Vec::new();
        for &point in &self.points {
            let ties =
                |a: &Point| points.iter().any(|b| Order::ALL.iter().any(|order| order.ties(a, b)));
            let free = nearby(point).find(|moved| !ties(moved));
            points.extend(free);
        }
        Self { points, ..self }
    }

    pub fn has_fractions(&self) -> bool {
        self.points.iter().any(|point| point.x().fract() != 0.0 || point.y().fract() != 0.0)
    }

    pub fn orders(&self) -> impl Iterator<Item = Order> {
        Order::ALL.into_iter().filter(|&order| self.focus.is_none_or(|focus| focus == order))
    }

    /// Demands our own layout.
    pub fn wrong_in_our_layout(&self, output: &[&str]) -> Option<Mismatch> {
        let mut answers = Vec::new();
        for order in Order::ALL {
            answers.push(("a heading".to_string(), order.heading().to_string()));
            let mut points = order.sort(&self.points);
            for place in 0..points.len() {
                // Of the tied points still to come, expect the one that the program chose.
                let mut tied =
                    (place..points.len()).take_while(|&i| order.ties(&points[place], &points[i]));
                let printed = output.get(answers.len()).copied().unwrap_or("");
                if let Some(chosen) = tied.find(|&i| line(points[i]) == printed) {
                    points.swap(place, chosen);
                }
                let question = format!("point {} of {}", place + 1, order.title());
                answers.push((question, line(points[place])));
            }
        }
        Mismatch::find(answers, output)
    }

    /// The same case with each point moved.
    pub fn map(&self, change: impl Fn(usize, f64, f64) -> (f64, f64)) -> Self {
        let moved = self
            .points
            .iter()
            .enumerate()
            .map(|(place, point)| change(place, point.x(), point.y()));
        // Adding 0 turns -0 into 0.
        Self { points: moved.filter_map(|(x, y)| Point::new(x + 0.0, y + 0.0)).collect(), ..*self }
    }
}

/// The point itself, and then those above it and to its right, ever more quarters away.
fn nearby(point: Point) -> impl Iterator<Item = Point> {
    let steps = (0..).flat_map(|far| (0..=far).map(move |right| (right, far - right)));
    steps.filter_map(move |(right, up)| {
        Point::new(point.x() + f64::from(right) / 4.0, point.y() + f64::from(up) / 4.0)
    })
}

/// (1, -1), (2, -2) and so on. These are easy to tell apart, and are in all three orders already.
fn landmark(place: usize) -> Point {
    let size = place as f64 + 1.0;
    Point::new(size, -size).expect("a small number is finite")
}

/// About half as much, in whole quarters. A whole number stays whole, so no fraction is brought in.
fn half(value: f64) -> f64 {
    let halved = (2.0 * value).trunc() / 4.0;
    if value.fract() == 0.0 { halved.trunc() } else { halved }
}

impl Case for TestCase {
    fn edge_cases() -> Vec<(&'static str, Self)> {
        let each = |pair: fn(i32) -> (i32, i32)| Self::of_quarters(pair);
        vec![
            ("all-the-same", each(|_| (4, 8))),
            ("rising", each(|i| (4 * i, 4 * i))),
            ("falling", each(|i| (80 - 4 * i, 80 - 4 * i))),
            ("negatives", each(|i| (4 * (i * 7 % 20) - 40, 36 - 4 * (i * 3 % 20)))),
            ("less-than-one-apart", each(|i| (i * 7 % 4, i * 3 % 5 - 2))),
            ("ties-in-x-and-y", each(|i| (4 * (i % 3), 4 * (i % 4)))),
            (
                "ties-in-distance",
                each(|i| [(12, 16), (-20, 0), (16, -12), (0, 20), (14, 14)][i as usize % 5]),
            ),
        ]
    }

    fn random(random: &mut Random, size: usize) -> Self {
        Self::generate(random, 1 + size * size / 100)
    }

    fn largest(random: &mut Random) -> Self {
        Self::generate(random, 500)
    }

    fn input(&self) -> String {
        let count =
            if self.form == Form::Counted { format!("{EXAM_COUNT}\n") } else { String::new() };
        let gap = if self.form == Form::WithCommas { "," } else { " " };
        let lines: String =
            self.points.iter().map(|point| format!("{}{gap}{}\n", point.x(), point.y())).collect();
        count + &lines
    }

    fn answer(&self) -> String {
        let section = |order: Order| {
            let lines: String =
                order.sort(&self.points).into_iter().map(|point| line(point) + "\n").collect();
            format!("{}\n{lines}", order.heading())
        };
        Order::ALL.map(section).concat()
    }

    /// There must be twenty points, so they move to the origin where other inputs would lose them.
    fn smaller(&self) -> impl Iterator<Item = Self> {
        let focused =
            Order::ALL.map(|order| Self { focus: self.focus.or(Some(order)), ..self.clone() });
        let mut candidates = Vec::from(focused);
        let places: Vec<_> = (0..EXAM_COUNT).collect();
        candidates.extend(without_chunks(&places).map(|kept| {
            self.map(|place, x, y| if kept.contains(&place) { (x, y) } else { (0.0, 0.0) })
        }));
        // With the origins together at the end, a report can count them instead of listing them.
        let mut gathered = self.clone();
        gathered.points.sort_by_key(|point| point.x() == 0.0 && point.y() == 0.0);
        candidates.push(gathered);
        for (place, point) in self.points.iter().enumerate() {
            let x = point.x();
            let y = point.y();
            for pair in [(0.0, y), (x, 0.0), (half(x), y), (x, half(y)), (x.trunc(), y.trunc())] {
                candidates.push(self.map(|other, x, y| if other == place { pair } else { (x, y) }));
            }
        }
        candidates.into_iter().filter(move |case| case != self)
    }

    /// Nineteen of (0, 0) would hide which point has moved, so each becomes a landmark where it can.
    fn clearer(&self) -> Vec<Self> {
        let is_free = |place: usize| {
            let point = self.points[place];
            point.x() == 0.0 && point.y() == 0.0 && !self.points.contains(&landmark(place))
        };
        let free: Vec<usize> = (0..self.points.len()).filter(|&place| is_free(place)).collect();
        let keeping = |kept: Vec<usize>| {
            let mut case = self.clone();
            for &place in free.iter().filter(|place| !kept.contains(place)) {
                case.points[place] = landmark(place);
            }
            case
        };
        without_chunks(&free).map(keeping).collect()
    }

    /// A long run of landmarks, or of one point, is shown by its ends.
    fn described(&self) -> Option<String> {
        let places: Vec<usize> = (0..self.points.len()).collect();
        let is_a_landmark = |place: usize| self.points[place] == landmark(place);
        let goes_on = |&a: &usize, &b: &usize| {
            (is_a_landmark(a) && is_a_landmark(b)) || self.points[a] == self.points[b]
        };
        let name = |&place: &usize| in_brackets(self.points[place]);
        let mut parts = Vec::new();
        for run in places.chunk_by(goes_on) {
            parts.push(match run {
                [first, second, _, .., last] if is_a_landmark(*first) => {
                    format!("{} {} … {}", name(first), name(second), name(last))
                }
                [first, _, _, ..] if !is_a_landmark(*first) => {
                    format!("{} times {}", run.len(), name(first))
                }
                _ => run.iter().map(name).collect::<Vec<_>>().join(" "),
            });
        }
        let is_short = parts.len() <= MOST_PARTS && self.form == Form::Plain;
        is_short.then(|| {
            format!("    {EXAM_COUNT} points, each as a line `x y`: {}\n", parts.join("  "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_may_come_in_any_order_but_each_point_only_once() {
        let case = TestCase::of_quarters(|i| (4 * (i / 2), 4 * i));
        let answer = case.answer();
        let passes = |change: fn(&mut [&str])| {
            let mut lines: Vec<&str> = answer.lines().collect();
            change(&mut lines);
            case.wrong_in_our_layout(&lines).is_none()
        };
        assert!(passes(|_| {}) && passes(|lines| lines.swap(1, 2)));
        assert!(!passes(|lines| lines.swap(2, 3)) && !passes(|lines| lines[2] = lines[1]));
    }
}
