//! Legal inputs for point sorting, and the judgement of a program's answers.

use std::array;

use common::Random;
use common::check::{Case, Mismatch, without_chunks};

use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;
use crate::show::wording::line;

/// Twenty points, counted in quarters and at most 500 from either axis. Such numbers and their
/// squares are exact even in a `float`, so no correct program can round them differently.
#[derive(Clone, Debug)]
pub struct TestCase([(i32, i32); EXAM_COUNT]);

impl TestCase {
    /// Points up to `reach` from either axis. Some are a mirror image of another, and so tie.
    pub fn generate(random: &mut Random, reach: usize) -> Self {
        let mut quarters = || random.below(8 * reach + 1) as i32 - 4 * reach as i32;
        let mut pairs: [_; EXAM_COUNT] = array::from_fn(|_| (quarters(), quarters()));
        let [.., a, b, c, d] = pairs;
        let beside_d = (d.0 + if d.0 > 0 { -1 } else { 1 }, d.1);
        pairs[..4].copy_from_slice(&[(a.0, -a.1), (-b.0, b.1), (c.1, c.0), beside_d]);
        random.shuffle(&mut pairs);
        Self(pairs)
    }

    fn points(&self) -> Vec<Point> {
        let point = |&(x, y): &(i32, i32)| Point::new(f64::from(x) / 4.0, f64::from(y) / 4.0);
        self.0.iter().filter_map(point).collect()
    }
}

impl Case for TestCase {
    fn edge_cases() -> Vec<(&'static str, Self)> {
        let each = |pair: fn(i32) -> (i32, i32)| Self(array::from_fn(|place| pair(place as i32)));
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
        self.points().iter().map(|point| format!("{} {}\n", point.x(), point.y())).collect()
    }

    fn answer(&self) -> String {
        let section = |order: Order| {
            let lines: String =
                order.sort(&self.points()).into_iter().map(|point| line(point) + "\n").collect();
            format!("{}\n{lines}", order.heading())
        };
        Order::ALL.map(section).concat()
    }

    fn judge(&self, output: &[&str]) -> Option<Mismatch> {
        let mut answers = Vec::new();
        for order in Order::ALL {
            answers.push(("a heading".to_string(), order.heading().to_string()));
            let mut points = order.sort(&self.points());
            for place in 0..points.len() {
                // Of the tied points still to come, expect the one that the program chose.
                let mut tied =
                    (place..points.len()).take_while(|&i| order.ties(&points[place], &points[i]));
                if let Some(chosen) =
                    tied.find(|&i| output.get(answers.len()) == Some(&&*line(points[i])))
                {
                    points.swap(place, chosen);
                }
                let question =
                    format!("point {} of {}", place + 1, order.heading().trim_end_matches(':'));
                answers.push((question, line(points[place])));
            }
        }
        Mismatch::find(answers, output)
    }

    /// There must be twenty points, so they move to the origin where other inputs would lose them.
    fn smaller(&self) -> impl Iterator<Item = Self> {
        let places = Vec::from_iter(0..EXAM_COUNT);
        let keep =
            |kept: Vec<_>| array::from_fn(|i| if kept.contains(&i) { self.0[i] } else { (0, 0) });
        let mut candidates: Vec<_> = without_chunks(&places).map(keep).collect();
        for (place, &(x, y)) in self.0.iter().enumerate() {
            for pair in [(0, y), (x, 0), (x / 2, y), (x, y / 2), (x / 4 * 4, y / 4 * 4)] {
                candidates.push(array::from_fn(|i| if i == place { pair } else { self.0[i] }));
            }
        }
        candidates.into_iter().filter(|pairs| *pairs != self.0).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_may_come_in_any_order_but_each_point_only_once() {
        let case = TestCase(array::from_fn(|i| (4 * (i as i32 / 2), 4 * i as i32)));
        let answer = case.answer();
        let passes = |change: fn(&mut [&str])| {
            let mut lines: Vec<&str> = answer.lines().collect();
            change(&mut lines);
            case.judge(&lines).is_none()
        };
        assert!(passes(|_| {}) && passes(|lines| lines.swap(1, 2)));
        assert!(!passes(|lines| lines.swap(2, 3)) && !passes(|lines| lines[2] = lines[1]));
    }
}
