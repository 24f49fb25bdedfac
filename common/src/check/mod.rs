//! Checks a student's program: build → run → judge → shrink → explain.
//!
//! An exercise implements [`Case`], its legal inputs, and [`Rubric`], its skills and mistakes.
//! `examine.rs` turns those and a program into a verdict, which [`check_with`] reports for one
//! student and [`grade()`] for a class. [`GenerateArgs`] writes the same cases for other judges.

mod build;
mod case;
mod command;
mod examine;
mod explain;
mod general;
mod generate;
mod grade;
mod mismatch;
mod report;
mod rubric;
mod run;
mod shrink;
mod stored;
mod subject;
mod suite;
mod verdict;

pub use build::sources::{Harness, SourceFile};
pub use case::Case;
pub use command::{CheckArgs, check, check_with};
pub use generate::GenerateArgs;
pub use grade::{GradeArgs, grade};
pub use mismatch::Mismatch;
pub use rubric::{Mistake, Rubric};
pub use run::sanitizer::{Finding, MemoryError};
pub use run::seen::{Ending, Seen};
pub use shrink::without_chunks;
#[doc(hidden)]
pub use stored::argument_file;
