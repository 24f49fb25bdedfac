//! The `check` command.

use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use common::pool::cores;
use common::save::{
    ensure_holds_a_picture, ensure_not_an_input, ensure_replaceable, save, save_picture,
};
use common::{Outcome, Output, Style, note, prompt, shown_path};

use super::assess::Assessor;
use super::new::has_hints;
use super::plain::Plain;
use super::saving::{Again, keep};
use super::stored::{ensure_has_its_argument, ensure_holds_an_input};
use crate::build::program::Program;
use crate::build::submission::Submission;
use crate::build::{Author, BuildSettings, Builder};
use crate::explain::examine::{Plan, examine};
use crate::explain::verdict::{Shown, Verdict};
use crate::gather::files::gather;
use crate::gather::sources::Language;
use crate::judge::case::Case;
use crate::judge::rubric::Rubric;
use crate::judge::suite::{NamedCase, Suite, SuiteArgs};
use crate::process::confine;
use crate::process::supervisor::supervise;
use crate::report::results;
use crate::report::scheme::{MARKING, Scheme, SchemeArgs};
use crate::report::terminal::fitted;
use crate::report::text::{compilers_words, report};
use crate::run::runner::Runner;

/// The command line of `check`.
#[derive(Args, Debug)]
#[command(after_help = "Give a source file or a folder, or any command, as in: -- ./a.out\n\n\
    Source code is built and run in a sandbox. A command after -- runs as you typed it.\n\
    Exit code: 0 passed, 1 failed, 2 could not be built or started.")]
pub struct CheckArgs {
    /// The program: C files, a .cpp, .rs, .py or .java file, or a folder
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Or any command, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    suite: SuiteArgs,
    /// Check only this input of your own
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    input: Option<PathBuf>,
    /// Keep the first failing input in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Explain up to three different failures, and not only the first
    #[arg(long)]
    all: bool,
    /// Also write Gradescope's results.json
    #[arg(long, value_name = "FILE", help_heading = MARKING)]
    results: Option<PathBuf>,
    #[command(flatten)]
    scheme: SchemeArgs,
    /// Where to draw the program's nodes, for an exercise that can.
    #[arg(skip)]
    pub svg: Option<PathBuf>,
}

/// [`CheckArgs::check`], for an exercise that has no [`Rubric`].
pub fn check<C: Case>(args: &CheckArgs) -> Result<Outcome> {
    args.check(Plain::<C>(PhantomData))
}

impl CheckArgs {
    /// Builds a program, examines it, and prints the report.
    ///
    /// This takes over the process's signals and child processes, so call it only from a `main`.
    pub fn check<R: Rubric>(&self, rubric: R) -> Result<Outcome> {
        self.protect_files(&rubric)?;
        let scheme = self.scheme.applied_to(Scheme::usual(R::SKILLS))?;
        let read = |path: &Path| {
            anyhow::Ok(NamedCase { name: shown_path(path), case: rubric.read(path)? })
        };
        let own = self.input.as_deref().map(read).transpose()?;
        let shown = if self.all { Shown::All } else { Shown::First };
        let traced = if self.results.is_some() { Shown::All } else { shown };
        let plan = Plan {
            suite: self.suite.applied_to(Suite::default()),
            own,
            shown: traced,
            threads: cores(),
            progress,
        };
        let verdict = self.verdict(&rubric, &plan, &scheme);

        // The files are written first, in case the report's reader goes away. But an error in writing
        // them waits until after the report.
        let wrote_results = match &self.results {
            Some(path) => write_results(path, &verdict, &scheme),
            None => Ok(()),
        };
        let mut verdict = verdict?;
        let saved = match (&self.save, verdict.failures.first()) {
            (Some(path), Some(failure)) => Some(keep::<R::Case>(path, failure)),
            _ => None,
        };
        // We hand out starters in Rust, so only a marker needs to hear that the assignment demands C.
        if verdict.sources.first().is_some_and(|file| file.language() == Some(Language::Rust)) {
            verdict.reviews.clear();
        }

        compilers_words(&verdict).into_iter().for_each(note);
        let report = report(&verdict, shown, &self.further_reading(R::LESSON));
        let text = if io::stdout().is_terminal() {
            fitted(&report, Style::of_output())
        } else {
            report.to_string()
        };
        Output.write_all(text.as_bytes())?;
        wrote_results?;
        if let Some((remark, saved)) = saved.zip(self.save.as_deref()) {
            note(remark?);
            let again = Again { saved, sources: &self.sources, command: &self.command };
            note(again.by_check(&rubric.command())?);
            again.by_itself::<R::Case>(&verdict).iter().for_each(note);
        }
        if let Some(path) = &self.svg {
            note(draw(path, &verdict)?);
        }
        Ok(if verdict.passed() { Outcome::Success } else { Outcome::Negative })
    }

    fn verdict<R: Rubric>(
        &self,
        rubric: &R,
        plan: &Plan<R::Case>,
        scheme: &Scheme,
    ) -> Result<Verdict> {
        if let Some(gap) =
            confine::gaps().first().filter(|gap| self.command.is_empty() && gap.contains("files"))
        {
            note(format_args!(
                "note: this system has no full sandbox, so nothing keeps the program from {gap}"
            ));
        }
        let author = if self.results.is_some() { Author::Stranger } else { Author::User };
        supervise(self.results.as_slice(), |supervisor| {
            let advice = R::Case::compiler_advice;
            let builder = &Builder::new(BuildSettings { supervisor, author, advice });
            if self.command.is_empty() {
                let assessor = Assessor { rubric, builder, plan, scheme };
                return assessor.assess(&gather(&self.sources)?);
            }
            let program = Program::of_command(self.command.clone());
            let runner = Runner::new(builder, program, Submission::default());
            let verdict = examine(rubric, &runner, plan)?;
            if !verdict.passed() {
                supervisor.ensure_room()?;
            }
            Ok(verdict)
        })
    }

    /// A sentence that names a page, but only one that the student really has.
    fn further_reading(&self, lesson: &str) -> String {
        let beside_the_program = match self.sources.first() {
            Some(folder) if folder.is_dir() => folder.join("README.md"),
            Some(file) => file.with_file_name("README.md"),
            None => "README.md".into(),
        };
        if has_hints(&beside_the_program) {
            format!(" {} has a hint for each step.", shown_path(&beside_the_program))
        } else if Path::new(lesson).is_file() {
            format!(" The lesson is in {lesson}.")
        } else {
            String::new()
        }
    }

    /// Refuses at the start to write over anything but an earlier file of the same kind.
    fn protect_files<R: Rubric>(&self, rubric: &R) -> Result<()> {
        let saved_argument = self.save.as_deref().map(R::Case::file_beside);
        for path in [&self.save, &saved_argument, &self.results, &self.svg].into_iter().flatten() {
            let inputs = self.sources.iter().chain(&self.input).map(PathBuf::as_path);
            ensure_not_an_input(path, inputs.chain(self.command.iter().map(Path::new)))?;
        }
        if let Some(path) = &self.svg {
            ensure_holds_a_picture(path)?;
        }
        if let Some(path) = &self.save {
            ensure_holds_an_input(rubric, path)?;
            ensure_has_its_argument::<R::Case>(path)?;
        }
        if let Some(path) = &self.results {
            ensure_replaceable(path, "a file of results", results::is_results)?;
        }
        Ok(())
    }
}

/// Where there are no results, earlier ones are removed, so that they are not taken for this run's.
fn write_results(path: &Path, verdict: &Result<Verdict>, scheme: &Scheme) -> Result<()> {
    let results = match verdict {
        Ok(verdict) => Some(results::of_verdict(verdict, scheme)),
        Err(error) => results::of_error(error, scheme),
    };
    if let Some(results) = results {
        return save(path, &results, None);
    }
    note(format_args!("note: nothing was checked, so there is no {}", shown_path(path)));
    if path.is_file() {
        fs::remove_file(path)?;
    }
    Ok(())
}

/// Saves the picture of the first wrong link, and says where, or why there is none.
fn draw(path: &Path, verdict: &Verdict) -> Result<String> {
    let name = shown_path(path);
    let picture = verdict.failures.iter().find_map(|failure| failure.inspection.picture.as_ref());
    let Some(picture) = picture else {
        return Ok(format!(
            "No wrong link was seen, so {name} was not written. --svg draws only the assignment's own \
             struct, in a C or C++ program that is given as source code"
        ));
    };
    save_picture(path, picture, None)?;
    Ok(format!("Drew the nodes in {name}"))
}

/// Replaces the terminal's progress line.
fn progress(text: &str) {
    if io::stderr().is_terminal() {
        prompt(format_args!("\r{text:60}\r"));
    }
}
