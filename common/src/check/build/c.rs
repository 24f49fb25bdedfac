//! Builds C and C++, with the sanitizers that work on this computer.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::{slice, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::additions;
use super::compiler::{Compiler, Options, Sanitizers};
use super::folder::BuildFolder;
use super::program::{Launch, ProgramKind};
use super::sanitizers::{Detail, read_log, set_options};
use super::tools::installation;
use crate::check::gather::sources::Harness;

const NO_SANITIZER: &str =
    "warning: the address sanitizer does not work here, so memory errors may pass";

/// How C is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// With warnings, and the best sanitizers that work here.
    Checked,
    /// With neither.
    Plain,
}

/// The best checking that a compiler can do on this computer.
#[derive(Clone, Copy)]
struct Checks {
    options: Options,
    /// Under a debugger, say, the address sanitizer works but its search for leaks does not.
    finds_leaks: bool,
}

/// For each compiler, once it has been asked. `None` means that it does not work at all.
#[derive(Default)]
pub struct KnownChecks {
    c: OnceLock<Option<Checks>>,
    cpp: OnceLock<Option<Checks>>,
}

const BEST: Options =
    Options { sanitizers: Sanitizers::BothLinkedIn, fills_locals: true, warns: true };

pub fn build(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    style: Style,
    known: &KnownChecks,
) -> Result<Launch> {
    let compiler = Compiler::find(folder.entry().is_cpp())?;
    folder.readable.extend(installation(&compiler.path));
    let inputs = additions::prepare(folder, harness)?;
    let executable = folder.executable();
    let compile = |options| {
        folder.run(compiler.command(options, &inputs.units, &executable).args(&inputs.flags))
    };
    if style == Style::Plain {
        folder.accept(compile(Options::PLAIN)?)?;
        return Ok(Launch { command: vec![executable.into()], kind: ProgramKind::Compiled });
    }

    // The best checks nearly always work, so the build need not wait to hear that they do.
    let known = if compiler.is_cpp { &known.cpp } else { &known.c };
    let find_checks = || *known.get_or_init(|| best_checks(&compiler, folder));
    let guess = known.get().copied().flatten().map_or(BEST, |checks| checks.options);
    let mut compiled = thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, find_checks);
        compile(guess)
    })?;
    let checks = find_checks().with_context(|| {
        format!("{} cannot build even an empty program", compiler.path.display())
    })?;
    if checks.options != guess {
        compiled = compile(checks.options)?;
    }
    folder.accept(compiled)?;

    let has_address = checks.options.sanitizers.has_address();
    if !has_address {
        folder.warnings.push(NO_SANITIZER.into());
    }
    // A harness does not free what the program's own `main` would have.
    let reports_leaks =
        has_address && checks.finds_leaks && cfg!(target_os = "linux") && harness.is_none();
    let kind = if reports_leaks { ProgramKind::ReportsLeaks } else { ProgramKind::Compiled };
    Ok(Launch { command: vec![executable.into()], kind })
}

/// A compiler may accept a sanitizer that then cannot start, so each is tried on an empty program.
fn best_checks(compiler: &Compiler, folder: &BuildFolder) -> Option<Checks> {
    let scratch = folder.supervisor.folder().ok()?;
    let source = scratch.path().join("probe.c");
    let probe = scratch.path().join("probe.exe");
    fs::write(&source, "int main(void) { return 0; }\n").ok()?;

    let best_first =
        [Sanitizers::BothLinkedIn, Sanitizers::Both, Sanitizers::UndefinedOnly, Sanitizers::None];
    for sanitizers in best_first {
        for fills_locals in [true, false] {
            let options = Options { sanitizers, fills_locals, warns: true };
            let mut command = compiler.command(options, slice::from_ref(&source), &probe);
            if !folder.run_in(scratch.path(), &mut command).is_ok_and(|run| run.ending.is_success())
            {
                continue;
            }
            let starts = |detail| starts_cleanly(&probe, detail, folder, scratch.path());
            let finds_leaks = starts(Detail::LinesAndLeaks);
            if finds_leaks || starts(Detail::Lines) {
                return Some(Checks { options, finds_leaks });
            }
        }
    }
    None
}

fn starts_cleanly(probe: &Path, detail: Detail, folder: &BuildFolder, scratch: &Path) -> bool {
    let Ok(logs) = TempDir::new_in(scratch) else { return false };
    let mut command = Command::new(probe);
    set_options(&mut command, detail, logs.path());
    folder.run_in(scratch, &mut command).is_ok_and(|run| {
        run.ending.is_success() && run.stderr.is_empty() && read_log(logs.path()).is_empty()
    })
}
