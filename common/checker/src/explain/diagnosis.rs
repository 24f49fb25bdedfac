//! Names the mistake behind a failure, or names none: a wrong cause is worse than no cause.
//!
//! Every mistake of the catalogue, and every pair of them, is a theory of the program. A theory
//! must predict the failure, be contradicted by no other input, predict another failure too, and
//! outlast its rivals.

use anyhow::Result;

use super::general::{ENDLESS_LOOP, EXIT_CODE, OWN_FILE, general_causes, still_holds};
use super::theory::{Evidence, Fit, Theory};
use crate::build::sanitizers::Detail;
use crate::judge::case::{Case, input_of};
use crate::judge::inside::Sight;
use crate::judge::mistake::Mistake;
use crate::judge::pace::{LARGE, Purpose};
use crate::judge::rubric::{Rubric, Skill};
use crate::judge::suite::NamedCase;
use crate::judge::tester::Tester;
use crate::run::seen::Seen;

/// How many of the suite's cases of each skill are evidence, besides the rubric's probes.
const CASES_A_SKILL: usize = 8;
/// Time-outs are slow, so this many end the search for evidence.
const MOST_TIME_OUTS: usize = 5;

/// A failure that is to be explained.
pub struct Symptoms<'a, R: Rubric> {
    pub case: &'a R::Case,
    pub seen: &'a Seen,
    /// What a look inside the program showed.
    pub sight: Option<&'a Sight>,
}

pub enum Explanation {
    /// Mistakes of the exercise's own catalogue.
    Catalogued(Vec<Mistake>),
    /// One that a program can make in any exercise.
    General(Mistake),
    None,
}

impl Explanation {
    pub fn causes(self) -> Vec<Mistake> {
        match self {
            Self::Catalogued(causes) => causes,
            Self::General(cause) => vec![cause],
            Self::None => Vec::new(),
        }
    }
}

/// What has been found wrong with one program so far.
pub struct Diagnosis<'a, R: Rubric> {
    rubric: &'a R,
    suite: &'a [NamedCase<R::Case>],
    established: Vec<R::Model>,
    has_bad_exit_code: bool,
}

impl<'a, R: Rubric> Diagnosis<'a, R> {
    pub fn new(rubric: &'a R, suite: &'a [NamedCase<R::Case>]) -> Self {
        Self { rubric, suite, established: Vec::new(), has_bad_exit_code: false }
    }

    /// Whether the mistakes already found account for this failure.
    pub fn is_known(&self, case: &R::Case, seen: &Seen) -> bool {
        let run = Evidence { rubric: self.rubric, case, seen };
        if self.has_bad_exit_code && still_holds(EXIT_CODE, &run) {
            return true;
        }
        !self.established.is_empty() && run.fit(&self.established) != Fit::Contradicted
    }

    /// Runs of a skill that `is_binding` are evidence against any theory. Other skills may hide
    /// other mistakes, so they only settle a tie.
    pub fn explain(
        &mut self,
        symptoms: &Symptoms<R>,
        tester: &Tester,
        is_binding: impl Fn(Skill) -> bool,
    ) -> Result<Explanation> {
        let mut candidates = self.candidates(symptoms);
        let mut skills = R::SKILLS.to_vec();
        skills.sort_by_key(|&skill| (!is_binding(skill), skill != R::skill(symptoms.case)));

        let failed_input = input_of(symptoms.case);
        let detail = if symptoms.seen.timed_out() { Detail::Quick } else { Detail::Lines };
        let probes = self.rubric.probes();
        let mut time_outs = 0;
        for skill in skills {
            for case in self.cases_to_try(skill, &probes) {
                if !candidates.could_learn_more(is_binding(skill)) || time_outs >= MOST_TIME_OUTS {
                    break;
                }
                let seen = tester.run(case, detail, Purpose::Exploring)?;
                if seen.timed_out() {
                    time_outs += 1;
                }
                let run = Evidence { rubric: self.rubric, case, seen: &seen };
                candidates.weigh(&run, input_of(case) != failed_input, is_binding(skill));
            }
        }
        Ok(self.conclude(&candidates))
    }

    /// All that would account for the failure itself.
    fn candidates(&self, symptoms: &Symptoms<R>) -> Candidates<R> {
        let run = Evidence { rubric: self.rubric, case: symptoms.case, seen: symptoms.seen };
        let mut theories = self.theories(&run);
        if let Some(Sight { ruled_out, .. }) = symptoms.sight {
            theories
                .retain(|theory| theory.suspects().iter().all(|it| !ruled_out.contains(&it.name)));
        }
        let mut general = general_causes(&run);
        // A walk along a ring never ends, though there is nothing wrong with its loop.
        if symptoms.sight.is_some_and(|sight| sight.fault.is_some()) {
            general.retain(|&cause| cause != ENDLESS_LOOP);
        }
        Candidates { theories, general }
    }

    /// Those that predict the failure. If the answers are as expected, none does.
    fn theories(&self, run: &Evidence<R>) -> Vec<Theory<R::Model>> {
        if run.fit(&self.established) == Fit::Predicted {
            return Vec::new();
        }
        let mut new = R::MISTAKES.to_vec();
        new.retain(|mistake| !self.established.contains(&mistake.model));
        let mut theories: Vec<_> =
            new.iter().map(|&one| Theory::new(&self.established, &[one])).collect();
        // On a large input there is no time to try every pair.
        if run.case.input().len() <= LARGE {
            for (place, &first) in new.iter().enumerate() {
                for &second in &new[place + 1..] {
                    theories.push(Theory::new(&self.established, &[first, second]));
                }
            }
        }
        theories.retain(|theory| run.fit(&theory.models()) == Fit::Predicted);
        theories
    }

    fn cases_to_try<'p>(
        &'p self,
        skill: Skill,
        probes: &'p [R::Case],
    ) -> impl Iterator<Item = &'p R::Case> {
        let is_of_skill = move |case: &&R::Case| R::skill(case) == skill;
        let from_suite = self.suite.iter().map(|named| &named.case).filter(is_of_skill);
        let small = from_suite.filter(|case| case.input().len() <= LARGE);
        probes.iter().filter(is_of_skill).chain(small.take(CASES_A_SKILL))
    }

    fn conclude(&mut self, candidates: &Candidates<R>) -> Explanation {
        let general = candidates.general.first().copied();
        // A program that never reads its input fails in ways that say nothing else about it.
        if let [theory] = candidates.simplest()[..]
            && theory.needs_every_suspect()
            && general != Some(OWN_FILE)
        {
            self.established = theory.models();
            let causes = theory.suspects().iter().map(Mistake::without_model).collect();
            return Explanation::Catalogued(causes);
        }
        if general == Some(EXIT_CODE) {
            self.has_bad_exit_code = true;
        }
        general.map_or(Explanation::None, Explanation::General)
    }
}

/// The explanations that no run has ruled out yet.
struct Candidates<R: Rubric> {
    theories: Vec<Theory<R::Model>>,
    /// The likeliest first.
    general: Vec<Mistake>,
}

impl<R: Rubric> Candidates<R> {
    /// The theories with the fewest mistakes.
    fn simplest(&self) -> Vec<&Theory<R::Model>> {
        let fewest = self.theories.iter().map(Theory::size).min();
        self.theories.iter().filter(|theory| Some(theory.size()) == fewest).collect()
    }

    /// Whether another run could change the explanation. None can rule out an endless loop.
    fn could_learn_more(&self, is_binding: bool) -> bool {
        let has_something_to_test =
            !self.theories.is_empty() || self.general.iter().any(|&cause| cause != ENDLESS_LOOP);
        self.simplest().len() > 1 || (is_binding && has_something_to_test)
    }

    fn weigh(&mut self, run: &Evidence<R>, is_further: bool, is_binding: bool) {
        let is_refuted =
            |theory: &mut Theory<_>| theory.weigh(run, is_further) == Fit::Contradicted;
        let refuted: Vec<_> = self.theories.extract_if(.., is_refuted).collect();
        if is_binding {
            // A probe that even a right program may fail says nothing of these.
            if run.fit(&[]) != Fit::Unknown {
                self.general.retain(|&cause| still_holds(cause, run));
            }
        } else if self.theories.is_empty() {
            // A run that refutes them all shows some other mistake, and settles nothing.
            self.theories = refuted;
        }
    }
}
