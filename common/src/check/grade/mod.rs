//! The `grade` command: from a course site's download, through `check`, and back to the site.
//!
//! The checker proposes a mark, and the instructor decides it. So there are two ways through:
//! `marking` runs the programs and writes the sheet, and `deciding` takes the sheet as it then stands.
//! Both start from a `class`, and can end in an `upload`.

mod args;
mod canvas;
mod class;
mod deciding;
mod download;
mod feedback;
mod gradebook;
mod layout;
mod mark;
mod marking;
mod moodle;
mod names;
mod numbers;
mod opened;
mod outputs;
mod preview;
mod review;
mod roster;
mod rows;
mod sheet;
mod summary;
mod table;
mod upload;

use anyhow::Result;

use crate::check::judge::rubric::Rubric;
use crate::output::exit::Outcome;
pub use args::GradeArgs;

/// Marks every submission in a download, with the cases and verdicts of
/// [`check_with`](super::check_with). With `--from`, it takes the marks from a sheet instead.
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn grade<R: Rubric>(rubric: R, args: &GradeArgs) -> Result<Outcome> {
    match &args.from {
        Some(sheet) => deciding::take_marks(sheet, R::SKILLS, args),
        None => marking::mark_class(&rubric, args),
    }
}
