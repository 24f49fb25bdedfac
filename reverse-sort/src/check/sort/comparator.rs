//! Tests the comparators that a program gives to `qsort`.
//!
//! One that returns `a > b` never says "less". Some C libraries never ask, and so sort rightly.

use anyhow::Result;
use checker::{Audit, Harness, Hint, Inspection, Instrumentation, Passed, Run, SourceFile};

use super::cases::TestCase;
use super::focus::making_of;
use super::layout::Positions;
use super::qsort::{self, Qsort};
use super::skill::{self, ALL_THREE};
use crate::input::EXAM_COUNT;
use crate::show::order::Order;

const ONE_SIDED: Hint = Hint::new(
    "comparator answers only one way",
    "your comparator gives only two answers, as `a > b` does. qsort needs three: negative, \
        positive, and 0 only for a tie. The C library here may forgive that, but those of macOS \
        and Windows put the points in the wrong order.",
);

pub fn instrumentation(files: &[SourceFile]) -> Option<Instrumentation> {
    let is_compiled = files.first().is_some_and(SourceFile::is_c_or_cpp);
    if !is_compiled || !files.iter().any(|file| file.mentions("qsort")) {
        return None;
    }
    let harness = Harness { prelude: include_str!("qsort.h").into(), ..Harness::default() };
    let mut sources = files.to_vec();
    sources.push(SourceFile::new("checker__qsort.c", include_str!("qsort.c")));
    Some(Instrumentation { sources, harness })
}

/// What a comparator returned for the odd point and another, one way round and the other.
struct Contradiction<'a> {
    forth: &'a str,
    back: &'a str,
}

/// The items that are sorted may be pointers, which we cannot read. But one point differs from the
/// rest, so it is the item that is at odds with all the others.
pub fn audit(
    layout: &Positions,
    passed: Passed<TestCase>,
    run: Run<TestCase>,
) -> Result<Audit<TestCase>> {
    let case = TestCase::of_quarters(|place| if place == 0 { (20, 48) } else { (12, 16) });
    if matches!(passed, Passed::OwnInput(own) if own.points != case.points) {
        return Ok(Audit::Clear);
    }
    let result = run(&case)?;
    let calls: Vec<_> = qsort::read(&result.harness_log).iter().map(contradiction).collect();
    let Some(Contradiction { forth, back }) = calls.iter().flatten().next() else {
        return Ok(Audit::Clear);
    };
    let mut orders = Vec::new();
    // With one call for each order, we know whose comparator it is.
    if calls.len() == Order::ALL.len() {
        orders.extend(Order::ALL.into_iter().filter(|&order| calls[order as usize].is_some()));
    }
    let skills = orders.iter().copied().map(skill::of).chain([ALL_THREE]).collect();
    let printed = layout.read(&result.stdout, &case.points);
    let making = |&order: &Order| Some(making_of(order, printed.as_ref()?, &result.stdout));
    let focus = orders.iter().filter_map(making).collect();
    let text = format!(
        "Your comparator contradicts itself. One way round these points tie, and the other way they \
         do not:\n    given (5, 12) and (3, 4), it returned {forth}\n    \
         given (3, 4) and (5, 12), it returned {back}\n"
    );
    let inspection = Inspection { text, focus, ..Inspection::default() };
    Ok(Audit::Fails { case, skills, inspection, hint: ONE_SIDED, is_undefined: true })
}

fn contradiction<'a>(qsort: &Qsort<'a>) -> Option<Contradiction<'a>> {
    let others = EXAM_COUNT - 1;
    let lines = &qsort.contradictions;
    if lines.len() != 2 * others {
        return None;
    }
    let of_the_odd_point = lines.chunk_by(PartialEq::eq).find(|run| run.len() == others)?;
    let (_item, answers) = of_the_odd_point[0].split_once(' ')?;
    let (forth, back) = answers.split_once(' ')?;
    Some(Contradiction { forth, back })
}
