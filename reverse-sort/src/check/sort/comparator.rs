//! Watches the comparators that a program gives to `qsort`.
//!
//! One that returns `a > b` never says "less". Some C libraries never ask, and so sort rightly.

use anyhow::Result;
use checker::{Audit, Harness, Lens, Look, Mistake, Sight, SourceFile};

use super::calls::{self, Qsort};
use super::cases::TestCase;
use super::skill::{self, ALL_THREE};
use crate::input::EXAM_COUNT;
use crate::show::order::Order;

const ONE_SIDED: Mistake = Mistake::new(
    "comparator answers only one way",
    "your comparator gives only two answers, as `a > b` does. qsort needs three: negative, \
        positive, and 0 only for a tie. The C library here may forgive that, but those of macOS \
        and Windows put the points in the wrong order.",
);

pub fn lens(files: &[SourceFile]) -> Option<Lens> {
    let is_compiled = files[0].is_c() || files[0].is_cpp();
    if !is_compiled || !files.iter().any(|file| file.mentions("qsort")) {
        return None;
    }
    let harness = Harness { prelude: include_str!("lens.h").into(), ..Harness::default() };
    let mut sources = files.to_vec();
    sources.push(SourceFile::new("checker__lens.c", include_str!("lens.c")));
    Some(Lens::new(sources, harness))
}

/// What a comparator returned for the odd point and another, one way round and the other.
struct Contradiction<'a> {
    forth: &'a str,
    back: &'a str,
}

/// The items that are sorted may be pointers, which we cannot read. But one point differs from the
/// rest, so it is the item that is at odds with all the others.
pub fn audit(own: Option<&TestCase>, look: Look<TestCase>) -> Result<Audit<TestCase>> {
    let case = TestCase::of_quarters(|place| if place == 0 { (20, 48) } else { (12, 16) });
    if own.is_some_and(|own| own.points != case.points) {
        return Ok(Audit::Clear);
    }
    let Some(seen) = look(&case)? else { return Ok(Audit::Clear) };
    let calls: Vec<_> = calls::read(&seen.observed).iter().map(contradiction).collect();
    let Some(Contradiction { forth, back }) = calls.iter().flatten().next() else {
        return Ok(Audit::Clear);
    };
    let mut skills = Vec::new();
    // With one call for each order, we know whose comparator it is.
    if calls.len() == Order::ALL.len() {
        let orders = Order::ALL.into_iter().zip(&calls);
        skills.extend(orders.filter(|(_, call)| call.is_some()).map(|(order, _)| skill::of(order)));
    }
    skills.push(ALL_THREE);
    let text = format!(
        "Your comparator contradicts itself. One way round these points tie, and the other way they \
         do not:\n    given (5, 12) and (3, 4), it returned {forth}\n    \
         given (3, 4) and (5, 12), it returned {back}\n"
    );
    let sight = Sight { text, ..Sight::default() };
    Ok(Audit::Fails { case, skills, sight, mistake: ONE_SIDED, is_undefined: true })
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
