//! Builds C and C++, with the sanitizers that work on this computer.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::additions::{self, Additions, VOID_MAIN};
use super::calls::{MEMORY_LIBRARY, Tracing};
use super::checks::{Checks, best_checks};
use super::compiler::{Compiler, Options, Sanitizers};
use super::folder::{BuildFolder, BuildSettings};
use super::prelude::replaced_functions;
use super::program::{Launch, ProgramKind};
use super::recipe::Recipe;
use super::returns::ReturnValue;
use super::survey::Survey;
use crate::gather::sources::Harness;
use crate::process::ended::Ended;

const NO_SANITIZERS: &str =
    "warning: the program builds only without sanitizers, so memory errors may pass";

/// How C is built.
#[derive(Clone, Copy)]
pub enum Flavour<'a> {
    /// This build has warnings, the best sanitizers that work here, and as many of our additions as it builds with.
    Checked(&'a Survey<'a>),
    /// This one has no warnings or sanitizers.
    Plain(&'a Recipe),
    /// This one is ready for gdb, and keeps a log of its calls. See `calls.c`.
    Traced { recipe: &'a Recipe, tracing: Tracing },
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
    let mut compiler = Compiler::find(folder.entry().is_cpp())?;
    folder.readable.extend(compiler.readable());
    let recipe = match flavour {
        Flavour::Checked(survey) => return checked(folder, harness, compiler, survey, known),
        Flavour::Plain(recipe) | Flavour::Traced { recipe, .. } => recipe,
    };
    let checks = known.find(&compiler, folder.settings)?;
    folder.readable.extend(checks.libraries);
    folder.recipe = recipe.clone();
    compiler.dialect = recipe.dialect;
    let compiled = if let Flavour::Traced { tracing, .. } = flavour {
        let sanitizers = match tracing {
            Tracing::Plain => Sanitizers::None,
            Tracing::WithSanitizers => checks.options.sanitizers,
        };
        link_traced(folder, harness, &compiler, Options { sanitizers, ..checks.options })?
    } else {
        let command =
            |units: &[PathBuf]| compiler.link(Options::PLAIN, units, &folder.executable());
        link(folder, harness, ReturnValue::Zero, command)?
    };
    folder.accept(compiled)?;
    Ok(Launch { command: vec![folder.executable().into()], kind: ProgramKind::Compiled })
}

/// Writes the files with our additions, and runs the command that is made for them.
fn link(
    folder: &BuildFolder,
    harness: Option<&Harness>,
    value: ReturnValue,
    command_for: impl Fn(&[PathBuf]) -> Command,
) -> Result<Ended> {
    let replaced = harness.map_or(Vec::new(), |harness| replaced_functions(&harness.prelude));
    let mut spared: Vec<&str> = Vec::new();
    loop {
        let inputs = additions::write(folder, harness, &spared, value)?;
        let mut command = command_for(&inputs.units);
        let compiled =
            folder.run(command.args(&inputs.flags).args(&inputs.linker_flags).arg("-w"))?;
        // A function that the program declares for itself clashes with our macro of that name.
        let clashes = |name: &&&str| !spared.contains(name) && compiled.stderr.contains(**name);
        match replaced.iter().find(clashes) {
            Some(name) if !compiled.ending.is_success() => spared.push(name),
            _ => return Ok(compiled),
        }
    }
}

fn checked(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    mut compiler: Compiler,
    survey: &Survey,
    known: &KnownChecks,
) -> Result<Launch> {
    // The warnings come from the program as it is written. Our additions must not show in them, and
    // filling its variables would hide those that are unset.
    folder.keep_warnings(&survey.said);
    let wanted = Additions::wanted(folder, survey);
    folder.recipe =
        Recipe { dialect: survey.dialect, included: survey.included(), additions: wanted.clone() };
    compiler.dialect = survey.dialect;
    let compile = |folder: &BuildFolder, options| {
        let command = |units: &[PathBuf]| compiler.link(options, units, &folder.executable());
        link(folder, harness, ReturnValue::NonZero, command)
    };

    // The best checks nearly always work, so the build need not wait to hear that they do.
    let guess = match known.of(&compiler).get() {
        Some(Ok(checks)) => checks.options,
        _ => Options::BEST,
    };
    let mut compiled = compile(folder, guess)?;
    let checks = known.find(&compiler, folder.settings)?;
    let mut options = checks.options;
    if options != guess {
        compiled = compile(folder, options)?;
    }
    // Nothing of ours may keep a program from building.
    while !compiled.ending.is_success() {
        if let Some(fewer) = folder.recipe.additions.fewer() {
            folder.recipe.additions = fewer;
        } else if options.sanitizers != Sanitizers::None {
            folder.recipe.additions = wanted.clone();
            options = Options { warns: true, ..Options::PLAIN };
        } else {
            break;
        }
        compiled = compile(folder, options)?;
    }
    folder.accept(compiled)?;
    folder.warnings.extend(folder.recipe.additions.calls_void_main.then(|| VOID_MAIN.into()));
    folder.warnings.extend(checks.warning());
    folder.warnings.extend((options != checks.options).then(|| NO_SANITIZERS.into()));
    folder.has_sanitizers = options.sanitizers != Sanitizers::None;
    folder.readable.extend(checks.libraries);

    let reports_leaks = checks.finds_leaks && folder.has_sanitizers && cfg!(target_os = "linux");
    let kind = if reports_leaks { ProgramKind::ReportsLeaks } else { ProgramKind::Compiled };
    Ok(Launch { command: vec![folder.executable().into()], kind })
}

/// Our own file is compiled by itself, as its code must not tick.
fn link_traced(
    folder: &mut BuildFolder,
    harness: Option<&Harness>,
    compiler: &Compiler,
    options: Options,
) -> Result<Ended> {
    let logger = folder.write("checker__calls.c", include_bytes!("calls.c"))?;
    let object = logger.with_extension("o");
    let mut command = compiler.link(Options::PLAIN, &[logger], &object);
    folder.compile(command.args(["-c", "-g", "-O0", "-fPIE"]))?;

    if cfg!(target_os = "linux") {
        // Only some versions of gdb need this, so a failure to build it is no error.
        let source = folder.write("checker__memory.c", include_bytes!("memory.c"))?;
        let mut command = compiler.link(Options::PLAIN, &[source], &folder.path(MEMORY_LIBRARY));
        folder.run(command.args(["-shared", "-fPIC"]))?;
    }

    let header = folder.write("checker__calls.h", include_bytes!("calls.h"))?;
    link(folder, harness, ReturnValue::Zero, |units| {
        let mut command = compiler.link(options, units, &folder.executable());
        command.args(["-O0", "-fsanitize-coverage=trace-pc", "-include"]).arg(&header);
        command.args(["-x", "none"]).arg(&object);
        command
    })
}
