//! Makes a failing input smaller, for as long as the program keeps failing on it.

use std::iter;

use anyhow::Result;

use super::case::Case;

/// Copies of `items` with a run left out: everything, each half, each quarter, down to each item.
pub fn without_chunks<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let whole = Some(items.len()).filter(|&length| length > 0);
    iter::successors(whole, |&size| (size > 1).then(|| size.div_ceil(2))).flat_map(move |size| {
        (0..items.len())
            .step_by(size)
            .map(move |start| [&items[..start], &items[items.len().min(start + size)..]].concat())
    })
}

/// The smallest case found that `fails`, if any is smaller than `start`. `fails` ends the search
/// by returning `None`.
pub fn minimise<C: Case>(
    start: &C,
    mut fails: impl FnMut(&C) -> Result<Option<bool>>,
) -> Result<Option<C>> {
    let mut best: Option<C> = None;
    // After a success, the cuts that have just failed are skipped until the next round.
    let mut resume_at = 0;
    loop {
        let (mut found, mut is_over) = (None, false);
        for (index, candidate) in
            best.as_ref().unwrap_or(start).smaller().enumerate().skip(resume_at)
        {
            match fails(&candidate)? {
                Some(false) => continue,
                Some(true) => found = Some((index, candidate)),
                None => is_over = true,
            }
            break;
        }
        match found {
            Some((index, candidate)) => (resume_at, best) = (index, Some(candidate)),
            None if resume_at > 0 && !is_over => resume_at = 0,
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
