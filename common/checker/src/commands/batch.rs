//! Checks many programs of other people in one run, and gives each result as data.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;

use anyhow::{Error, Result};
use common::shown_path;

use super::assess::Assessor;
use super::saving::path_word;
use crate::build::tools::{folders_in, search_variables};
use crate::build::{Author, BuildSettings, Builder};
use crate::explain::examine::Plan;
use crate::explain::verdict::{Failure, Shown, Verdict};
pub use crate::explain::verdict::{Leaks, SkillResult};
use crate::gather::files::ensure_some_source;
use crate::gather::sources::{SourceFile, Unbuildable};
use crate::judge::case::Case;
use crate::judge::rubric::Rubric;
use crate::judge::skill::Skill;
pub use crate::judge::suite::{Suite, SuiteArgs};
use crate::process::confine;
use crate::process::supervisor::supervise;
use crate::report::doubts;
use crate::report::failure::fault;
pub use crate::report::scheme::{Scheme, SchemeArgs};
use crate::report::terminal::wrapped;
use crate::report::text::{compilers_words, findings, leaks};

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
    /// This has an entry for each skill that was checked.
    pub results: HashMap<Skill, SkillResult>,
    /// Whether it frees its memory.
    pub leaks: Leaks,
    /// The name of each failure's hint, or else what kind of failure it is.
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
    scheme: &'a Scheme,
}

impl<R: Rubric> Batch<'_, R> {
    /// Lends `work` a batch. No program will be able to read the `private` files and folders.
    ///
    /// This takes over the process's signals and child processes, so call it only from a `main`.
    pub fn run<T>(
        rubric: &R,
        scheme: &Scheme,
        private: &[PathBuf],
        work: impl FnOnce(&Batch<R>) -> Result<T>,
    ) -> Result<T> {
        supervise(private, |supervisor| {
            let advice = R::Case::compiler_advice;
            let builder =
                Builder::new(BuildSettings { supervisor, author: Author::Stranger, advice });
            work(&Batch { rubric, builder, scheme })
        })
    }

    /// An error once Ctrl-C has been pressed. An assessment that was under way is then worthless.
    pub fn heed_signals(&self) -> Result<()> {
        self.builder.settings.supervisor.heed_signals()
    }

    /// What this system cannot keep a program from doing.
    pub fn gaps(&self) -> Vec<&'static str> {
        confine::gaps()
    }

    /// The folders in the search paths of this file's language that stay closed, because of something
    /// private. Each reads like `/home/me/course in PYTHONPATH`.
    pub fn closed_folders(&self, file: &SourceFile) -> Vec<String> {
        let sandbox = &self.builder.settings.supervisor.sandbox;
        let mut closed = Vec::new();
        for variable in file.language().into_iter().flat_map(search_variables) {
            for folder in folders_in(variable).iter().filter(|folder| sandbox.is_closed(folder)) {
                closed.push(format!("{} in {variable}", shown_path(folder)));
            }
        }
        closed
    }

    /// Why memory errors cannot be looked for in this file, if it is C or C++ and they cannot.
    pub fn why_no_sanitizers(&self, file: &SourceFile) -> Option<String> {
        file.is_c_or_cpp().then(|| self.builder.why_no_sanitizers(file.is_cpp()))?
    }

    /// Checks the best program among the `sources`. `names` has all the files that came with them.
    pub fn assess(&self, names: &[String], sources: &[SourceFile], suite: Suite) -> Assessment {
        let Self { rubric, ref builder, scheme } = *self;
        let plan = &Plan { suite, own: None, shown: Shown::All, threads: 1, progress: |_| {} };
        let assessor = Assessor { rubric, builder, plan, scheme };
        match ensure_some_source(names).and_then(|()| assessor.assess(sources)) {
            Ok(verdict) => self.of_verdict(verdict, suite),
            Err(error) => self.of_error(&error, sources, suite),
        }
    }

    fn of_verdict(&self, verdict: Verdict, suite: Suite) -> Assessment {
        // The lesson holds a solution, so the report has no pointer to it.
        let mut parts = vec![leaks(&verdict), findings(&verdict, Shown::All, "").to_string()];
        if !verdict.warnings.is_empty() {
            parts.push(compilers_words(&verdict).join("\n") + "\n");
        }
        Assessment {
            status: if verdict.passed() { Status::Passed } else { Status::Failed },
            causes: causes(&verdict.failures),
            doubts: doubts::reasons(&verdict),
            report: self.report(&parts.join("\n"), &verdict.sources, suite),
            results: verdict.results,
            leaks: verdict.leaks,
        }
    }

    /// The assessment of files that could not be read or built.
    pub fn of_error(&self, error: &Error, sources: &[SourceFile], suite: Suite) -> Assessment {
        let whole = format!("{error:#}");
        let (status, cause, told) = match error.downcast_ref() {
            Some(Unbuildable::NoProgram(why)) => (Status::NoProgram, why, &*whole),
            Some(Unbuildable::DoesNotCompile(why)) => (Status::DoesNotCompile, &why.brief, &*whole),
            // Our own trouble may hold our paths, and is no business of the author's.
            None => (Status::NotChecked, &whole, NOT_CHECKED),
        };
        let report = self.report(&format!("\n{told}\n"), sources, suite);
        Assessment { status, causes: vec![cause.clone()], report, ..Assessment::default() }
    }

    fn report(&self, findings: &str, sources: &[SourceFile], suite: Suite) -> String {
        let target = match sources {
            [only] => path_word(only.name.rsplit('/').next().unwrap_or("").as_ref()),
            _ => ".".into(),
        };
        let Suite { seed, cases, timeout } = suite;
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
        let name = failure.hint.map(|hint| hint.name).or(failure.inspection.fault);
        let cause = name.map_or(fault(failure), String::from);
        if !causes.contains(&cause) {
            causes.push(cause);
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
