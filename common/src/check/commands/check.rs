//! The `check` command.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::assess::assess;
use super::stored::{argument_file, ensure_holds_an_input};
use crate::check::build::Builder;
use crate::check::build::program::Program;
use crate::check::explain::examine::{Plan, examine};
use crate::check::explain::verdict::{Failure, Verdict};
use crate::check::gather::files::gather;
use crate::check::gather::sources::Language;
use crate::check::judge::case::Case;
use crate::check::judge::rubric::{Basic, Rubric};
use crate::check::judge::suite::SuiteArgs;
use crate::check::report::results;
use crate::check::report::scheme::SchemeArgs;
use crate::check::report::text::{report, wrapped};
use crate::check::run::native::Native;
use crate::output::exit::Outcome;
use crate::output::message::file_name;
use crate::output::save::{ensure_holds_a_picture, ensure_not_an_input, ensure_replaceable, save};
use crate::output::stream::{Output, note, prompt};
use crate::pool::cores;
use crate::process::supervisor::supervise;
use crate::starter::has_hints;

/// The command line of `check`.
#[derive(Args, Debug)]
#[command(after_help = "Give a source file or a folder, or any command, as in: -- ./a.out\n\n\
    The program runs with your own rights, in no sandbox: check only code you trust.\n\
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
    /// Also write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[command(flatten)]
    scheme: SchemeArgs,
    /// Where to draw the program's nodes, for an exercise that can.
    #[arg(skip)]
    #[doc(hidden)]
    pub svg: Option<PathBuf>,
}

/// [`check_with`], for an exercise that has no [`Rubric`].
pub fn check<C: Case>(args: &CheckArgs) -> Result<Outcome> {
    check_with(Basic::<C>(PhantomData), args)
}

/// Builds a program, examines it, and prints the report.
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn check_with<R: Rubric>(rubric: R, args: &CheckArgs) -> Result<Outcome> {
    args.protect_files(&rubric)?;
    let scheme = args.scheme.scheme(R::SKILLS)?;
    let read_own = |path: &PathBuf| anyhow::Ok((file_name(path), rubric.read(path)?));
    let own = args.input.iter().map(read_own).collect::<Result<_>>()?;
    let plan = Plan { suite: &args.suite, own, threads: cores(), progress };
    let verdict = supervise(false, |supervisor| {
        if args.command.is_empty() {
            let builder = Builder::new(supervisor, R::Case::compiler_advice);
            return assess(&rubric, &builder, &gather(&args.sources)?, &plan, &scheme);
        }
        let program = Program { command: args.command.clone(), ..Program::default() };
        let verdict =
            examine(rubric, &Native { supervisor, program: &program, lens: &|| None }, &plan)?;
        if verdict.passed() { Ok(verdict) } else { supervisor.ensure_room().and(Ok(verdict)) }
    });

    let json = args.results.as_ref().map(|path| match &verdict {
        Ok(verdict) => save(path, &results::of_verdict(verdict, &scheme), None),
        Err(error) => save(path, &results::of_error(R::SKILLS, error, &scheme), None),
    });
    let mut verdict = verdict?;
    // We hand out starters in Rust, so only a marker needs to hear that the assignment demands C.
    if verdict.sources.first().is_some_and(|file| file.language() == Some(Language::Rust)) {
        verdict.review = None;
    }
    verdict.warnings.iter().for_each(note);
    let saved =
        args.save.as_ref().zip(verdict.failures.first()).map(|(path, failure)| keep(path, failure));
    let text = report(&verdict, &args.further_reading(R::LESSON));
    Output.write_all(if io::stdout().is_terminal() { wrapped(&text) } else { text }.as_bytes())?;
    json.transpose()?;
    saved.transpose()?.into_iter().for_each(note);
    args.svg.iter().try_for_each(|path| draw(path, &verdict).map(note))?;
    Ok(if verdict.passed() { Outcome::Success } else { Outcome::Negative })
}

impl CheckArgs {
    /// A sentence that names a page, but only one that the student really has.
    fn further_reading(&self, lesson: &str) -> String {
        let beside_the_program = match self.sources.first() {
            Some(folder) if folder.is_dir() => folder.join("README.md"),
            Some(file) => file.with_file_name("README.md"),
            None => "README.md".into(),
        };
        if has_hints(&beside_the_program) {
            format!(" {} has a hint for each step.", file_name(&beside_the_program))
        } else if Path::new(lesson).is_file() {
            format!(" The lesson is in {lesson}.")
        } else {
            String::new()
        }
    }

    /// Refuses at the start to write over anything but an earlier file of the same kind.
    fn protect_files(&self, rubric: &impl Rubric) -> Result<()> {
        let saved = self.save.iter().flat_map(|path| [path.clone(), argument_file(path)]);
        for path in saved.chain(self.results.clone()).chain(self.svg.clone()) {
            let inputs = self.sources.iter().chain(&self.input).map(PathBuf::as_path);
            ensure_not_an_input(&path, inputs.chain(self.command.iter().map(Path::new)))?;
        }
        self.svg.iter().try_for_each(|path| ensure_holds_a_picture(path))?;
        self.save.iter().try_for_each(|path| ensure_holds_an_input(rubric, path))?;
        self.results
            .iter()
            .try_for_each(|path| ensure_replaceable(path, "a file of results", results::is_results))
    }
}

/// Saves the failing input, and says where.
fn keep(path: &Path, failure: &Failure) -> Result<String> {
    save(path, &failure.input, None)?;
    let mut remark = format!("Saved the input as {}", file_name(path));
    if let Some(contents) = &failure.file {
        save(&argument_file(path), contents, None)?;
        remark += &format!(", and the file for the last argument as {}.arg", file_name(path));
    }
    Ok(remark)
}

/// Saves the picture of the first wrong link, and says where, or why there is none.
fn draw(path: &Path, verdict: &Verdict) -> Result<String> {
    let sights = verdict.failures.iter().flat_map(|failure| &failure.sight);
    let name = file_name(path);
    Ok(match sights.flat_map(|sight| &sight.picture).next() {
        Some(picture) => save(path, picture, None).map(|()| format!("Drew the nodes in {name}"))?,
        None => format!(
            "No wrong link was seen, so {name} was not written. --svg draws only the dllnode \
             structs of a Strands program in C or C++, given as source code"
        ),
    })
}

/// Replaces the terminal's progress line.
fn progress(text: &str) {
    if io::stderr().is_terminal() {
        prompt(format_args!("\r{text:60}\r"));
    }
}
