//! Why a person should look at a mark.

use crate::explain::general::EXIT_CODE;
use crate::explain::verdict::{Failure, Verdict};
use crate::judge::mismatch::Excuse;

pub fn reasons(verdict: &Verdict) -> Vec<String> {
    let mut reasons: Vec<String> = verdict.reviews.iter().chain(&verdict.choice).cloned().collect();
    let doubts = verdict.failures.iter().filter_map(doubt);
    // The other failures are listed only if every one of them has an excuse.
    let others = verdict.failures.iter().filter(|failure| doubt(failure).is_none());
    let excuses: Option<Vec<&str>> = others.map(excuse).collect();
    for new in doubts.chain(excuses.unwrap_or_default()) {
        if !reasons.iter().any(|reason| reason == new) {
            reasons.push(new.into());
        }
    }
    reasons
}

/// Why this failure may be no fault in the work that is marked, whatever else has failed.
fn doubt(failure: &Failure) -> Option<&'static str> {
    if !failure.seen.succeeded() {
        None
    } else if failure.excuse() == Some(Excuse::ExtraLines) {
        Some("right answers, lost for extra lines")
    } else if failure.is_of_own_main {
        Some("lost marks only for what the whole program prints, which may be the student's choice")
    } else {
        None
    }
}

/// Why a course might forgive this failure. `None` if it is simply a wrong answer, or none in time.
fn excuse(failure: &Failure) -> Option<&'static str> {
    let seen = &failure.seen;
    let has_crashed = !seen.was_stopped() && !seen.finished();
    if has_crashed || failure.is_plain || failure.is_undefined {
        Some("lost marks for undefined behaviour")
    } else if failure.causes.contains(&EXIT_CODE) {
        Some("right answers, lost for the exit code")
    } else if matches!(failure.excuse(), Some(Excuse::Wording | Excuse::LineEnds)) {
        Some("right answers, lost for their wording")
    } else {
        None
    }
}
