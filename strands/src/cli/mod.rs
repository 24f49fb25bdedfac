//! The command line.

mod commands;
mod frames;
mod live;
mod make;
mod new;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use checker::{CheckArgs, GenerateArgs, NewArgs};
use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand};
use common::Outcome;
use marker::{GradeArgs, grade};

use crate::check::random::random_puzzle;
use crate::check::rubric::StrandsRubric;
use crate::input::Terms;
use commands::{Input, answer, show, trace};

const EXAMPLES: &str = "\
Input: `rows cols`, the rows of letters, a table of next codes, a table of prev
codes, the number of queries, then the queries. Rows and columns count from 0.

  Codes:  0 1 2     Queries:  1 r c          print the word through a cell
          3 . 4               2 r c          reverse it
          5 6 7               3 r1 c1 r2 c2  join a last letter to a first
  -1 is no link.

Examples:
  strands strands/samples/strands.in
  strands show strands/samples/strands.in
  strands new my-strands
  strands check my-strands/strands.c";

/// Prints, reverses and joins the words of a letter grid, each a doubly linked list
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    input: Input,
    /// Give the same answers without linked lists, as is done anyway past the assignment's limits
    #[arg(long)]
    fast: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw the board and list its words
    #[command(after_help = "Example: strands show --after 6 strands/samples/strands.in")]
    Show {
        #[command(flatten)]
        input: Input,
        /// Draw the board as it is after N queries
        #[arg(long, value_name = "N", default_value_t = 0)]
        after: usize,
        /// Also write the board as a picture
        #[arg(long, value_name = "FILE")]
        svg: Option<PathBuf>,
        /// Draw the letters alone, as the puzzle to hand out
        #[arg(long)]
        blank: bool,
    },
    /// Show each query's walk, and the links that it changes
    ///
    /// At a terminal, a file that ends after its two tables is drawn, and you type the queries.
    #[command(after_help = "Example: strands trace strands/samples/strands.in")]
    Trace {
        #[command(flatten)]
        input: Input,
        /// Also draw each of the first 100 queries into this folder, as frame-001.svg and so on
        #[arg(long, value_name = "DIR")]
        svg: Option<PathBuf>,
        /// Show each iteration of a reversal's loop. With --svg, each gets a frame too
        #[arg(long)]
        steps: bool,
    },
    /// Lay your own words out as a puzzle
    #[command(after_help = "Example: strands make linked list node head | strands show")]
    Make(make::Args),
    /// Start the exercise yourself, in a folder of your own
    #[command(after_help = "Example: strands new my-strands")]
    New(NewArgs),
    /// Test your own program, and name its mistakes
    Check {
        #[command(flatten)]
        args: CheckArgs,
        /// Draw the nodes of your C program beside the right ones, when a link first goes wrong
        #[arg(long, value_name = "FILE")]
        svg: Option<PathBuf>,
    },
    /// Mark a whole class
    Grade(GradeArgs),
    /// Make legal test data
    #[command(after_help = "Example: strands generate --rows 4 --cols 5 --queries 8 --seed 7")]
    Generate {
        /// From 2 to 100
        #[arg(long, default_value_t = 8, value_parser = within(Terms::STRICT.sides), conflicts_with = "out")]
        rows: usize,
        /// From 2 to 100
        #[arg(long, default_value_t = 6, value_parser = within(Terms::STRICT.sides), conflicts_with = "out")]
        cols: usize,
        /// From 1 to 1,000
        #[arg(long, default_value_t = 10, value_parser = within(Terms::STRICT.queries), conflicts_with = "out")]
        queries: usize,
        #[command(flatten)]
        shared: GenerateArgs,
    },
}

fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    (*range.start() as u64..=*range.end() as u64).into()
}

/// Runs the program on the process's arguments.
pub fn run() -> Result<Outcome> {
    let Cli { input, fast, command } = Cli::parse();
    match command {
        None => answer(&input, fast)?,
        Some(Command::Show { input, after, svg, blank }) => show(&input, after, svg, blank)?,
        Some(Command::Trace { input, svg, steps }) => trace(&input, svg.as_deref(), steps)?,
        Some(Command::Make(args)) => make::run(&args)?,
        Some(Command::New(args)) => return args.write(new::starter(args.lang)),
        Some(Command::Check { mut args, svg }) => {
            args.svg = svg;
            return args.check(StrandsRubric);
        }
        Some(Command::Grade(args)) => return grade(StrandsRubric, &args),
        Some(Command::Generate { rows, cols, queries, shared }) => {
            let make = |random: &mut _| random_puzzle(random, rows, cols, queries);
            return shared.generate_with(&StrandsRubric, make, Some);
        }
    }
    Ok(Outcome::Success)
}
