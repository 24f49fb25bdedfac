//! The command line.

mod new;
mod reverse;
mod sort;

use anyhow::Result;
use checker::{CheckArgs, GenerateArgs, NewArgs};
use clap::{Args, Parser, Subcommand};
use common::Outcome;
use marker::{GradeArgs, grade};

use crate::check::reverse::rubric::ReverseRubric;
use crate::check::sort::rubric::SortRubric;
use crate::check::{reverse as lines, sort as points};
use reverse::ReverseArgs;
use sort::SortArgs;

const EXAMPLES: &str = "\
Examples:
  reverse-sort reverse reverse-sort/samples/lines.txt
  reverse-sort sort reverse-sort/samples/points.txt
  reverse-sort new sort my-sort
  reverse-sort check sort my-sort/sort.c";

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
    /// Start an exercise yourself, in a folder of your own
    #[command(subcommand, after_help = "Example: reverse-sort new sort my-sort")]
    New(Exercise<NewArgs>),
    /// Test your own program, and name its mistakes
    #[command(subcommand)]
    Check(Exercise<Judged<CheckArgs>>),
    /// Mark a whole class
    #[command(
        subcommand,
        after_help = "Example: reverse-sort grade sort submissions --csv marks.csv"
    )]
    Grade(Exercise<Judged<GradeArgs>>),
    /// Make legal test data
    #[command(subcommand, after_help = "Example: reverse-sort generate sort --seed 7")]
    Generate(Generate),
}

#[derive(Subcommand)]
enum Exercise<A: Args> {
    /// Line reversal: printable ASCII lines of up to 80 characters, then an empty line
    Reverse(A),
    /// Point sorting: exactly 20 points
    Sort(A),
}

#[derive(Args)]
struct Judged<A: Args> {
    #[command(flatten)]
    args: A,
    /// Demand our own wording and layout, and not only the right answers
    #[arg(long)]
    exact: bool,
}

#[derive(Subcommand)]
enum Generate {
    /// Line reversal: printable ASCII lines of up to 80 characters, then an empty line
    Reverse {
        #[command(flatten)]
        args: GenerateArgs,
        /// Leave the prompts out of the answers, for a judge that compares text
        #[arg(long)]
        plain: bool,
    },
    /// Point sorting: exactly 20 points
    Sort {
        #[command(flatten)]
        args: GenerateArgs,
        /// Let no two points tie in any order, for a judge that compares text
        #[arg(long)]
        no_ties: bool,
    },
}

/// Runs the program on the process's arguments.
pub fn run() -> Result<Outcome> {
    match Cli::parse() {
        Cli::Reverse(args) => reverse::run(&args),
        Cli::Sort(args) => sort::run(&args),
        Cli::New(Exercise::Reverse(args)) => args.write(new::reversal(args.lang)),
        Cli::New(Exercise::Sort(args)) => args.write(new::sorting(args.lang)),
        Cli::Check(Exercise::Reverse(it)) => it.args.check(ReverseRubric { is_exact: it.exact }),
        Cli::Check(Exercise::Sort(it)) => it.args.check(SortRubric { is_exact: it.exact }),
        Cli::Grade(Exercise::Reverse(it)) => grade(ReverseRubric { is_exact: it.exact }, &it.args),
        Cli::Grade(Exercise::Sort(it)) => grade(SortRubric { is_exact: it.exact }, &it.args),
        Cli::Generate(Generate::Reverse { args, plain }) => args.generate_with(
            &ReverseRubric::default(),
            |random| lines::cases::TestCase::generate(random, 10, 80),
            |case| if plain { case.plain() } else { Some(case) },
        ),
        Cli::Generate(Generate::Sort { args, no_ties }) => args.generate_with(
            &SortRubric::default(),
            |random| points::cases::TestCase::generate(random, 10),
            |case| Some(if no_ties { case.without_ties() } else { case }),
        ),
    }
}
