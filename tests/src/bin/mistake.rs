//! Prints a C program with a student's mistake in it.

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use common::{Outcome, Output, exit_code};
use tests::variants::{all, source};

/// Prints one of the C programs in tests/c, with a student's mistake in it
#[derive(Parser)]
struct Cli {
    #[arg(value_parser = PossibleValuesParser::new(all().map(|variant| variant.0)))]
    name: String,
}

fn main() -> ExitCode {
    exit_code(source(&Cli::parse().name).and_then(|text| {
        Output.write_all(text.as_bytes())?;
        Ok(Outcome::Success)
    }))
}
