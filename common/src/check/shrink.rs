//! Makes a failing input smaller, for as long as the program keeps failing on it.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Failure, Fault};
use super::program::{Detail, Program};
use super::{Case, progress};

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(10);

/// How far shrinking went.
#[derive(Clone, Copy)]
pub(super) enum Shrunk {
    Fully,
    UntilTimeRanOut,
    /// The small input passed when it was run again, so the first one stands.
    NotRepeatably,
}

/// Copies of `items` with a run left out: everything, each half, each quarter, down to each item.
pub fn without_chunks<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = Some(items.len()).filter(|&length| length > 0);
    iter::successors(whole, |&size| (size > 1).then(|| size.div_ceil(2))).flat_map(move |size| {
        (0..items.len())
            .step_by(size)
            .map(move |start| [&items[..start], &items[items.len().min(start + size)..]].concat())
    })
}

/// `slowest` is the longest that the program has taken on any case that it finished.
pub(super) fn shrink<C: Case>(
    program: &mut Program,
    case: C,
    failure: Failure,
    slowest: Duration,
    timeout: Duration,
) -> Result<(C, Failure, Shrunk)> {
    progress("failed; shrinking the input");
    // Waiting out the full time-out on every try would leave time for very few.
    let patience = (slowest * 10).max(Duration::from_millis(250)).min(timeout);
    let deadline = Instant::now() + TIME_LIMIT;
    let smallest = minimise(&case, deadline, |candidate| {
        let patience = patience.min(deadline.saturating_duration_since(Instant::now()));
        let found = program.try_case(candidate, patience, Detail::Quick)?;
        let counts = |found: Failure| found.fault != Fault::TimeOut || failure.fault == found.fault;
        Ok(found.is_some_and(counts) && Instant::now() < deadline)
    })?;
    let how = if Instant::now() < deadline { Shrunk::Fully } else { Shrunk::UntilTimeRanOut };
    let result = match smallest {
        None => (case, failure, how),
        Some(small) => match program.try_case(&small, timeout, Detail::Full)? {
            Some(confirmed) => (small, confirmed, how),
            None => (case, failure, Shrunk::NotRepeatably),
        },
    };
    progress("");
    Ok(result)
}

/// The smallest case found that `fails`, if any is smaller than `start`.
fn minimise<C: Case>(
    start: &C,
    deadline: Instant,
    mut fails: impl FnMut(&C) -> Result<bool>,
) -> Result<Option<C>> {
    let mut best: Option<C> = None;
    // After a success, the cuts that have just failed are skipped until the next round.
    let mut resume_at = 0;
    loop {
        let current = best.as_ref().unwrap_or(start);
        let in_time = current.smaller().take_while(|_| Instant::now() < deadline);
        let mut found = None;
        for (index, candidate) in in_time.enumerate().skip(resume_at) {
            if fails(&candidate)? {
                found = Some((index, candidate));
                break;
            }
        }
        match found {
            Some((index, candidate)) => (resume_at, best) = (index, Some(candidate)),
            None if resume_at > 0 => resume_at = 0,
            None => return Ok(best),
        }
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
