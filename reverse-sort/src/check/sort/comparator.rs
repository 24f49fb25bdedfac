//! Tests the comparators that a program gives to `qsort`.
//!
//! A comparator must not contradict itself: if `a` goes before `b`, then `b` goes after `a`. One that
//! returns `a > b` does, and so does one for y that has an x left in it. glibc's merge sort asks only
//! whether the answer is positive, and so may sort rightly with either.

use std::cmp::Ordering;

use anyhow::Result;
use checker::{Audit, Harness, Hint, Inspection, Instrumentation, Passed, Run, SourceFile};

use super::cases::TestCase;
use super::focus::making_of;
use super::layout::Positions;
use super::one_order::in_brackets;
use super::qsort::{self, BothWays, Qsort};
use super::skill::{self, ALL_THREE};
use crate::show::order::Order;

const ONE_SIDED: Hint = Hint::new(
    "comparator answers only one way",
    "your comparator gives only two answers, as `a > b` does. qsort needs three: negative, \
        positive, and 0 only for a tie. The C library here may forgive that, but those of macOS \
        and Windows put the points in the wrong order.",
);

/// The items that are sorted may be pointers, which we cannot read. So each probe has one odd point
/// among copies of the usual one. Between them, the odd points tell x, y and distance apart.
const USUAL_POINT: (i32, i32) = (3, 4);
const ODD_POINTS: [(i32, i32); 5] = [(5, 12), (-5, 12), (5, -12), (3, 12), (5, 4)];

pub fn instrumentation(files: &[SourceFile]) -> Option<Instrumentation> {
    let is_compiled = files.first().is_some_and(SourceFile::is_c_or_cpp);
    if !is_compiled || !files.iter().any(|file| file.text().contains("qsort")) {
        return None;
    }
    let harness = Harness { prelude: include_str!("qsort.h").into(), ..Harness::default() };
    let mut sources = files.to_vec();
    sources.push(SourceFile::new("checker__qsort.c", include_str!("qsort.c")));
    Some(Instrumentation { sources, harness })
}

/// A run on one odd point.
struct Probe {
    case: TestCase,
    stdout: String,
    qsorts: Vec<Qsort>,
}

/// What a comparator said of a probe's odd point and its usual one.
struct Reply<'a> {
    probe: &'a Probe,
    answers: BothWays,
}

/// Fails a program that has a comparator which contradicts itself.
pub fn audit(
    layout: &Positions,
    passed: Passed<TestCase>,
    run: Run<TestCase>,
) -> Result<Audit<TestCase>> {
    let cases = ODD_POINTS.map(case_with);
    if let Passed::OwnInput(own) = passed
        && cases.iter().all(|case| case.points != own.points)
    {
        return Ok(Audit::Clear);
    }
    let mut probes = Vec::new();
    for case in cases {
        let result = run(&case)?;
        probes.push(Probe {
            case,
            qsorts: qsort::read(&result.harness_log),
            stdout: result.stdout,
        });
    }
    let call_count = probes[0].qsorts.len();
    let comparators: Vec<Vec<Reply>> = (0..call_count).map(|call| replies(&probes, call)).collect();
    let Some((replies, shown)) = comparators.iter().find_map(|it| Some((it, contradiction(it)?)))
    else {
        return Ok(Audit::Clear);
    };

    let mut orders = Vec::new();
    // With one call for each order, we know whose comparator it is.
    if call_count == Order::ALL.len() {
        let is_faulty = |&order: &Order| contradiction(&comparators[order as usize]).is_some();
        orders.extend(Order::ALL.into_iter().filter(is_faulty));
    }
    let skills = orders.iter().copied().map(skill::of).chain([ALL_THREE]).collect();
    let Probe { case, stdout, .. } = shown.probe;
    let printed = layout.read(stdout, &case.points);
    let making = |&order: &Order| {
        let mut comparisons = shown.probe.qsorts.get(order as usize)?.comparisons.iter();
        let with_the_odd_point = comparisons.position(|it| it.first != it.second)?;
        Some(making_of(order, printed.as_ref()?, stdout, with_the_odd_point))
    };
    let inspection = Inspection {
        text: shown.in_words(),
        fault: Some("comparator contradicts itself"),
        focus: orders.first().and_then(making).into_iter().collect(),
        ..Inspection::default()
    };
    let hint = is_one_sided(replies).then_some(ONE_SIDED);
    Ok(Audit::Fails {
        case: case.clone(),
        skills,
        inspection: Box::new(inspection),
        hint,
        is_undefined: true,
    })
}

fn case_with(odd_point: (i32, i32)) -> TestCase {
    TestCase::of_quarters(|place| {
        let (x, y) = if place == 0 { odd_point } else { USUAL_POINT };
        (4 * x, 4 * y)
    })
}

/// The replies in one of the program's calls of `qsort`, from each probe whose odd point stood out.
fn replies(probes: &[Probe], call: usize) -> Vec<Reply<'_>> {
    let mut replies = Vec::new();
    for probe in probes.iter().filter(|probe| probe.qsorts.len() == probes[0].qsorts.len()) {
        let Qsort { count, odd_items, .. } = &probe.qsorts[call];
        if let [answers] = odd_items[..]
            && *count == probe.case.points.len()
        {
            replies.push(Reply { probe, answers });
        }
    }
    replies
}

/// A comparator that follows one of the orders may say what it likes of that order's ties.
fn contradiction<'a>(replies: &'a [Reply]) -> Option<&'a Reply<'a>> {
    if Order::ALL.into_iter().any(|order| follows(order, replies)) {
        return None;
    }
    replies.iter().find(|reply| reply.forth() != reply.back().reverse())
}

/// Whether it sorts in this order, or in its reverse, as one does that is then printed backwards.
fn follows(order: Order, replies: &[Reply]) -> bool {
    let directions: [fn(Ordering) -> Ordering; 2] = [|same| same, Ordering::reverse];
    directions.into_iter().any(|direction| {
        replies.iter().all(|reply| {
            let points = &reply.probe.case.points;
            let right = direction(order.compare(&points[0], &points[1]));
            right.is_eq() || (reply.forth() == right && reply.back() == right.reverse())
        })
    })
}

fn is_one_sided(replies: &[Reply]) -> bool {
    let never_says = |sign| replies.iter().all(|it| it.forth() != sign && it.back() != sign);
    never_says(Ordering::Less) || never_says(Ordering::Greater)
}

impl Reply<'_> {
    fn forth(&self) -> Ordering {
        self.answers.forth.cmp(&0)
    }

    fn back(&self) -> Ordering {
        self.answers.back.cmp(&0)
    }

    fn in_words(&self) -> String {
        let odd = in_brackets(self.probe.case.points[0]);
        let usual = in_brackets(self.probe.case.points[1]);
        let BothWays { forth, back } = self.answers;
        format!(
            "Your comparator contradicts itself, so qsort may put the points in any order. With two \
             points swapped, its answer must have the opposite sign:\n    \
             given {odd} and {usual}, it returned {forth}\n    \
             given {usual} and {odd}, it returned {back}\n"
        )
    }
}
