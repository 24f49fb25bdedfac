//! Checks a student's program against the reference, and shrinks the input that it fails on.
//!
//! An exercise implements [`Case`]; [`check`] and [`GenerateArgs::generate`] do the rest.

mod case;
mod compile;
mod judge;
mod process;
mod program;
mod report;
mod shrink;
mod strays;
mod suite;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;

pub use case::Case;
pub use judge::Mismatch;
pub use shrink::without_chunks;
pub use suite::GenerateArgs;

use crate::{Outcome, Output, counted, note, prompt, save};
use judge::Fault;
use program::{Detail, Program};

/// The command line of `check`.
#[derive(Args, Debug)]
#[command(after_help = "For example, give mine.c, or: -- python3 mine.py\n\n\
    The program runs with your own rights, in no sandbox: check only code you trust.\n\
    A failing input is shrunk for at most 10 seconds.\n\
    Exit code: 0 passed, 1 failed, 2 could not be built or started.")]
pub struct CheckArgs {
    /// The C program, compiled with $CC or cc
    #[arg(value_name = "FILE.c", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Or any command, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Picks the random cases
    #[arg(long, default_value_t = suite::DEFAULT_SEED)]
    seed: u64,
    /// How many random cases to run
    #[arg(long, value_name = "N", default_value_t = suite::DEFAULT_CASES)]
    cases: u32,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = crate::parse_seconds)]
    timeout: Duration,
    /// Keep the failing input in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// Runs the suite, and reports a pass or the first failure.
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn check<C: Case>(args: &CheckArgs) -> Result<Outcome> {
    process::supervise(|runner| {
        let mut program = if args.command.is_empty() {
            Program::new(runner, compile::compile(runner, &args.sources, C::compiler_advice)?)
        } else {
            Program::new(runner, args.command.clone())
        };
        let mut slowest = Duration::ZERO;
        let mut passed = 0;
        for (name, case) in suite::cases::<C>(args.seed, args.cases) {
            progress(&format!("case {}: {name}", passed + 1));
            let started = Instant::now();
            let failure = program.try_case(&case, args.timeout, Detail::Full);
            progress("");
            let failure = failure?;
            if failure.as_ref().is_none_or(|failure| failure.fault != Fault::TimeOut) {
                slowest = slowest.max(started.elapsed());
            }
            if let Some(failure) = failure {
                let (case, failure, how) =
                    shrink::shrink(&mut program, case, failure, slowest, args.timeout)?;
                let saved = keep(&case, args);
                report::failure(&name, passed, &case, &failure, how, args.timeout)?;
                if let Some(remark) = saved? {
                    note(remark);
                }
                return Ok(Outcome::Negative);
            }
            passed += 1;
        }
        if let Some(leak) = program.leak() {
            note(format_args!("warning: the program leaks memory\n{}", report::error_lines(leak)));
        }
        writeln!(Output, "Passed all {} (seed {}).", counted(passed, "case"), args.seed)?;
        Ok(Outcome::Success)
    })
}

/// Saves the failing input if asked to, and says where.
fn keep(case: &impl Case, args: &CheckArgs) -> Result<Option<String>> {
    let Some(path) = &args.save else { return Ok(None) };
    let program = || {
        let command = args.command.iter().map(AsRef::as_ref);
        args.sources.iter().map(AsRef::as_ref).chain(command)
    };
    save(path, &case.input(), program())?;
    let mut remark = format!("Saved the input as {}", path.display());
    if let Some(contents) = case.file() {
        let mut beside = path.clone().into_os_string();
        beside.push(".arg");
        save(beside.as_ref(), &contents, program())?;
        remark += &format!(", and the file for the last argument as {}", beside.display());
    }
    Ok(Some(remark))
}

/// Replaces the terminal's progress line.
fn progress(text: &str) {
    if io::stderr().is_terminal() {
        prompt(format_args!("\r{text:60}\r"));
    }
}
