//! Builds C and C++, with the sanitizers that work on this computer.

use std::sync::OnceLock;
use std::{slice, thread};

use anyhow::{Result, anyhow, ensure};

use super::additions::{self, Inputs};
use super::checks::{Checks, best_checks};
use super::compiler::{Compiler, Options, Sanitizers};
use super::folder::BuildFolder;
use super::program::{Launch, ProgramKind};
use super::returns;
use crate::gather::sources::Harness;
use crate::process::supervisor::Supervisor;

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

    fn find(&self, compiler: &Compiler, supervisor: &Supervisor) -> Result<Checks> {
        let ask = || best_checks(compiler, supervisor).map_err(|error| format!("{error:#}"));
        self.of(compiler).get_or_init(ask).clone().map_err(|why| anyhow!(why))
    }

    /// Why a working compiler's programs are not watched for memory errors, if they are not.
    pub fn why_blind(&self, is_cpp: bool, supervisor: &Supervisor) -> Option<String> {
        self.find(&Compiler::find(is_cpp).ok()?, supervisor).ok()?.why_blind()
    }
}

pub fn build(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    style: Flavour,
    known: &KnownChecks,
) -> Result<Launch> {
    let compiler = Compiler::find(folder.entry().is_cpp())?;
    folder.readable.extend(compiler.readable());
    let mut inputs = Inputs::of(folder);
    match style {
        Flavour::Checked => checked(folder, harness, &compiler, known, inputs),
        Flavour::Plain => {
            additions::add(folder, harness, &mut inputs)?;
            let mut command = compiler.link(Options::PLAIN, &inputs.units, &folder.executable());
            folder.compile(command.args(&inputs.flags))?;
            Ok(Launch { command: vec![folder.executable().into()], kind: ProgramKind::Compiled })
        }
        Flavour::Watched => {
            let checks = known.find(&compiler, folder.supervisor)?;
            additions::add(folder, harness, &mut inputs)?;
            watched(folder, &compiler, checks.options.sanitizers, inputs)
        }
    }
}

fn checked(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    compiler: &Compiler,
    known: &KnownChecks,
    mut inputs: Inputs,
) -> Result<Launch> {
    // The best checks nearly always work, so the build need not wait to hear that they do.
    let guess = match known.of(compiler).get() {
        Some(Ok(checks)) => checks.options,
        _ => Options::BEST,
    };
    let supervisor = folder.supervisor;
    let find_checks = || known.find(compiler, supervisor);
    let compile = |folder: &BuildFolder, inputs: &Inputs, options| {
        let mut command = compiler.link(options, &inputs.units, &folder.executable());
        folder.run(command.args(&inputs.flags).arg("-w"))
    };
    let first_try = thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, find_checks);
        // The warnings come from the program as it is written. Our additions must not show in them, and
        // filling its variables would hide those that are unset.
        let scratch = supervisor.folder()?;
        let mut command = compiler.compile_only(&inputs.units, scratch.path());
        folder.accept(folder.run_in(scratch.path(), command.args(&inputs.flags))?)?;
        returns::guard(folder, &mut inputs)?;
        additions::add(folder, harness, &mut inputs)?;
        compile(folder, &inputs, guess)
    });
    // If the compiler does not work at all, its errors are not the student's.
    let checks = find_checks()?;
    let mut compiled = first_try?;
    if checks.options != guess {
        compiled = compile(folder, &inputs, checks.options)?;
    }
    folder.accept(compiled)?;
    folder.warnings.extend(checks.warning());
    folder.has_sanitizers = checks.options.sanitizers != Sanitizers::None;

    let reports_leaks = checks.finds_leaks && cfg!(target_os = "linux");
    let kind = if reports_leaks { ProgramKind::ReportsLeaks } else { ProgramKind::Compiled };
    Ok(Launch { command: vec![folder.executable().into()], kind })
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
