//! The mistakes that a program can make in any exercise.

use super::verdict::Cause;
use crate::check::judge::subject::TINY;
use crate::check::judge::trial::Trial;
use crate::check::run::sanitizer::MemoryError;
use crate::check::run::seen::Seen;
use crate::process::ended::Ending;

pub const EXIT_CODE: Cause = Cause {
    name: "non-zero exit code",
    text: "your answers are right, but the program ends with a non-zero exit code, which means \
        failure. Make sure that main returns int, and ends with `return 0`.",
    is_unwritten: false,
};
pub const ENDLESS_LOOP: Cause = Cause {
    name: "endless loop",
    text: "an endless loop: the program never finishes, even on so small an input. For each \
        loop, ask what moves it towards its end, and what it does when the input runs out.",
    is_unwritten: false,
};
const NO_OUTPUT: Cause = Cause {
    name: "no output",
    text: "the program prints nothing at all yet. If you have written the printing, check that \
        it goes to standard output, and that the program gets as far as that.",
    is_unwritten: true,
};
pub const OWN_FILE: Cause = Cause {
    name: "reads a file",
    text: "the program never reads standard input, and seems to look for a file of its own. The \
        input arrives as if it were typed, so look at where you open a file.",
    is_unwritten: false,
};

/// Those that fit this failure, the likeliest first.
pub fn general_causes(case: &Trial, seen: &Seen) -> Vec<Cause> {
    let is_endless =
        matches!(seen.ending, Ending::TimedOut | Ending::Flooded) && case.input().len() <= TINY;
    let said =
        format!("{}{}", seen.stdout, seen.stderr.lines().last().unwrap_or("")).to_lowercase();
    let missed_a_file = match &seen.finding {
        Some(found) => {
            found.error == MemoryError::Null
                && (found.library.contains("scanf")
                    || found.library.contains("get")
                    || found.headline.contains("argument"))
        }
        None => {
            seen.finished()
                && (["file", "open"].iter().any(|word| said.contains(word))
                    || seen.stderr.contains("FileNotFound")
                    || said.is_empty() && !seen.succeeded())
        }
    };
    let fits = [
        (OWN_FILE, missed_a_file && case.file().is_none()),
        (EXIT_CODE, seen.finished() && !seen.succeeded() && seen.stderr.is_empty()),
        (ENDLESS_LOOP, is_endless),
        (NO_OUTPUT, seen.succeeded()),
    ];
    fits.into_iter()
        .filter(|&(cause, fits)| fits && still_holds(cause, case, seen))
        .map(|(cause, _)| cause)
        .collect()
}

/// Whether another run bears the cause out.
pub fn still_holds(cause: Cause, case: &Trial, seen: &Seen) -> bool {
    match cause {
        OWN_FILE => !seen.read_input,
        EXIT_CODE => seen.finished() && case.judge(seen).is_none(),
        NO_OUTPUT => seen.stdout.trim().is_empty() && seen.observed.is_empty(),
        _ => true,
    }
}
