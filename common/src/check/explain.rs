//! Names the mistake behind a failure, or names none: a wrong cause is worse than no cause.
//!
//! Every mistake of the catalogue, and every pair of them, is a theory of the program. A theory
//! must predict the failure, be contradicted by no other input, predict another failure too, and
//! outlast its rivals.

use anyhow::Result;

use super::case::Case;
use super::examine::{LARGE, Subject};
use super::rubric::{Mistake, Rubric};
use super::run::sanitizer::{Detail, MemoryError};
use super::run::seen::{Ending, Seen};
use super::verdict::Cause;

/// How many of the suite's cases of each skill are evidence, besides the rubric's probes.
const CASES_A_SKILL: usize = 8;
/// Time-outs are slow, so this many end the search for evidence.
const MOST_TIME_OUTS: usize = 5;

const EXIT_CODE: Cause = Cause {
    name: "non-zero exit code",
    text: "your answers are right, but the program ends with a non-zero exit code, which means failure. Make sure that main returns int, and ends with `return 0`.",
};
const ENDLESS_LOOP: Cause = Cause {
    name: "endless loop",
    text: "an endless loop: the program never finishes, even on so small an input. For each loop, ask what moves it towards its end, and what it does when the input runs out.",
};
const NO_OUTPUT: Cause = Cause {
    name: "no output",
    text: "the program prints nothing at all. Check that it prints its answers on standard output, and that it does not return before it gets to them.",
};
const OWN_FILE: Cause = Cause {
    name: "reads a file",
    text: "the program never reads standard input, and seems to look for a file of its own. The input arrives as if it were typed, so look at your fopen.",
};

pub struct Explanation<Model> {
    /// The catalogued mistakes among the causes.
    pub models: Vec<Model>,
    pub causes: Vec<Cause>,
}

struct Theory<Model: 'static> {
    mistakes: Vec<&'static Mistake<Model>>,
    /// For each mistake, whether a further failure has needed it.
    confirmed: Vec<bool>,
}

/// Why `small` fails. `results` are the skills' so far, and `skill` is the one that failed.
pub fn explain<R: Rubric>(
    subject: &Subject<R>,
    suite: &[(String, R::Case)],
    results: &[(&str, Option<bool>)],
    skill: usize,
    small: &R::Case,
    seen: &Seen,
) -> Result<Explanation<R::Model>> {
    let predicts = |mistakes: &[&Mistake<R::Model>], case: &R::Case, seen: &Seen| {
        let models =
            subject.models.iter().copied().chain(mistakes.iter().map(|mistake| mistake.model));
        subject.rubric.predicts(&Vec::from_iter(models), case, seen)
    };
    let new: Vec<_> =
        R::MISTAKES.iter().filter(|mistake| !subject.models.contains(&mistake.model)).collect();
    let pairs = (0..new.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let pairs = pairs
        .filter(|_| small.input().len() <= LARGE)
        .map(|(first, second)| vec![new[first], new[second]]);
    let mut theories: Vec<Theory<R::Model>> = new
        .iter()
        .map(|&mistake| vec![mistake])
        .chain(pairs)
        .filter(|mistakes| predicts(mistakes, small, seen) == Some(true))
        .map(|mistakes| Theory { confirmed: vec![false; mistakes.len()], mistakes })
        .collect();
    let mut general = general_causes(subject, small, seen);

    // These skills are evidence against any theory. The others may hide other mistakes, so they
    // only settle a tie.
    let is_binding = |other: usize| {
        other == skill
            || other == R::skill(small)
            || other < skill && results[other].1 == Some(true)
    };
    let mut order: Vec<usize> = (0..R::SKILLS.len()).collect();
    order.sort_by_key(|&other| (!is_binding(other), other != R::skill(small)));
    let (probes, mut time_outs) = (subject.rubric.probes(), 0);
    for other in order {
        let of_skill = |case: &&R::Case| R::skill(case) == other;
        let cases = suite
            .iter()
            .map(|(_, case)| case)
            .filter(of_skill)
            .filter(|case| case.input().len() <= LARGE);
        for case in probes.iter().filter(of_skill).chain(cases.take(CASES_A_SKILL)) {
            let is_open = if is_binding(other) {
                !theories.is_empty() || !general.is_empty()
            } else {
                simplest(&theories).len() > 1
            };
            if !is_open || time_outs >= MOST_TIME_OUTS {
                break;
            }
            let run = subject.explore(case, Detail::Lines)?;
            time_outs += usize::from(run.timed_out());
            let is_new_failure = subject.fails(case, &run)
                && (case.input(), case.file()) != (small.input(), small.file());
            let fits: Vec<_> =
                theories.iter().map(|theory| predicts(&theory.mistakes, case, &run)).collect();
            for (theory, _) in theories
                .iter_mut()
                .zip(&fits)
                .filter(|(_, fit)| is_new_failure && **fit == Some(true))
            {
                for (place, confirmed) in theory.confirmed.iter_mut().enumerate() {
                    let others =
                        [&theory.mistakes[..place], &theory.mistakes[place + 1..]].concat();
                    *confirmed = *confirmed || predicts(&others, case, &run) == Some(false);
                }
            }
            if is_binding(other) || fits.iter().any(|&fit| fit != Some(false)) {
                let mut fits = fits.into_iter();
                theories.retain(|_| fits.next() != Some(Some(false)));
            }
            if is_binding(other) {
                general.retain(|&cause| still_holds(cause, subject, case, &run));
            }
        }
    }

    let mistakes = match simplest(&theories)[..] {
        [only]
            if only.confirmed.iter().all(|&confirmed| confirmed)
                && !general.contains(&OWN_FILE) =>
        {
            &only.mistakes[..]
        }
        _ => &[],
    };
    let causes: Vec<_> =
        mistakes.iter().map(|mistake| Cause { name: mistake.name, text: mistake.cause }).collect();
    Ok(Explanation {
        models: mistakes.iter().map(|mistake| mistake.model).collect(),
        causes: if causes.is_empty() { general.into_iter().take(1).collect() } else { causes },
    })
}

/// The theories with the fewest mistakes.
fn simplest<Model>(theories: &[Theory<Model>]) -> Vec<&Theory<Model>> {
    let fewest = theories.iter().map(|theory| theory.mistakes.len()).min();
    theories.iter().filter(|theory| Some(theory.mistakes.len()) == fewest).collect()
}

/// The mistakes that a program can make in any exercise, and that fit this failure.
fn general_causes<R: Rubric>(subject: &Subject<R>, case: &R::Case, seen: &Seen) -> Vec<Cause> {
    let is_endless =
        matches!(seen.ending, Ending::TimedOut | Ending::Flooded) && case.input().len() <= 1000;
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
        .filter(|&(cause, fits)| fits && still_holds(cause, subject, case, seen))
        .map(|(cause, _)| cause)
        .collect()
}

fn still_holds<R: Rubric>(cause: Cause, subject: &Subject<R>, case: &R::Case, seen: &Seen) -> bool {
    match cause {
        OWN_FILE => !seen.read_input,
        EXIT_CODE => seen.finished() && subject.rubric.judge(case, seen).is_none(),
        NO_OUTPUT => seen.stdout.trim().is_empty(),
        _ => true,
    }
}
