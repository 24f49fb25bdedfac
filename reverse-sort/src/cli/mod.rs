//! The command line.

mod reverse;
mod sort;

use anyhow::Result;
use clap::{Parser, Subcommand};
use common::Outcome;
use common::check::{CheckArgs, GenerateArgs, check};

use crate::check::reverse::cases::TestCase as Text;
use crate::check::sort::cases::TestCase as Scatter;
use reverse::ReverseArgs;
use sort::SortArgs;

const EXAMPLES: &str = "\
Examples:
  reverse-sort reverse reverse-sort/samples/lines.txt
  reverse-sort sort reverse-sort/samples/points.txt
  reverse-sort check sort mine.c";

/// Reverses lines of text, or sorts points in three orders. Choose a command
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
enum Cli {
    /// Reverse each line, until an empty one
    #[command(after_help = "Example: reverse-sort reverse --plain reverse-sort/samples/lines.txt")]
    Reverse(ReverseArgs),
    /// Print x y pairs by increasing x, by decreasing y, and by distance from the origin
    #[command(
        after_help = "Example: reverse-sort sort --by distance reverse-sort/samples/points.txt"
    )]
    Sort(SortArgs),
    /// Test your own program, and show the smallest input that it fails on
    #[command(subcommand, after_help = "The program runs with your own rights, in no sandbox.")]
    Check(Exercise<CheckArgs>),
    /// Make legal test data
    #[command(subcommand, after_help = "Example: reverse-sort generate sort --seed 7")]
    Generate(Exercise<GenerateArgs>),
}

#[derive(Subcommand)]
enum Exercise<A: clap::Args> {
    /// Line reversal: printable ASCII lines of up to 80 characters, then an empty line
    Reverse(A),
    /// Point sorting: exactly 20 points
    Sort(A),
}

/// Runs the program on the process's arguments.
pub fn run() -> Result<Outcome> {
    match Cli::parse() {
        Cli::Reverse(args) => reverse::run(&args),
        Cli::Sort(args) => sort::run(&args),
        Cli::Check(Exercise::Reverse(args)) => check::<Text>(&args),
        Cli::Check(Exercise::Sort(args)) => check::<Scatter>(&args),
        Cli::Generate(Exercise::Reverse(args)) => {
            args.generate(|random| Text::generate(random, 10, 80))
        }
        Cli::Generate(Exercise::Sort(args)) => {
            args.generate(|random| Scatter::generate(random, 10))
        }
    }
}
