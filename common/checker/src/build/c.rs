//! Builds C and C++, with the sanitizers that work on this computer.

use std::sync::OnceLock;
use std::{slice, thread};

use anyhow::{Result, anyhow, ensure};

use super::additions::{self, Inputs};
use super::checks::{Checks, best_checks};
use super::compiler::{Compiler, Options, Sanitizers};
use super::folder::BuildFolder;
use super::program::{Launch, ProgramKind};
use super::tools::installation;
use crate::gather::sources::Harness;

/// How C is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// With warnings, and the best sanitizers that work here.
    Checked,
    /// With neither.
    Plain,
    /// With a hook before each read and write. See `watch.c`.
    Watched,
}

/// For each compiler, once it has been asked: its checks, or why it does not work at all.
#[derive(Default)]
pub struct KnownChecks {
    c: OnceLock<Result<Checks, String>>,
    cpp: OnceLock<Result<Checks, String>>,
}

impl KnownChecks {
    fn of(&self, compiler: &Compiler) -> &OnceLock<Result<Checks, String>> {
        if compiler.is_cpp { &self.cpp } else { &self.c }
    }

    fn find(&self, compiler: &Compiler, folder: &BuildFolder) -> &Result<Checks, String> {
        let ask = || best_checks(compiler, folder).map_err(|error| format!("{error:#}"));
        self.of(compiler).get_or_init(ask)
    }

    /// Why a working compiler's programs are not watched for memory errors, if they are not.
    pub fn why_blind(&self, is_cpp: bool, folder: &mut BuildFolder) -> Option<String> {
        let compiler = Compiler::find(is_cpp).ok()?;
        folder.readable.extend(installation(&compiler.path));
        self.find(&compiler, folder).as_ref().ok()?.why_blind()
    }
}

pub fn build(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    style: Flavour,
    known: &KnownChecks,
) -> Result<Launch> {
    let compiler = Compiler::find(folder.entry().is_cpp())?;
    folder.readable.extend(installation(&compiler.path));
    let executable = folder.executable();
    let mut inputs = Inputs::of(folder);
    if style == Flavour::Plain {
        additions::add(folder, harness, &mut inputs)?;
        folder.compile(
            compiler.link(Options::PLAIN, &inputs.units, &executable).args(&inputs.flags),
        )?;
        return Ok(Launch { command: vec![executable.into()], kind: ProgramKind::Compiled });
    }

    if style == Flavour::Watched {
        let checks = known.find(&compiler, folder).clone().map_err(|why| anyhow!(why))?;
        additions::add(folder, harness, &mut inputs)?;
        return watched(folder, &compiler, checks.options.sanitizers, inputs);
    }

    // Our additions must not show in a report. So a program that gets any is first compiled as it
    // is, for its own errors and warnings.
    let mut as_written = None;
    if additions::changes_the_code(folder, harness) {
        let objects = folder.supervisor.folder()?;
        let mut command = compiler.compile_only(&inputs.units, objects.path());
        as_written = Some(folder.run_in(objects.path(), command.args(&inputs.flags))?);
    }
    additions::add(folder, harness, &mut inputs)?;
    let compile = |options| {
        let mut command = compiler.link(options, &inputs.units, &executable);
        folder.run(command.args(&inputs.flags).args(as_written.is_some().then_some("-w")))
    };

    // The best checks nearly always work, so the build need not wait to hear that they do.
    let find_checks = || known.find(&compiler, folder);
    let guess = match known.of(&compiler).get() {
        Some(Ok(checks)) => checks.options,
        _ => Options::BEST,
    };
    let mut compiled = thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, find_checks);
        compile(guess)
    })?;
    let checks = find_checks().clone().map_err(|why| anyhow!(why))?;
    if checks.options != guess {
        compiled = compile(checks.options)?;
    }
    for said in as_written.into_iter().chain([compiled]) {
        folder.accept(said)?;
    }
    folder.warnings.extend(checks.warning());
    folder.has_sanitizers = checks.options.sanitizers != Sanitizers::None;

    let reports_leaks = checks.finds_leaks && cfg!(target_os = "linux");
    let kind = if reports_leaks { ProgramKind::ReportsLeaks } else { ProgramKind::Compiled };
    Ok(Launch { command: vec![executable.into()], kind })
}

/// Each file is compiled by itself, as ours must not call the hooks, and the thread sanitizer's own
/// library must not be linked.
fn watched(
    folder: &mut BuildFolder,
    compiler: &Compiler,
    sanitizers: Sanitizers,
    mut inputs: Inputs,
) -> Result<Launch> {
    ensure!(sanitizers.has_address(), "no line can be named without the address sanitizer");
    inputs.units.push(folder.write("checker__watch.c", include_bytes!("watch.c"))?);
    let mut objects = Vec::new();
    for unit in &inputs.units {
        let object = folder.path(&format!("checker__{}.o", objects.len()));
        let mut command = compiler.link(Options::PLAIN, slice::from_ref(unit), &object);
        command.args(["-c", "-g", "-O0", "-DCHECKER__WATCHED"]).args(&inputs.flags);
        if !unit.file_name().unwrap_or_default().to_string_lossy().starts_with("checker__") {
            command.args(["-fsanitize=thread", "-finstrument-functions"]);
        }
        folder.compile(&mut command)?;
        objects.push(object);
    }
    let executable = folder.executable();
    let mut command = compiler.link(Options { sanitizers, ..Options::PLAIN }, &[], &executable);
    folder.compile(
        command.args(["-x", "none"]).args(objects).args((!cfg!(windows)).then_some("-lm")),
    )?;
    Ok(Launch { command: vec![executable.into()], kind: ProgramKind::Compiled })
}
