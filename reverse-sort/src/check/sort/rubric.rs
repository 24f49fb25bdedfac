//! How a point sorter is judged.

use std::path::Path;

use anyhow::Result;
use checker::{Audit, Case, Lens, Look, Mismatch, Mistake, Rubric, Seen, Sight, Skill, SourceFile};
use common::{Random, Source, note};

use super::cases::TestCase;
use super::judge::SortRubric;
use super::layout::probe;
use super::mistakes::{MISTAKES, Model};
use super::sight::sight;
use super::{comparator, model, skill};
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

impl Rubric for SortRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[Skill] = skill::ALL;
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const LESSON: &str = "reverse-sort/README.md";

    fn skill(case: &TestCase) -> Skill {
        match case.focus {
            Some(order) if !case.has_fractions() => skill::of(order),
            _ => skill::ALL_THREE,
        }
    }

    fn cases(&self, seed: u64, count: u32) -> Vec<(String, TestCase)> {
        let mut cases = TestCase::series(seed, count);
        cases.extend(single_orders(&mut Random::new(seed), &[4, 12, 400]));
        cases.push(("close-together".into(), TestCase::close_together()));
        cases.extend(nearly_sorted(&mut Random::new(seed)));
        cases
    }

    fn probes(&self) -> Vec<TestCase> {
        let random = &mut Random::new(2);
        let whole = single_orders(random, &[6, 50]).into_iter().map(|(_, case)| case);
        whole.chain([2, 5, 50].map(|reach| TestCase::generate(random, reach))).collect()
    }

    fn read(&self, path: &Path) -> Result<TestCase> {
        let demands = Demands { count: Some(EXAM_COUNT), ..Demands::default() };
        let mut remarks = Vec::new();
        let points =
            input::read(Source::open(Some(path))?, demands, |remark| remarks.push(remark))?;
        remarks.into_iter().for_each(note);
        Ok(TestCase::new(points))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        self.learn(ask)
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let wrong = self.first_wrong(case, seen)?;
        let lenient = Self { is_exact: false, ..self.clone() };
        let is_only_wording = self.is_exact && lenient.first_wrong(case, seen).is_none();
        Some(if is_only_wording { wrong.by_wording() } else { wrong })
    }

    fn lens(&self, files: &[SourceFile]) -> Option<Lens> {
        comparator::lens(files)
    }

    /// Where the points are lost, an input of zeros would hide that.
    fn example(&self, case: &TestCase) -> Option<TestCase> {
        let order = case.orders().find(|&order| !self.layout.is_whole(order))?;
        let lacks_all = Order::ALL.iter().all(|&order| !self.layout.is_whole(order));
        Some(TestCase { focus: Some(if lacks_all { Order::X } else { order }), ..probe() })
    }

    fn look(&self, case: &TestCase, seen: &Seen, look: Look<TestCase>) -> Result<Option<Sight>> {
        sight(self, case, seen, look)
    }

    fn audit(
        &self,
        _passed_all: bool,
        own: Option<&TestCase>,
        look: Look<TestCase>,
    ) -> Result<Audit<TestCase>> {
        comparator::audit(own, look)
    }

    fn command(&self) -> String {
        format!("reverse-sort check sort{}", if self.is_exact { " --exact" } else { "" })
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        model::predicts(self, models, case, seen)
    }
}
