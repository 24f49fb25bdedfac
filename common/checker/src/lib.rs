//! Checks a student's program: gather → build → run → judge → explain → report.
//!
//! Each stage is a folder, and imports only those before it. `process` stands below them, and
//! `commands` on top. An exercise implements [`Case`], its legal inputs, and [`Rubric`], which makes
//! a [`Judge`] for each program. It then has the commands of [`CheckArgs`], [`GenerateArgs`] and [`NewArgs`].
//!
//! [`batch`] checks many programs in one run, for the `marker` crate. This crate knows nothing of
//! classes or their sheets.
//!
//! # Glossary
//!
//! | Name | What it is |
//! |---|---|
//! | [`Case`] | One legal input, which knows its right answer |
//! | [`Skill`] | A part of the exercise that passes or fails by itself, such as joining |
//! | [`Rubric`] | An exercise's skills and cases |
//! | [`Judge`] | Finds the wrong answers of one program, whose wording it may have learned |
//! | [`RunResult`] | What one run of the program did: its output, and how it ended |
//! | [`Mismatch`] | The first wrong answer in a run |
//! | [`Hint`] | A sentence about a failure, which a direct test has shown to apply |
//! | [`Survey`] | What the compiler knows of a C program: its names, and which code fits its types |
//! | [`Harness`] | C code of ours that is compiled with the program, usually to run in place of its `main` |
//! | [`Inspection`] | What an [`Inspector`] found inside the program, such as a wrong link |
//! | Trace | The student's own functions in a failing run, with the values that gdb saw |
//!
//! # Adding an exercise
//!
//! A [`Case`] is enough for `check` and `generate`. This exercise is to add up a line of numbers:
//!
//! ```
//! use checker::{Case, CheckArgs, GenerateArgs, Mismatch, check, without_chunks};
//! use clap::Parser;
//! use common::{Outcome, Random};
//!
//! #[derive(Clone)]
//! struct Sum(Vec<usize>);
//!
//! impl Case for Sum {
//!     fn edge_cases() -> Vec<(&'static str, Self)> { vec![("nothing", Sum(vec![]))] }
//!     fn random(random: &mut Random, size: usize) -> Self { Sum(vec![random.below(100); size]) }
//!     fn largest(_: &mut Random) -> Self { Sum(vec![99; 100]) }
//!     fn input(&self) -> String { self.0.iter().map(|number| format!("{number}\n")).collect() }
//!     fn answer(&self) -> String { format!("{}\n", self.0.iter().sum::<usize>()) }
//!     fn judge(&self, output: &[&str]) -> Option<Mismatch> {
//!         Mismatch::find([("the sum".into(), self.answer())], output)
//!     }
//!     fn smaller(&self) -> impl Iterator<Item = Self> { without_chunks(&self.0).map(Sum) }
//! }
//!
//! #[derive(Parser)]
//! enum Cli { Check(CheckArgs), Generate(GenerateArgs) }
//!
//! let run = |arguments: &[&str]| match Cli::parse_from([&["sum"], arguments].concat()) {
//!     Cli::Check(args) => check::<Sum>(&args),
//!     Cli::Generate(args) => args.generate(|random| Sum::random(random, 5)),
//! };
//! # if cfg!(unix) {
//! assert_eq!(run(&["check", "--", "awk", "{ n += $1 } END { print n + 0 }"])?, Outcome::Success);
//! assert_eq!(run(&["check", "--", "awk", "{ n = $1 } END { print n + 0 }"])?, Outcome::Negative);
//! # }
//! let suite = tempfile::tempdir()?;
//! run(&["generate", "--out", suite.path().to_str().unwrap()])?;
//! assert_eq!(std::fs::read_to_string(suite.path().join("largest.ans"))?, "9900\n");
//! # anyhow::Ok(())
//! ```
//!
//! A real `main` calls `Cli::parse()`, and gives the result to [`exit_code`](common::exit_code). For
//! several skills, hints and `grade`, implement [`Rubric`] too.

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod build;
mod commands;
mod explain;
mod gather;
mod judge;
mod process;
mod report;
mod run;

pub use build::instrumentation::Instrumentation;
pub use build::submission::Submission;
pub use build::survey::{Survey, Unit};
pub use build::symbols::Symbols;
pub use commands::batch;
pub use commands::check::{CheckArgs, check};
pub use commands::generate::GenerateArgs;
pub use commands::new::{Lang, NewArgs, Starter};
pub use explain::shrink::without_chunks;
pub use gather::functions::Function;
pub use gather::sources::{Harness, SourceFile};
pub use judge::case::Case;
pub use judge::hint::Hint;
pub use judge::inspector::{Audit, Focus, Inspection, Inspector, NamedCall, Passed, Run};
pub use judge::mismatch::Mismatch;
pub use judge::rubric::{Judge, Rubric};
pub use judge::skill::Skill;
pub use run::result::RunResult;
pub use run::sanitizer::{MemoryError, SanitizerReport};
