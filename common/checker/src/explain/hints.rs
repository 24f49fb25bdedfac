//! Finds a failure's hint, among the exercise's own and those that suit any exercise.

use anyhow::Result;

use super::verdict::Failure;
use crate::build::sanitizers::Detail;
use crate::judge::case::Case;
use crate::judge::hint::{EXIT_CODE, Hint};
use crate::judge::pace::{Purpose, is_tiny};
use crate::judge::rubric::Judge;
use crate::judge::tester::Tester;
use crate::process::ended::Ending;
use crate::run::result::RunResult;

const ENDLESS_LOOP: Hint = Hint::new(
    "endless loop",
    "an endless loop: the program never finishes, even on so small an input. For each \
        loop, ask what moves it towards its end, and what it does when the input runs out.",
);
const NO_OUTPUT: Hint = Hint::idle(
    "no output",
    "the program prints nothing at all. Check that its printing goes to standard output, and \
        that it gets as far as that.",
);
const OWN_FILE: Hint = Hint::new(
    "reads a file",
    "the program reads none of its standard input, and seems to look for a file of its own. The \
        input arrives as if it were typed, so look at where you open a file.",
);

/// `unshrunk` is the run of the case that first failed.
pub fn hint_for<C: Case>(
    judge: &dyn Judge<C>,
    case: &C,
    failure: &Failure,
    unshrunk: &RunResult,
    tester: &Tester,
) -> Result<Option<Hint>> {
    let Failure { result, input, inspection, .. } = failure;
    // Such a program fails in ways that say nothing else about it.
    if !result.read_input && input.file.is_none() && seems_to_miss_a_file(result) {
        return Ok(Some(OWN_FILE));
    }
    if has_only_a_bad_exit_code(judge, case, result) {
        return Ok(result.stderr.is_empty().then_some(EXIT_CODE));
    }
    let run = |case: &C| tester.run(case, Detail::Quick, Purpose::Exploring);
    if let Some(hint) = judge.hint(case, result, &run)? {
        return Ok(Some(hint));
    }
    let is_endless = matches!(result.ending, Ending::TimedOut | Ending::Flooded) && is_tiny(input);
    let is_silent =
        |it: &RunResult| it.succeeded() && it.stdout.is_empty() && it.harness_log.is_empty();
    // A walk along a ring never ends, though there is nothing wrong with its loop.
    Ok(if is_endless && inspection.fault.is_none() {
        Some(ENDLESS_LOOP)
    } else {
        (is_silent(result) && is_silent(unshrunk)).then_some(NO_OUTPUT)
    })
}

/// Whether a run that has failed gave every right answer, and came to its own end.
pub fn has_only_a_bad_exit_code<C>(judge: &dyn Judge<C>, case: &C, result: &RunResult) -> bool {
    result.finished() && !result.succeeded() && judge.first_wrong(case, result).is_none()
}

/// Whether it fails to open a file for reading. Where we cannot see that, it may say so itself.
fn seems_to_miss_a_file(result: &RunResult) -> bool {
    if let Some(call) = &result.file_call {
        return call.is_for_reading;
    }
    let last_error = result.stderr.lines().last().unwrap_or("");
    let said = format!("{}{last_error}", result.stdout).to_lowercase();
    let speaks_of_a_file =
        said.contains("file") || said.contains("open") || result.stderr.contains("FileNotFound");
    result.finished() && !result.was_refused && speaks_of_a_file
}
