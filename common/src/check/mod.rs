//! Checks a student's program: gather → build → run → judge → explain → report.
//!
//! Each stage is a folder, and imports only those before it. `commands` and `grade` stand on top.
//! An exercise implements [`Case`], its legal inputs, and [`Rubric`], its skills and mistakes.
//! [`check_with`] then reports on one student, and [`grade()`] on a class. [`GenerateArgs`] writes
//! the same cases for other judges.

mod build;
mod commands;
mod explain;
mod gather;
mod grade;
mod judge;
mod report;
mod run;

pub use crate::process::ended::Ending;
#[doc(hidden)]
pub use build::lens::Lens;
pub use commands::check::{CheckArgs, check, check_with};
pub use commands::generate::GenerateArgs;
#[doc(hidden)]
pub use commands::stored::argument_file;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub use explain::fake::{Act, Found, examine_fake};
pub use explain::shrink::without_chunks;
#[doc(hidden)]
pub use gather::outline::words;
pub use gather::sources::{Harness, SourceFile};
pub use grade::{GradeArgs, grade};
pub use judge::case::Case;
pub use judge::mismatch::Mismatch;
pub use judge::rubric::{Mistake, Rubric};
#[doc(hidden)]
pub use judge::sight::{Agrees, Audit, Look, Sight};
pub use run::sanitizer::{Finding, MemoryError};
pub use run::seen::Seen;
