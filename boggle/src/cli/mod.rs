//! The command line.

mod compare;
mod deal;
mod dict;
mod lookup;
mod new;
mod play;
mod score;
mod shared;
mod solve;
mod turns;

use anyhow::{Result, bail, ensure};
use checker::{CheckArgs, GenerateArgs, NewArgs};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use common::Outcome;
use marker::{GradeArgs, grade};

use crate::check::cases::TestCase;
use crate::check::rubric::BoggleRubric;
use shared::{List, NodeSize};

const EXAMPLES: &str = "\
Examples:
  boggle                                   play a dealt tray
  boggle play --tray YATR/PHNE/XCEY/SVLQ   play the lab's tray
  boggle lookup --trace queen              watch a look-up
  boggle solve YATR/PHNE/XCEY/SVLQ         list every word
  boggle new my-boggle                     start the lab yourself

The built-in words come from SCOWL, copyright Kevin Atkinson and others.";

/// Boggle, over a linked list of sorted 1000-word arrays
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    list: List,
    #[command(flatten)]
    play: play::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game (the default command)
    #[command(after_help = "Example: boggle play --size 5 --time 180")]
    Play(play::Args),
    /// Say whether words are in the dictionary
    #[command(after_help = "Example: boggle lookup --trace queen")]
    Lookup(lookup::Args),
    /// List the dictionary's nodes: number, size, first and last word
    #[command(after_help = "Example: boggle dict --dict /usr/share/dict/words")]
    Dict(NodeSize),
    /// List every word on a tray
    #[command(after_help = "Example: boggle solve YATR/PHNE/XCEY/SVLQ --word queen")]
    Solve(solve::Args),
    /// Score many trays, one a line
    #[command(after_help = "Example: boggle deal --count 1000 | boggle score")]
    Score(score::Args),
    /// Print random trays, one a line
    #[command(after_help = "Example: boggle deal --count 1000 --seed 7")]
    Deal(deal::Args),
    /// Measure the same look-ups in three kinds of dictionary
    #[command(after_help = "Example: boggle compare --node-size 10,100,1000,10000")]
    Compare(compare::Args),
    /// Start the lab yourself, in a folder of your own
    #[command(after_help = "Example: boggle new my-boggle")]
    New(NewArgs),
    /// Test your own dictionary, and name its mistakes
    ///
    /// C code that defines ReadDictionary and WordInDict is driven by our own main. Any other
    /// program gets a sorted word list's path as its last argument. It reads words from standard
    /// input, and prints a line with 1 or 0 for each.
    Check(CheckArgs),
    /// Mark a whole class
    Grade(GradeArgs),
    /// Write test data: NAME.in, its word list NAME.in.arg, and NAME.ans
    #[command(after_help = "Example: boggle generate --out suite --cases 20", mut_arg("out", |out| out.required(true)))]
    Generate(GenerateArgs),
}

/// Runs the program on the process's arguments.
pub fn run() -> Result<Outcome> {
    // A list's options are accepted everywhere, but shown only where a list is read.
    let unused = List::augment_args(clap::Command::new(""));
    let unused: Vec<_> = unused.get_arguments().map(|arg| arg.clone().hide(true)).collect();
    let command = ["deal", "new", "check", "grade", "generate"]
        .iter()
        .fold(Cli::command(), |command, name| {
            command.mut_subcommand(name, |subcommand| subcommand.args(&unused))
        });
    let cli = Cli::from_arg_matches(&command.get_matches())?;
    ensure!(
        cli.command.is_none() || cli.play == Cli::parse_from(["boggle"]).play,
        "expected the command before its options, as in: boggle solve --wrap TRAY"
    );
    let list = cli.list;
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args, &list),
        Command::Lookup(args) => lookup::run(&args, &list),
        Command::Dict(args) => dict::run(&args, &list),
        Command::Solve(args) => solve::run(&args, &list),
        Command::Score(args) => score::run(&args, &list),
        Command::Deal(args) => deal::run(&args),
        Command::Compare(args) => compare::run(&args, &list),
        _ if list.dict.is_some() || list.entries.is_some() => {
            bail!("this command makes its own word lists, so it takes no --dict or --entries")
        }
        Command::New(args) => args.write(new::starter(args.lang)),
        Command::Check(args) => args.check(BoggleRubric),
        Command::Grade(args) => grade(BoggleRubric, &args),
        Command::Generate(args) => {
            args.generate_with(&BoggleRubric, |random| TestCase::new(10, 10, random), Some)
        }
    }
}
