//! The mistakes that a program can make in any exercise.

use super::theory::Evidence;
use crate::judge::case::{Case, input_of};
use crate::judge::mistake::Mistake;
use crate::judge::pace::is_tiny;
use crate::judge::rubric::Rubric;
use crate::process::ended::Ending;
use crate::run::sanitizer::MemoryError;
use crate::run::seen::Seen;

pub const EXIT_CODE: Mistake = Mistake::new(
    "non-zero exit code",
    "your answers are right, but the program ends with a non-zero exit code, which means \
        failure. Make sure that main returns int, and ends with `return 0`.",
);
pub const ENDLESS_LOOP: Mistake = Mistake::new(
    "endless loop",
    "an endless loop: the program never finishes, even on so small an input. For each \
        loop, ask what moves it towards its end, and what it does when the input runs out.",
);
pub const NO_OUTPUT: Mistake = Mistake {
    is_idle_step: true,
    ..Mistake::new(
        "no output",
        "the program prints nothing at all. Check that its printing goes to standard output, and \
        that it gets as far as that.",
    )
};
pub const OWN_FILE: Mistake = Mistake::new(
    "reads a file",
    "the program never reads standard input, and seems to look for a file of its own. The \
        input arrives as if it were typed, so look at where you open a file.",
);

/// Those that fit this failure, the likeliest first.
pub fn general_causes<R: Rubric>(run: &Evidence<R>) -> Vec<Mistake> {
    let Evidence { case, seen, .. } = *run;
    let mut causes = Vec::new();
    if seems_to_miss_a_file(seen) && case.file().is_none() {
        causes.push(OWN_FILE);
    }
    if seen.finished() && !seen.succeeded() && seen.stderr.is_empty() {
        causes.push(EXIT_CODE);
    }
    if matches!(seen.ending, Ending::TimedOut | Ending::Flooded) && is_tiny(&input_of(case)) {
        causes.push(ENDLESS_LOOP);
    }
    if seen.succeeded() {
        causes.push(NO_OUTPUT);
    }
    causes.retain(|&cause| still_holds(cause, run));
    causes
}

/// Whether a run bears the cause out.
pub fn still_holds<R: Rubric>(cause: Mistake, run: &Evidence<R>) -> bool {
    let Evidence { rubric, case, seen } = *run;
    match cause {
        OWN_FILE => !seen.read_input,
        EXIT_CODE => seen.finished() && rubric.judge(case, seen).is_none(),
        NO_OUTPUT => seen.stdout.is_empty() && seen.observed.is_empty(),
        _ => true,
    }
}

/// It reads from a `FILE *` that is NULL, or speaks of a file.
fn seems_to_miss_a_file(seen: &Seen) -> bool {
    if let Some(finding) = &seen.finding {
        let is_reading = finding.library.contains("scanf")
            || finding.library.contains("get")
            || finding.headline.contains("argument");
        return finding.error == MemoryError::Null && is_reading;
    }
    let last_error = seen.stderr.lines().last().unwrap_or("");
    let said = format!("{}{last_error}", seen.stdout).to_lowercase();
    let speaks_of_a_file =
        said.contains("file") || said.contains("open") || seen.stderr.contains("FileNotFound");
    seen.finished() && speaks_of_a_file
}
