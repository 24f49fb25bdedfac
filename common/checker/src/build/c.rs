//! Builds C and C++, with the sanitizers that work on this computer.

use std::sync::OnceLock;
use std::thread;

use anyhow::{Result, anyhow};

use super::additions::{self, Additions, Inputs, VOID_MAIN};
use super::calls::Tracing;
use super::checks::{Checks, best_checks};
use super::compiler::{Compiler, Options, Sanitizers};
use super::folder::{BuildFolder, BuildSettings};
use super::program::{Launch, ProgramKind};
use super::returns::ReturnValue;
use crate::gather::sources::Harness;

const NO_SANITIZERS: &str =
    "warning: the program builds only without sanitizers, so memory errors may pass";

/// How C is built.
#[derive(Clone, Copy)]
pub enum Flavour<'a> {
    /// This build has warnings, the best sanitizers that work here, and as many of our additions as it builds with.
    Checked,
    /// This one has no warnings or sanitizers.
    Plain(&'a Additions),
    /// This one is ready for gdb, and keeps a log of its calls. See `calls.c`.
    Traced { additions: &'a Additions, tracing: Tracing },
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

    pub fn find(&self, compiler: &Compiler, settings: BuildSettings) -> Result<Checks> {
        let ask = || best_checks(compiler, settings).map_err(|error| format!("{error:#}"));
        self.of(compiler).get_or_init(ask).clone().map_err(|why| anyhow!(why))
    }

    /// Why a working compiler's programs are not checked for memory errors, if they are not.
    pub fn why_no_sanitizers(&self, is_cpp: bool, settings: BuildSettings) -> Option<String> {
        self.find(&Compiler::find(is_cpp).ok()?, settings).ok()?.why_no_sanitizers()
    }
}

pub fn build(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    flavour: Flavour,
    known: &KnownChecks,
) -> Result<Launch> {
    let compiler = Compiler::find(folder.entry().is_cpp())?;
    folder.readable.extend(compiler.readable());
    let (Flavour::Plain(additions) | Flavour::Traced { additions, .. }) = flavour else {
        return checked(folder, harness, &compiler, known);
    };
    let checks = known.find(&compiler, folder.settings)?;
    folder.readable.extend(checks.libraries);
    folder.additions = additions.clone();
    let inputs = additions::write(folder, harness, ReturnValue::Zero)?;
    if let Flavour::Traced { tracing, .. } = flavour {
        let sanitizers = match tracing {
            Tracing::Plain => Sanitizers::None,
            Tracing::WithSanitizers => checks.options.sanitizers,
        };
        return traced(folder, &compiler, Options { sanitizers, ..checks.options }, inputs);
    }
    let mut command = compiler.link(Options::PLAIN, &inputs.units, &folder.executable());
    folder.compile(command.args(&inputs.flags).args(&inputs.linker_flags))?;
    Ok(Launch { command: vec![folder.executable().into()], kind: ProgramKind::Compiled })
}

fn checked(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    compiler: &Compiler,
    known: &KnownChecks,
) -> Result<Launch> {
    // The best checks nearly always work, so the build need not wait to hear that they do.
    let guess = match known.of(compiler).get() {
        Some(Ok(checks)) => checks.options,
        _ => Options::BEST,
    };
    let settings = folder.settings;
    let find_checks = || known.find(compiler, settings);
    let compile = |folder: &BuildFolder, options| {
        let inputs = additions::write(folder, harness, ReturnValue::NonZero)?;
        let mut command = compiler.link(options, &inputs.units, &folder.executable());
        folder.run(command.args(&inputs.flags).args(&inputs.linker_flags).arg("-w"))
    };
    let first_try = thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, find_checks);
        // The warnings come from the program as it is written. Our additions must not show in them, and
        // filling its variables would hide those that are unset.
        let inputs = Inputs::of(folder);
        let scratch = settings.supervisor.folder()?;
        let mut command = compiler.compile_only(&inputs.units);
        folder.accept(folder.run_in(scratch.path(), command.args(&inputs.flags))?)?;
        folder.additions = Additions::wanted(folder, harness);
        compile(folder, guess)
    });
    // If the compiler does not work at all, its errors are not the student's.
    let checks = find_checks()?;
    let mut options = checks.options;
    let mut compiled = first_try?;
    if options != guess {
        compiled = compile(folder, options)?;
    }
    // Nothing of ours may keep a program from building.
    while !compiled.ending.is_success() {
        if let Some(fewer) = folder.additions.fewer() {
            folder.additions = fewer;
        } else if options.sanitizers != Sanitizers::None {
            folder.additions = Additions::wanted(folder, harness);
            options = Options { warns: true, ..Options::PLAIN };
        } else {
            break;
        }
        compiled = compile(folder, options)?;
    }
    folder.accept(compiled)?;
    folder.warnings.extend(folder.additions.calls_void_main.then(|| VOID_MAIN.into()));
    folder.warnings.extend(checks.warning());
    folder.warnings.extend((options != checks.options).then(|| NO_SANITIZERS.into()));
    folder.has_sanitizers = options.sanitizers != Sanitizers::None;
    folder.readable.extend(checks.libraries);

    let reports_leaks = checks.finds_leaks && folder.has_sanitizers && cfg!(target_os = "linux");
    let kind = if reports_leaks { ProgramKind::ReportsLeaks } else { ProgramKind::Compiled };
    Ok(Launch { command: vec![folder.executable().into()], kind })
}

/// Our own file is compiled by itself, as its code must not tick.
fn traced(
    folder: &mut BuildFolder,
    compiler: &Compiler,
    options: Options,
    inputs: Inputs,
) -> Result<Launch> {
    let logger = folder.write("checker__calls.c", include_bytes!("calls.c"))?;
    let object = logger.with_extension("o");
    let mut command = compiler.link(Options::PLAIN, &[logger], &object);
    folder.compile(command.args(["-c", "-g", "-O0", "-fPIE"]))?;

    let header = folder.write("checker__calls.h", include_bytes!("calls.h"))?;
    let mut command = compiler.link(options, &inputs.units, &folder.executable());
    command.args(["-w", "-O0", "-fsanitize-coverage=trace-pc", "-include"]).arg(header);
    command.args(&inputs.flags).args(&inputs.linker_flags).args(["-x", "none"]).arg(object);
    folder.compile(&mut command)?;
    Ok(Launch { command: vec![folder.executable().into()], kind: ProgramKind::Compiled })
}
