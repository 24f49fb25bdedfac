//! The cases of a point sorter.

use std::path::Path;

use anyhow::Result;
use checker::{Case, Judge, Rubric, Run, Skill, Submission};
use common::{Random, Source, note};

use super::cases::TestCase;
use super::judge::SortJudge;
use super::skill;
use crate::input::{self, Demands, EXAM_COUNT};
use crate::show::order::Order;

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

/// For each order, whole points that fool a sort which stops too soon.
fn nearly_sorted(random: &mut Random) -> Vec<(String, TestCase)> {
    let mut cases = Vec::new();
    for (order, name) in Order::ALL.into_iter().zip(["x", "y", "distance"]) {
        // No two tie in any order, so a point that is moved is out of place.
        let whole =
            TestCase::of_quarters(|place| (4 * (place * 7 % 20) - 12, 92 * (place * 3 % 20)));
        let sorted = order.sort(&whole.points);
        let mut first_in_place = sorted.clone();
        random.shuffle(&mut first_in_place[1..]);
        let mut last_two_swapped = sorted;
        last_two_swapped.swap(EXAM_COUNT - 2, EXAM_COUNT - 1);
        for (kind, points) in
            [("first-in-place", first_in_place), ("last-two-swapped", last_two_swapped)]
        {
            cases.push((
                format!("{kind}-by-{name}"),
                TestCase { focus: Some(order), ..TestCase::new(points) },
            ));
        }
    }
    cases
}

#[derive(Default)]
pub struct SortRubric {
    /// Whether our own layout is demanded.
    pub is_exact: bool,
}

impl Rubric for SortRubric {
    type Case = TestCase;

    const SKILLS: &[Skill] = skill::ALL;
    const LESSON: &str = "reverse-sort/sort.md";

    fn cases(&self, _: Submission, seed: u64, count: u32) -> Vec<(String, TestCase)> {
        let mut cases = TestCase::series(seed, count);
        cases.extend(single_orders(&mut Random::new(seed), &[4, 12, 400]));
        cases.push(("close-together".into(), TestCase::close_together()));
        cases.extend(nearly_sorted(&mut Random::new(seed)));
        cases
    }

    fn read(&self, path: &Path) -> Result<TestCase> {
        let demands = Demands { count: Some(EXAM_COUNT), ..Demands::default() };
        let mut remarks = Vec::new();
        let points =
            input::read(Source::open(Some(path))?, demands, |remark| remarks.push(remark))?;
        remarks.into_iter().for_each(note);
        Ok(TestCase::new(points))
    }

    fn judge(&self, _: Submission, run: Run<TestCase>) -> Result<impl Judge<TestCase>> {
        SortJudge::learn(self.is_exact, run)
    }

    fn command(&self) -> String {
        format!("reverse-sort check sort{}", if self.is_exact { " --exact" } else { "" })
    }
}
