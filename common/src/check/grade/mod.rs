//! The `grade` command: from a course site's download, through `check`, and back to the site.
//!
//! The checker proposes a mark, the instructor decides it, and the sheet is the one record of both:
//!
//! ```text
//! class → marking → the checker's columns ┐
//!                                         ├→ the sheet's rows → publish: pages, upload, summary
//!              the instructor's own cells ┘
//! ```
//!
//! `--from` only leaves out the marking. Of the folders `cells`, `class`, `marking`, `sheet`, `site`
//! and `publish`, each imports only those before it. `flow` joins them.

mod args;
mod cells;
mod class;
mod flow;
mod marking;
mod outputs;
mod publish;
mod sheet;
mod site;
#[cfg(test)]
mod tests;

use std::io::Write;

use anyhow::Result;

use crate::check::build::Builder;
use crate::check::commands::assess::Assessor;
use crate::check::explain::examine::Plan;
use crate::check::judge::case::Case;
use crate::check::judge::rubric::Rubric;
use crate::check::process::supervisor::{Trust, supervise};
use crate::output::exit::Outcome;
use crate::output::stream::{Output, note};
use crate::pool::cores;
pub use args::GradeArgs;
use flow::Grading;
use marking::mark::{Status, mark};
use marking::run::{Run, mark_each, warn_of_gaps, why_blind};

/// Marks every submission in a download, with the cases and verdicts of
/// [`check_with`](super::check_with). With `--from`, it takes the marks from a sheet instead.
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn grade<R: Rubric>(rubric: R, args: &GradeArgs) -> Result<Outcome> {
    let grading = Grading::prepare(args, R::SKILLS)?;
    if args.from.is_some() {
        Output.write_all(grading.take_marks()?.as_bytes())?;
        return Ok(Outcome::Success);
    }
    warn_of_gaps(&args.folder);
    supervise(Trust::Others, |supervisor| {
        let builder = &Builder::new(supervisor, R::Case::compiler_advice);
        let students = grading.chosen.iter().map(|&index| &grading.students[index]);
        let blindness = why_blind(students, &grading.download, builder);
        if let Some(why) = &blindness {
            note(format_args!("warning: memory errors will not be looked for, because {why}"));
        }
        let jobs = args.jobs.map_or_else(cores, usize::from);
        let run = mark_each(&grading.students, &grading.chosen, jobs, |student| {
            let plan = &Plan { suite: &args.suite, own: Vec::new(), threads: 1, progress: |_| {} };
            let assessor = Assessor { rubric: &rubric, builder, plan, scheme: &grading.scheme };
            let mark = mark(&assessor, student, &grading.download);
            supervisor.heed_signals()?; // A submission that Ctrl-C cut short has no mark.
            Ok(mark)
        });
        // After Ctrl-C, the process ends as soon as we return, with no word of an error.
        let text = grading.record(&run).inspect_err(|error| {
            if run.interruption.is_some() {
                note(format_args!("note: {error:#}"));
            }
        })?;
        Output.write_all(text.as_bytes())?;
        if let Some(why) = blindness {
            writeln!(
                Output,
                "\nMemory errors were not looked for, so a mark may be too high: {why}."
            )?;
        }
        outcome(run, grading.chosen.len())
    })
}

fn outcome(run: Run, count: usize) -> Result<Outcome> {
    let marked = run.marked.iter().filter(|it| it.mark.status != Status::NotMarked).count();
    if marked < count {
        note(format_args!("{} of {count} submissions were not marked.", count - marked));
    }
    match run.interruption {
        Some(error) => Err(error),
        None if marked < count => Ok(Outcome::Negative),
        None => Ok(Outcome::Success),
    }
}
