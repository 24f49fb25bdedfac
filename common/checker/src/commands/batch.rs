//! Checks many programs of other people in one run, and gives each result as data.

use std::collections::HashMap;
use std::env;
use std::path::Path;

use anyhow::{Error, Result};

use super::assess::Assessor;
use super::saving::path_word;
use crate::build::Builder;
use crate::explain::examine::Plan;
use crate::explain::verdict::{Failure, Verdict};
pub use crate::explain::verdict::{Leaks, SkillResult};
use crate::gather::files::ensure_some_source;
use crate::gather::sources::{SourceFile, Unbuildable};
use crate::judge::case::Case;
use crate::judge::rubric::{Rubric, Skill};
pub use crate::judge::suite::SuiteArgs;
use crate::process::confine;
use crate::process::supervisor::{Trust, supervise};
use crate::report::doubts;
use crate::report::failure::fault;
pub use crate::report::scheme::{Scheme, SchemeArgs};
use crate::report::text::{Shown, compilers_words, findings, leaks, wrapped};

/// What came of checking some files.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    /// Every case passed.
    Passed,
    /// Some case failed.
    Failed,
    /// The compiler refused it.
    DoesNotCompile,
    /// There is no source code among the files.
    NoProgram,
    /// Something on our side, such as a missing compiler, stood in the way.
    #[default]
    NotChecked,
}

/// What is kept of a verdict.
#[derive(Default)]
pub struct Assessment {
    /// The result in a word.
    pub status: Status,
    /// Of the skills that were checked.
    pub results: HashMap<Skill, SkillResult>,
    /// Whether it frees its memory.
    pub leaks: Leaks,
    /// Each failure's causes by name, or else what was seen.
    pub causes: Vec<String>,
    /// Why a person should look.
    pub doubts: Vec<String>,
    /// The findings, and the command that repeats them, for the program's author.
    pub report: String,
}

/// Checks programs, from any number of threads.
pub struct Batch<'a, R> {
    rubric: &'a R,
    builder: Builder<'a>,
    suite: &'a SuiteArgs,
    scheme: &'a Scheme,
}

impl<R: Rubric> Batch<'_, R> {
    /// Lends `work` a batch.
    ///
    /// This takes over the process's signals and child processes, so call it only from a `main`.
    pub fn run<T>(
        rubric: &R,
        suite: &SuiteArgs,
        scheme: &Scheme,
        work: impl FnOnce(&Batch<R>) -> Result<T>,
    ) -> Result<T> {
        supervise(Trust::Confined, |supervisor| {
            let builder = Builder::new(supervisor, R::Case::compiler_advice);
            work(&Batch { rubric, builder, suite, scheme })
        })
    }

    /// An error once Ctrl-C has been pressed. An assessment that was under way is then worthless.
    pub fn heed_signals(&self) -> Result<()> {
        self.builder.supervisor.heed_signals()
    }

    /// What this system cannot keep a program from doing. `others` is where the other programs lie.
    pub fn gaps(&self, others: &Path) -> Vec<&'static str> {
        let mut gaps = confine::gaps();
        if gaps.is_empty() && [others, &env::temp_dir()].into_iter().any(confine::is_readable) {
            gaps.push("reading other submissions, which lie among the system's software");
        }
        gaps
    }

    /// Why memory errors cannot be looked for in this file, if it is C or C++ and they cannot.
    pub fn why_blind(&self, file: &SourceFile) -> Option<String> {
        (file.is_c() || file.is_cpp()).then(|| self.builder.why_blind(file.is_cpp()))?
    }

    /// Checks the best program among the `sources`. `names` has all the files that came with them.
    pub fn assess(&self, names: &[String], sources: &[SourceFile]) -> Assessment {
        let Self { rubric, ref builder, suite, scheme } = *self;
        let plan = &Plan { suite, own: Vec::new(), threads: 1, progress: |_| {} };
        let assessor = Assessor { rubric, builder, plan, scheme };
        match ensure_some_source(names).and_then(|()| assessor.assess(sources)) {
            Ok(verdict) => self.of_verdict(verdict),
            Err(error) => self.of_error(&error, sources),
        }
    }

    fn of_verdict(&self, verdict: Verdict) -> Assessment {
        // The lesson holds a solution, so the report has no pointer to it.
        let mut parts = vec![leaks(&verdict), findings(&verdict, Shown::All, "")];
        if !verdict.warnings.is_empty() {
            parts.push(compilers_words(&verdict).join("\n") + "\n");
        }
        Assessment {
            status: if verdict.passed() { Status::Passed } else { Status::Failed },
            causes: causes(&verdict.failures),
            doubts: doubts::reasons(&verdict),
            report: self.report(&parts.join("\n"), &verdict.sources),
            results: verdict.results,
            leaks: verdict.leaks,
        }
    }

    /// The assessment of files that could not be read or built.
    pub fn of_error(&self, error: &Error, sources: &[SourceFile]) -> Assessment {
        let whole = format!("{error:#}");
        let (status, cause, told) = match error.downcast_ref() {
            Some(Unbuildable::NoProgram(why)) => (Status::NoProgram, why, &*whole),
            Some(Unbuildable::DoesNotCompile(why)) => (Status::DoesNotCompile, &why.brief, &*whole),
            // Our own trouble may hold our paths, and is no business of the author's.
            None => (Status::NotChecked, &whole, NOT_CHECKED),
        };
        let report = self.report(&format!("\n{told}\n"), sources);
        Assessment { status, causes: vec![cause.clone()], report, ..Assessment::default() }
    }

    fn report(&self, findings: &str, sources: &[SourceFile]) -> String {
        let target = match sources {
            [only] => path_word(only.name.rsplit('/').next().unwrap_or("").as_ref()),
            _ => ".".into(),
        };
        let SuiteArgs { seed, cases, timeout } = self.suite;
        let mut command =
            format!("{} {target} --seed {seed} --cases {cases}", self.rubric.command());
        if let Some(timeout) = timeout {
            command += &format!(" --timeout {}", timeout.as_secs_f64());
        }
        let again = format!("To repeat this run, in the folder with your files:\n    {command}\n");
        wrapped(&without_our_paths(&format!("{findings}\n{again}")))
    }
}

const NOT_CHECKED: &str =
    "The checker could not mark your work, so your instructor will look at it.";

fn causes(failures: &[Failure]) -> Vec<String> {
    let mut causes = Vec::new();
    for failure in failures {
        causes.extend(failure.causes.iter().map(|cause| cause.name.to_string()));
        let seen = failure.fault_inside().map_or(fault(failure), String::from);
        if failure.causes.is_empty() && !causes.contains(&seen) {
            causes.push(seen);
        }
    }
    causes
}

/// A program may print where it was run, and a traceback where its interpreter is.
fn without_our_paths(report: &str) -> String {
    let mut text = report.to_string();
    let folders = [(Some(env::temp_dir()), "check-", "(temporary)/"), (env::home_dir(), "", "~/")];
    for (folder, start, short) in folders {
        if let Some(folder) = folder.filter(|folder| folder.parent().is_some()) {
            text = text.replace(&*folder.join(start).to_string_lossy(), short);
        }
    }
    text
}
