//! Makes a failing input smaller, for as long as the program keeps failing on it.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::verdict::Shrunk;
use crate::check::build::program::Detail;
use crate::check::judge::subject::{LARGE, Subject, is_large};
use crate::check::judge::trial::Trial;
use crate::check::run::seen::Seen;

pub const SHRINK_LIMIT: Duration = Duration::from_secs(10);
/// Shrinking is bounded by its tries as well, so that it ends at the same input on any computer.
/// A slow try counts as several.
const TRIES: usize = 1000;

/// Copies of `items` with a run left out: everything, each half, each quarter, down to each item.
pub fn without_chunks<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = Some(items.len()).filter(|&length| length > 0);
    iter::successors(whole, |&size| (size > 1).then(|| size.div_ceil(2))).flat_map(move |size| {
        (0..items.len())
            .step_by(size)
            .map(move |start| [&items[..start], &items[items.len().min(start + size)..]].concat())
    })
}

/// The smallest input found whose failure is not already known, and what happens on it.
pub fn shrink<'a>(
    subject: &Subject,
    (case, seen): (&Trial<'a>, Seen),
    is_known: impl Fn(&Trial, &Seen) -> bool,
    deadline: Instant,
) -> Result<(Trial<'a>, Seen, Shrunk)> {
    // A program that is only slow would finish any smaller input, if it were given its full time.
    if seen.timed_out() && is_large(case) {
        return Ok((case.clone(), seen, Shrunk::NotAtAll));
    }
    let (mut best, mut last, mut tries) = (case.clone(), None, 0);
    // After a success, the cuts that have just failed are skipped until the next round.
    let mut resume_at = 0;
    'rounds: loop {
        for (index, candidate) in best.clone().smaller().enumerate().skip(resume_at) {
            if tries >= TRIES || Instant::now() > deadline {
                break 'rounds;
            }
            let run = subject.explore(&candidate, Detail::Quick)?;
            tries += if run.timed_out() { TRIES / 12 } else { 1 + candidate.input().len() / LARGE };
            // A wrong answer is not traded for a crash, nor a crash for a time-out.
            let is_alike =
                (seen.timed_out() || !run.timed_out()) && (run.finished() || !seen.finished());
            if is_alike && candidate.fails(&run) && !is_known(&candidate, &run) {
                (best, last, resume_at) = (candidate, Some(run), index);
                continue 'rounds;
            }
        }
        if std::mem::take(&mut resume_at) == 0 {
            break;
        }
    }
    let how = if Instant::now() > deadline { Shrunk::UntilTimeRanOut } else { Shrunk::Fully };
    let again = match last {
        None => return Ok((best, seen, how)),
        Some(last) if last.was_stopped() => last,
        Some(_) => subject.runner.run(&subject.job(&best, Detail::Lines, false))?,
    };
    Ok(if best.fails(&again) {
        (best, again, how)
    } else {
        (case.clone(), seen, Shrunk::NotRepeatably)
    })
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
