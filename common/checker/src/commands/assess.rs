//! Takes source files to a verdict. One program and a batch both come through here, and so agree.

use anyhow::{Result, bail};

use super::toolchain::ensure_it_works;
use crate::build::program::Program;
use crate::build::submission::Submission;
use crate::build::{Builder, Built};
use crate::explain::examine::{Plan, examine};
use crate::explain::verdict::{Remark, Verdict};
use crate::gather::programs::programs;
use crate::gather::sources::{SourceFile, Unbuildable};
use crate::judge::rubric::Rubric;
use crate::process::text::visible;
use crate::report::scheme::Scheme;
use crate::run::runner::Runner;

/// The most programs whose marks a report lists.
const MOST_LISTED: usize = 10;

pub struct Assessor<'a, R: Rubric> {
    pub rubric: &'a R,
    pub builder: &'a Builder<'a>,
    pub plan: &'a Plan<R::Case>,
    pub scheme: &'a Scheme,
}

/// What became of one of a submission's programs.
struct Attempt {
    name: String,
    /// Whether it has the functions that the exercise asks for, which settles a tie.
    has_harness: bool,
    result: Result<Verdict>,
}

/// How good an attempt is. The later a case, the better.
#[derive(PartialEq, PartialOrd)]
enum Standing {
    /// This fraction of the full mark, which is 0 if it does not build.
    Scores(f64),
    /// Our own trouble kept us from trying it, so it might have beaten anything but full marks.
    Unknown,
    FullMarks,
}

impl<R: Rubric> Assessor<'_, R> {
    /// Tries each program among the files, until one passes. The best counts.
    pub fn assess(&self, files: &[SourceFile]) -> Result<Verdict> {
        let programs = programs(files, |file| self.builder.defines_main(file, files));
        let mut attempts = Vec::new();
        for sources in &programs {
            let attempt = self.attempt(sources);
            let passed = attempt.result.as_ref().is_ok_and(Verdict::passed);
            attempts.push(attempt);
            if passed {
                break;
            }
            self.builder.settings.supervisor.heed_signals()?;
            self.builder.settings.supervisor.ensure_room()?;
        }
        self.choose(attempts, &programs)
    }

    /// Builds and examines one program.
    fn attempt(&self, sources: &[SourceFile]) -> Attempt {
        let built = self.builder.build_checked(sources, &|survey| self.rubric.harness(survey));
        let has_harness =
            built.as_ref().is_ok_and(|it| it.harness.is_some() || it.harness_error.is_some());
        let mut result = built.and_then(|built| self.examine(built));
        let is_a_total_loss = !result.as_ref().is_ok_and(Verdict::has_passed_a_skill);
        if is_a_total_loss && let Err(our_trouble) = ensure_it_works(self.builder, &sources[0]) {
            result = Err(our_trouble);
        }
        Attempt { name: visible(&sources[0].name), has_harness, result }
    }

    fn examine(&self, built: Built) -> Result<Verdict> {
        let Built { program, survey, harness, harness_error } = built;
        let sources = &survey.sources;
        let submission = Submission {
            sources,
            survey: Some(&survey),
            harness: harness.as_ref(),
            harness_error: harness_error.as_deref(),
        };
        let runner = Runner::new(self.builder, program, submission);
        let verdict = examine(self.rubric, &runner, self.plan)?;
        let Program { warnings, likely_bugs, .. } = runner.program;
        Ok(Verdict { sources: sources.to_vec(), warnings, likely_bugs, ..verdict })
    }

    fn standing(&self, attempt: &Attempt) -> Standing {
        match &attempt.result {
            Ok(verdict) => match self.scheme.fraction(|skill| verdict.result(skill)) {
                1.0 => Standing::FullMarks,
                fraction => Standing::Scores(fraction),
            },
            Err(error) if error.is::<Unbuildable>() => Standing::Scores(0.0),
            Err(_) => Standing::Unknown,
        }
    }

    /// The best attempt's result, which says so if there were several programs.
    fn choose(&self, attempts: Vec<Attempt>, all: &[Vec<SourceFile>]) -> Result<Verdict> {
        let programs = all.len();
        let tried: Vec<String> =
            attempts.iter().take(MOST_LISTED).map(|attempt| self.outcome(attempt)).collect();
        let rank = |it: &Attempt| (self.standing(it), it.has_harness, it.result.is_ok());
        let better = |best, later| if rank(&later) > rank(&best) { later } else { best };
        let Some(Attempt { name, has_harness, mut result }) = attempts.into_iter().reduce(better)
        else {
            bail!(Unbuildable::NoProgram("expected a program, found only headers".into()));
        };
        if programs == 1 {
            return result;
        }
        let choice = format!(
            "There are {programs} programs here, and the best counts: {name}. Of those tried, {}.",
            tried.join("; ")
        );
        match &mut result {
            Ok(verdict) => {
                verdict.remarks.insert(0, Remark { text: choice, skill: None });
                // If it alone has the exercise's functions, the others are not rivals.
                if !has_harness || all.iter().filter(|it| self.has_harness(it)).count() > 1 {
                    verdict.choice = Some(format!("{name} was the best of {programs} programs"));
                }
            }
            Err(error) => {
                if let Some(Unbuildable::DoesNotCompile(error)) = error.downcast_mut() {
                    error.text += &format!("\n\n{choice}");
                }
            }
        }
        result
    }

    /// One that does not compile may have been meant to have the exercise's functions.
    fn has_harness(&self, sources: &[SourceFile]) -> bool {
        let harness = self.builder.survey(sources).and_then(|survey| self.rubric.harness(&survey));
        !matches!(harness, Ok(None))
    }

    fn outcome(&self, Attempt { name, result, .. }: &Attempt) -> String {
        match result {
            Ok(verdict) => {
                format!(
                    "{name} scores {}",
                    self.scheme.mark(self.scheme.fraction(|skill| verdict.result(skill)))
                )
            }
            Err(_) => format!("{name} does not build"),
        }
    }
}
