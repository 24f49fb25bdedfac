//! Names the mistake behind a failure, or names none: a wrong cause is worse than no cause.
//!
//! Every mistake of the catalogue, and every pair of them, is a theory of the program. A theory
//! must predict the failure, be contradicted by no other input, predict another failure too, and
//! outlast its rivals.

use anyhow::Result;

use super::general::{ENDLESS_LOOP, EXIT_CODE, OWN_FILE, general_causes, still_holds};
use super::verdict::Cause;
use crate::check::build::program::Detail;
use crate::check::judge::sight::{Agrees, Sight};
use crate::check::judge::subject::{LARGE, Subject};
use crate::check::judge::trial::{MistakeId, Trial};
use crate::check::run::seen::Seen;

/// How many of the suite's cases of each skill are evidence, besides the rubric's probes.
const CASES_A_SKILL: usize = 8;
/// Time-outs are slow, so this many end the search for evidence.
const MOST_TIME_OUTS: usize = 5;

/// What can be said of a program, and what has been so far.
pub struct Diagnosis<'a> {
    pub catalogue: Vec<Cause>,
    pub suite: Vec<(String, Trial<'a>)>,
    pub probes: &'a dyn Fn() -> Vec<Trial<'a>>,
    pub found: Vec<MistakeId>,
    pub has_bad_exit_code: bool,
}

/// Some mistakes, each with whether a further failure has needed it.
struct Theory(Vec<(MistakeId, bool)>);

impl Diagnosis<'_> {
    /// Whether the mistakes already found account for this failure.
    pub fn is_known(&self, case: &Trial, seen: &Seen) -> bool {
        self.has_bad_exit_code && still_holds(EXIT_CODE, case, seen)
            || !self.found.is_empty() && case.predicts(&self.found, seen) != Some(false)
    }

    /// Whether a theory predicts a run, with the mistakes already found but `without` one.
    fn fit(
        &self,
        theory: &Theory,
        without: Option<MistakeId>,
        run: (&Trial, &Seen),
    ) -> Option<bool> {
        run.0.predicts(&self.mistakes(theory, without), run.1)
    }

    fn mistakes(&self, theory: &Theory, without: Option<MistakeId>) -> Vec<MistakeId> {
        let own = theory.0.iter().map(|&(id, _)| id).filter(|&id| Some(id) != without);
        self.found.iter().copied().chain(own).collect()
    }

    /// Those that predict the failure. If the answers are as expected, none does.
    fn theories(&self, case: &Trial, seen: &Seen) -> Vec<Theory> {
        if case.predicts(&self.found, seen) == Some(true) {
            return Vec::new();
        }
        let new = (0..self.catalogue.len()).map(MistakeId).filter(|id| !self.found.contains(id));
        let new = Vec::from_iter(new.map(|id| (id, false)));
        let mut theories = Vec::from_iter(new.iter().map(|&one| Theory(vec![one])));
        // On a large input there is no time to try every pair.
        if case.input().len() <= LARGE {
            for (place, &first) in new.iter().enumerate() {
                theories.extend(new[place + 1..].iter().map(|&second| Theory(vec![first, second])));
            }
        }
        theories.retain(|theory| self.fit(theory, None, (case, seen)) == Some(true));
        theories
    }

    /// Weighs one more run, and says whether the theory survives it.
    fn weigh(&self, theory: &mut Theory, run: (&Trial, &Seen), is_new: bool) -> bool {
        let fit = self.fit(theory, None, run);
        if fit == Some(true) && is_new && run.0.fails(run.1) {
            for place in 0..theory.0.len() {
                theory.0[place].1 |= self.fit(theory, Some(theory.0[place].0), run) == Some(false);
            }
        }
        fit != Some(false)
    }

    /// Why `small` fails. The `binding` skills are evidence against any theory. The others may
    /// hide other mistakes, so they only settle a tie.
    pub fn explain(
        &mut self,
        subject: &Subject,
        binding: &[bool],
        small: &Trial,
        seen: &Seen,
        sight: Option<&(Sight, Agrees<MistakeId>)>,
    ) -> Result<Vec<Cause>> {
        let (mut theories, mut general) = (self.theories(small, seen), general_causes(small, seen));
        if let Some((sight, agrees)) = sight {
            theories.retain(|theory| agrees(&self.mistakes(theory, None)));
            // A walk along a ring never ends, though there is nothing wrong with its loop.
            general.retain(|&cause| cause != ENDLESS_LOOP || sight.fault.is_none());
        }
        let mut order = Vec::from_iter(0..binding.len());
        order.sort_by_key(|&skill| (!binding[skill], skill != small.skill()));

        let detail = if seen.timed_out() { Detail::Quick } else { Detail::Lines };
        let (probes, mut time_outs) = ((self.probes)(), 0);
        for skill in order {
            let cases =
                self.suite.iter().map(|(_, case)| case).filter(|case| case.skill() == skill);
            let cases = cases.filter(|case| case.input().len() <= LARGE).take(CASES_A_SKILL);
            for case in probes.iter().filter(|case| case.skill() == skill).chain(cases) {
                let is_tied = simplest(&theories).len() > 1;
                let is_open = is_tied
                    || binding[skill]
                        && (!theories.is_empty() || general.iter().any(|&it| it != ENDLESS_LOOP));
                if !is_open || time_outs >= MOST_TIME_OUTS {
                    break;
                }
                let run = subject.explore(case, detail)?;
                time_outs += usize::from(run.timed_out());
                let is_new = (case.input(), case.file()) != (small.input(), small.file());
                let is_refuted = |theory: &mut Theory| !self.weigh(theory, (case, &run), is_new);
                let refuted = Vec::from_iter(theories.extract_if(.., is_refuted));
                if binding[skill] {
                    general.retain(|&cause| still_holds(cause, case, &run));
                } else if theories.is_empty() {
                    theories = refuted;
                }
            }
        }

        general.truncate(1);
        match simplest(&theories)[..] {
            // A program that never reads its input fails in ways that say nothing else about it.
            [Theory(only)] if only.iter().all(|it| it.1) && general != [OWN_FILE] => {
                self.found.extend(only.iter().map(|&(id, _)| id));
                Ok(only.iter().map(|(id, _)| self.catalogue[id.0]).collect())
            }
            _ => {
                self.has_bad_exit_code |= general == [EXIT_CODE];
                Ok(general)
            }
        }
    }
}

/// The theories with the fewest mistakes.
fn simplest(theories: &[Theory]) -> Vec<&Theory> {
    let fewest = theories.iter().map(|theory| theory.0.len()).min();
    theories.iter().filter(|theory| Some(theory.0.len()) == fewest).collect()
}
