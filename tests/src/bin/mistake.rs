//! Prints or checks a C program with a student's mistake in it.

use std::io::Write;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use common::{Outcome, Output, exit_code, note};
use tests::variants::{all, checker, source};

/// Prints a right C program, with a student's mistake put into it
#[derive(Parser)]
struct Cli {
    #[arg(value_parser = PossibleValuesParser::new(all().map(|variant| variant.0)))]
    name: String,
    /// Show only the change, and run `check` on a temporary copy
    #[arg(long)]
    check: bool,
    /// Options for `check`, after --
    #[arg(last = true, requires = "check")]
    options: Vec<String>,
}

fn main() -> ExitCode {
    exit_code(run(&Cli::parse()))
}

fn run(Cli { name, check, options }: &Cli) -> Result<Outcome> {
    let text = source(name)?;
    if !check {
        Output.write_all(text.as_bytes())?;
        return Ok(Outcome::Success);
    }
    let program = name.split('/').next().unwrap_or(name);
    let right = source(program)?;
    for (label, one, other) in [("Taken out", &right, &text), ("Put in", &text, &right)] {
        let changed = one.lines().filter(|&line| other.lines().all(|kept| kept != line));
        changed.for_each(|line| note(format_args!("{label}: {}", line.trim())));
    }
    note("");

    let folder = tempfile::tempdir()?;
    let copy = folder.path().join(program).with_extension("c");
    fs::write(&copy, text)?;
    let (package, arguments) = checker(name);
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "-q", "-p", package, "--"]).args(arguments).arg(copy).args(options);
    match cargo.status().context("cannot run cargo")?.code() {
        Some(0) => Ok(Outcome::Success),
        Some(1) => Ok(Outcome::Negative),
        _ => bail!("the copy was not checked"),
    }
}
