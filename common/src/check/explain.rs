//! Names the mistake behind a failure, or names none: a wrong cause is worse than no cause.
//!
//! Every mistake of the catalogue, and every pair of them, is a theory of the program. A theory
//! must predict the failure, be contradicted by no other input, predict another failure too, and
//! outlast its rivals.

use anyhow::Result;

use super::case::Case;
use super::general::{OWN_FILE, general_causes, still_holds};
use super::rubric::{Mistake, Rubric};
use super::run::sanitizer::Detail;
use super::run::seen::Seen;
use super::subject::{LARGE, Subject};
use super::verdict::Cause;

/// How many of the suite's cases of each skill are evidence, besides the rubric's probes.
const CASES_A_SKILL: usize = 8;
/// Time-outs are slow, so this many end the search for evidence.
const MOST_TIME_OUTS: usize = 5;

pub struct Explanation<Model> {
    /// The catalogued mistakes among the causes.
    pub models: Vec<Model>,
    pub causes: Vec<Cause>,
}

struct Theory<R: Rubric> {
    mistakes: Vec<&'static Mistake<R::Model>>,
    /// For each mistake, whether a further failure has needed it.
    confirmed: Vec<bool>,
}

impl<R: Rubric> Theory<R> {
    /// Those that predict the failure.
    fn all(subject: &Subject<R>, case: &R::Case, seen: &Seen) -> Vec<Self> {
        // If the answers are as expected, no mistake in them is the cause.
        if subject.rubric.predicts(&subject.models, case, seen) == Some(true) {
            return Vec::new();
        }
        let is_new = |mistake: &&Mistake<R::Model>| !subject.models.contains(&mistake.model);
        let new = Vec::from_iter(R::MISTAKES.iter().filter(is_new));
        let mut sets = Vec::from_iter(new.iter().map(|&mistake| vec![mistake]));
        // On a large input there is no time to try every pair.
        if case.input().len() <= LARGE {
            for (place, &first) in new.iter().enumerate() {
                sets.extend(new[place + 1..].iter().map(|&second| vec![first, second]));
            }
        }
        let theories = sets
            .into_iter()
            .map(|mistakes| Self { confirmed: vec![false; mistakes.len()], mistakes });
        theories.filter(|theory| theory.predicts(None, subject, case, seen) == Some(true)).collect()
    }

    /// Together with the mistakes already found, and perhaps `without` one of its own.
    fn predicts(
        &self,
        without: Option<usize>,
        subject: &Subject<R>,
        case: &R::Case,
        seen: &Seen,
    ) -> Option<bool> {
        let own = self.mistakes.iter().enumerate().filter(|(place, _)| Some(*place) != without);
        let models = subject.models.iter().copied().chain(own.map(|(_, mistake)| mistake.model));
        subject.rubric.predicts(&Vec::from_iter(models), case, seen)
    }

    /// Weighs one more run, and says whether the theory survives it.
    fn weigh(&mut self, subject: &Subject<R>, case: &R::Case, seen: &Seen, is_new: bool) -> bool {
        let fit = self.predicts(None, subject, case, seen);
        if fit == Some(true) && is_new && subject.fails(case, seen) {
            for place in 0..self.mistakes.len() {
                self.confirmed[place] |=
                    self.predicts(Some(place), subject, case, seen) == Some(false);
            }
        }
        fit != Some(false)
    }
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
    let mut theories = Theory::all(subject, small, seen);
    let mut general = general_causes(&subject.rubric, small, seen);

    // These skills are evidence against any theory. The others may hide other mistakes, so they
    // only settle a tie.
    let own = R::skill(small);
    let is_binding =
        |other: usize| other == skill || other == own || results[other].1 == Some(true);
    let mut order = Vec::from_iter(0..R::SKILLS.len());
    order.sort_by_key(|&other| (!is_binding(other), other != own));

    let (probes, mut time_outs) = (subject.rubric.probes(), 0);
    for other in order {
        let of_skill = |case: &&R::Case| R::skill(case) == other;
        let cases = suite.iter().map(|(_, case)| case).filter(of_skill);
        let cases = cases.filter(|case| case.input().len() <= LARGE).take(CASES_A_SKILL);
        for case in probes.iter().filter(of_skill).chain(cases) {
            let is_tied = simplest(&theories).len() > 1;
            let is_open = is_tied || is_binding(other) && theories.len() + general.len() > 0;
            if !is_open || time_outs >= MOST_TIME_OUTS {
                break;
            }
            let run = subject.explore(case, Detail::Lines)?;
            time_outs += usize::from(run.timed_out());
            let is_new = (case.input(), case.file()) != (small.input(), small.file());
            let weigh = |theory: &mut Theory<R>| !theory.weigh(subject, case, &run, is_new);
            let refuted = Vec::from_iter(theories.extract_if(.., weigh));
            if is_binding(other) {
                general.retain(|&cause| still_holds(cause, &subject.rubric, case, &run));
            } else if theories.is_empty() {
                theories = refuted;
            }
        }
    }

    let mistakes = match simplest(&theories)[..] {
        // A program that never reads its input fails in ways that say nothing else about it.
        _ if general.contains(&OWN_FILE) => &[],
        [only] if !only.confirmed.contains(&false) => &only.mistakes[..],
        _ => &[],
    };
    let named = mistakes.iter().map(|mistake| Cause { name: mistake.name, text: mistake.cause });
    general.truncate(1);
    Ok(Explanation {
        models: mistakes.iter().map(|mistake| mistake.model).collect(),
        causes: if mistakes.is_empty() { general } else { named.collect() },
    })
}

/// The theories with the fewest mistakes.
fn simplest<R: Rubric>(theories: &[Theory<R>]) -> Vec<&Theory<R>> {
    let fewest = theories.iter().map(|theory| theory.mistakes.len()).min();
    theories.iter().filter(|theory| Some(theory.mistakes.len()) == fewest).collect()
}
