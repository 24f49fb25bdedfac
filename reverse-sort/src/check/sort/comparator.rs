//! Watches the comparators that a program gives to `qsort`.
//!
//! One that returns `a > b` never says "less". Some C libraries never ask, and so sort rightly.

use anyhow::Result;
use common::check::{Audit, Harness, Lens, Look, Mistake, Sight, SourceFile, words};

use super::cases::TestCase;
use crate::input::EXAM_COUNT;
use crate::show::order::Order;

const ONE_SIDED: Mistake<()> = Mistake {
    model: (),
    name: "comparator answers only one way",
    cause: "your comparator gives only two answers, as `a > b` does. qsort needs three: negative, \
        positive, and 0 only for a tie. The C library here may forgive that, but those of macOS \
        and Windows put the points in the wrong order.",
};

pub fn lens(files: &[SourceFile]) -> Option<Lens> {
    let sorts = files.iter().any(|file| words(&file.code()).any(|word| word == "qsort"));
    let harness = Harness {
        prelude: include_str!("lens.h").into(),
        host: files[0].name.clone(),
        main: String::new(),
    };
    (sorts && (files[0].is_c() || files[0].is_cpp()))
        .then(|| Lens { sources: files.to_vec(), harness })
}

/// We cannot read the items that are sorted. But one point differs from the rest, so it is the
/// item that is at odds with all the others.
pub fn audit(look: Look<TestCase>) -> Result<Audit<TestCase>> {
    let case = TestCase::of_quarters(|place| if place == 0 { (20, 48) } else { (12, 16) });
    let observed = look(&case)?.map(|seen| seen.observed).unwrap_or_default();
    let calls = Vec::from_iter(observed.split("qsort\n").skip(1).map(|call| {
        let lines = Vec::from_iter(call.lines());
        let odd = lines.chunk_by(PartialEq::eq).find(|run| run.len() == EXAM_COUNT - 1);
        odd.filter(|_| lines.len() == 2 * (EXAM_COUNT - 1))?[0].split_once(' ')?.1.split_once(' ')
    }));
    let Some((forth, back)) = calls.iter().flatten().next() else { return Ok(Audit::Clear) };
    // With one call for each order, we know whose comparator it is.
    let orders = Order::ALL.len();
    let skills = (0..calls.len()).filter(|&call| calls.len() == orders && calls[call].is_some());
    let text = format!(
        "Your comparator contradicts itself. One way round these points tie, and the other way they do not:\n    \
         given (5, 12) and (3, 4), it returned {forth}\n    given (3, 4) and (5, 12), it returned {back}\n"
    );
    let sight = Sight { text, ..Sight::default() };
    Ok(Audit::Undefined(case, skills.chain([orders]).collect(), sight, ONE_SIDED))
}
