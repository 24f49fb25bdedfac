//! Makes a failing input smaller, for as long as the program keeps failing on it.

use std::iter::successors;
use std::time::Instant;

use anyhow::Result;

use super::verdict::Shrunk;
use crate::build::sanitizers::Detail;
use crate::judge::case::{Case, input_of};
use crate::judge::pace::{LARGE, Purpose, is_large};
use crate::judge::tester::Tester;
use crate::run::result::RunResult;

/// Shrinking is bounded by its tries as well as by time, so that it ends at the same input on any
/// computer.
const MOST_TRIES: usize = 1000;
/// A slow try counts as several.
const TRIES_A_TIME_OUT: usize = MOST_TRIES / 12;

/// Copies of `items` with a run left out: everything, each half, each quarter, down to each item.
///
/// ```
/// let cuts: Vec<_> = checker::without_chunks(&[1, 2]).collect();
/// assert_eq!(cuts, [vec![], vec![2], vec![1]]);
/// ```
pub fn without_chunks<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = (!items.is_empty()).then_some(items.len());
    let sizes = successors(whole, |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..items.len()).step_by(size).map(move |start| {
            let end = items.len().min(start + size);
            [&items[..start], &items[end..]].concat()
        })
    })
}

/// The smallest failing input that was found, and what happens on it.
pub struct Smallest<C> {
    pub case: C,
    pub result: RunResult,
    pub shrunk: Shrunk,
}

/// A smaller input counts only if it `fails`.
pub fn shrink<C: Case>(
    tester: &Tester,
    case: &C,
    result: RunResult,
    fails: impl Fn(&C, &RunResult) -> bool,
    deadline: Instant,
) -> Result<Smallest<C>> {
    // A program that is only slow would finish any smaller input, if it were given its full time.
    if result.timed_out() && is_large(&input_of(case)) {
        return Ok(Smallest { case: case.clone(), result, shrunk: Shrunk::NotAtAll });
    }
    let still_fails = |smaller: &C, run: &RunResult| is_alike(&result, run) && fails(smaller, run);
    let search = || Search { tester, deadline, tries: 0 };
    let smallest = search().best(case, |case| Box::new(case.smaller()), still_fails)?;
    let start = smallest.as_ref().map_or(case, |cut| &cut.case);
    let found = search()
        .best(start, |case| Box::new(case.clearer().into_iter()), still_fails)?
        .or(smallest);
    let shrunk = if Instant::now() > deadline { Shrunk::UntilTimeRanOut } else { Shrunk::Fully };
    let Some(Cut { case: smallest, result: mut last_run, .. }) = found else {
        return Ok(Smallest { case: case.clone(), result, shrunk });
    };
    // The search's runs are quick ones, whose reports name no lines.
    if !last_run.was_stopped() {
        last_run = tester.run(&smallest, Detail::Lines, Purpose::Judging)?;
    }
    Ok(if fails(&smallest, &last_run) {
        Smallest { case: smallest, result: last_run, shrunk }
    } else {
        Smallest { case: case.clone(), result, shrunk: Shrunk::NotRepeatably }
    })
}

/// A wrong answer is not traded for a crash, nor a crash for a time-out.
fn is_alike(first: &RunResult, later: &RunResult) -> bool {
    let newly_times_out = later.timed_out() && !first.timed_out();
    let newly_cut_short = first.finished() && !later.finished();
    !newly_times_out && !newly_cut_short
}

/// Gives the cases to try in place of one.
type Cuts<C> = fn(&C) -> Box<dyn Iterator<Item = C> + '_>;

/// A smaller case that still fails.
struct Cut<C> {
    /// Its place among the cuts of the case before.
    place: usize,
    case: C,
    result: RunResult,
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    deadline: Instant,
    tries: usize,
}

impl Search<'_> {
    /// Takes one cut after another. `None` if none fails.
    fn best<C: Case>(
        &mut self,
        case: &C,
        cuts: Cuts<C>,
        still_fails: impl Fn(&C, &RunResult) -> bool,
    ) -> Result<Option<Cut<C>>> {
        let mut best: Option<Cut<C>> = None;
        // After a success, the cuts that have just been tried are skipped until the next round.
        let mut skipped = 0;
        loop {
            let current = best.as_ref().map_or(case, |cut| &cut.case);
            match self.next_cut(cuts(current), skipped, &still_fails)? {
                Some(cut) => {
                    skipped = cut.place;
                    best = Some(cut);
                }
                None if skipped > 0 => skipped = 0,
                None => return Ok(best),
            }
        }
    }

    fn next_cut<C: Case>(
        &mut self,
        cuts: impl Iterator<Item = C>,
        skipped: usize,
        still_fails: impl Fn(&C, &RunResult) -> bool,
    ) -> Result<Option<Cut<C>>> {
        for (place, smaller) in cuts.enumerate().skip(skipped) {
            if self.tries >= MOST_TRIES || Instant::now() > self.deadline {
                break;
            }
            let job = self.tester.job(&smaller, Detail::Quick, Purpose::Exploring);
            let result = self.tester.run_job(&job)?;
            self.tries += if result.timed_out() {
                TRIES_A_TIME_OUT
            } else {
                1 + job.input.stdin.len() / LARGE
            };
            if still_fails(&smaller, &result) {
                return Ok(Some(Cut { place, case: smaller, result }));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_go_from_everything_to_single_items() {
        let cuts: Vec<_> = without_chunks(b"abc").flat_map(String::from_utf8).collect();
        assert_eq!(cuts, ["", "c", "ab", "bc", "ac", "ab"]);
        assert_eq!(without_chunks(b"").count(), 0);
    }
}
