//! Why a person should look at a mark.

use crate::explain::verdict::{Failure, Verdict};
use crate::judge::hint::EXIT_CODE;
use crate::judge::mismatch::Excuse;

pub fn reasons(verdict: &Verdict) -> Vec<String> {
    let mut reasons: Vec<String> = verdict.reviews.iter().chain(&verdict.choice).cloned().collect();
    let doubts = verdict.failures.iter().filter_map(|failure| doubt(failure, verdict));
    // The other failures are listed only if every one of them has an excuse.
    let others = verdict.failures.iter().filter(|failure| doubt(failure, verdict).is_none());
    let excuses: Option<Vec<&str>> = others.map(excuse).collect();
    for new in doubts.chain(excuses.unwrap_or_default()) {
        if !reasons.iter().any(|reason| reason == new) {
            reasons.push(new.into());
        }
    }
    reasons
}

/// Why this failure may be no fault in the work that is marked, whatever else has failed.
fn doubt(failure: &Failure, verdict: &Verdict) -> Option<&'static str> {
    if failure.result.was_refused {
        Some("the sandbox refused it a file")
    } else if failure.is_slowed_by_stderr() {
        Some("ran out of time while printing on standard error")
    } else if !failure.result.succeeded() {
        None
    } else if failure.excuse() == Some(Excuse::ExtraLines) {
        Some("right answers, lost for extra lines")
    } else if verdict.has_harness && failure.result.harness_log.is_empty() {
        // The harness has left this case to the program's own `main`.
        Some("lost marks only for what the whole program prints, which may be the student's choice")
    } else {
        None
    }
}

/// Why a course might forgive this failure. `None` if it is simply a wrong answer, or none in time.
fn excuse(failure: &Failure) -> Option<&'static str> {
    let result = &failure.result;
    let has_crashed = !result.was_stopped() && !result.finished();
    if failure.obstacle().is_some() {
        None
    } else if has_crashed
        || failure.is_plain
        || failure.is_undefined
        || failure.missing_return.is_some()
    {
        Some("lost marks for undefined behaviour")
    } else if failure.hint == Some(EXIT_CODE) {
        Some("right answers, lost for the exit code")
    } else if matches!(failure.excuse(), Some(Excuse::Wording | Excuse::LineEnds)) {
        Some("right answers, lost for their wording")
    } else {
        None
    }
}
