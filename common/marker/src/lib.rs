//! Marks a class: the `grade` command, from a course site's download, through [`checker`], and back
//! to the site.
//!
//! The checker proposes a mark, the instructor decides it, and the sheet is the one record of both:
//!
//! ```text
//! class → marking → the checker's columns ┐
//!                                         ├→ the sheet's rows → publish: pages, summary, gate → upload
//!              the instructor's own cells ┘
//! ```
//!
//! `--from` only leaves out the marking. Of the folders `cells`, `class`, `marking`, `sheet`, `site`
//! and `publish`, each imports only those before it. `flow` joins them.

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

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

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use checker::Rubric;
use checker::batch::{Batch, Status};
use common::pool::cores;
use common::{Outcome, Output, note};

pub use args::GradeArgs;
use flow::Grading;
use marking::mark::mark;
use marking::run::{Run, mark_each};

/// Marks every submission in a download, with the cases and verdicts of
/// `check`. With `--from`, it takes the marks from a sheet instead.
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn grade<R: Rubric>(rubric: R, args: &GradeArgs) -> Result<Outcome> {
    let grading = Grading::prepare(args, R::SKILLS, note)?;
    if args.from.is_some() {
        Output.write_all(grading.take_marks()?.as_bytes())?;
        return Ok(Outcome::Success);
    }
    Batch::run(&rubric, &grading.scheme, &grading.private_paths(), |batch| {
        let gaps = batch.gaps().join(", or ");
        if !gaps.is_empty() {
            note(format_args!(
                "warning: here, nothing keeps a submission from {gaps}. Press Ctrl-C unless you trust \
                 them all"
            ));
        }
        let students = grading.chosen.iter().map(|&index| &grading.students[index]);
        let opened = students.flat_map(|student| student.open(&grading.download));
        let mut why_unchecked = None;
        let mut closed = BTreeSet::new();
        for file in opened.flat_map(|it| it.sources) {
            why_unchecked = why_unchecked.or_else(|| batch.why_no_sanitizers(&file));
            closed.extend(batch.closed_folders(&file));
        }
        for folder in closed {
            note(format_args!(
                "warning: no program can read {folder}, as it would then see other students' work or \
                 marks. If they need something there, press Ctrl-C and move that to a folder of its own"
            ));
        }
        if let Some(why) = &why_unchecked {
            note(format_args!("warning: memory errors will not be looked for, because {why}"));
        }
        let jobs = args.jobs.map_or_else(cores, usize::from);
        let run = mark_each(&grading.students, &grading.chosen, jobs, note, |index| {
            let suite = grading.suites[index];
            let mark =
                mark(batch, &grading.students[index], &grading.download, &grading.scheme, suite);
            batch.heed_signals()?; // A submission that Ctrl-C cut short has no mark.
            Ok(mark)
        });
        // After Ctrl-C, the process ends as soon as we return, with no word of an error.
        let text = grading.record(&run).inspect_err(|error| {
            if run.interruption.is_some() {
                note(format_args!("note: {error:#}"));
            }
        })?;
        Output.write_all(text.as_bytes())?;
        if let Some(why) = why_unchecked {
            writeln!(
                Output,
                "\nMemory errors were not looked for, so a mark may be too high: {why}."
            )?;
        }
        outcome(run, grading.chosen.len())
    })
}

fn outcome(run: Run, count: usize) -> Result<Outcome> {
    let marked = run.marked.iter().filter(|it| it.mark.status != Status::NotChecked).count();
    if marked < count {
        note(format_args!("{} of {count} submissions were not marked.", count - marked));
    }
    match run.interruption {
        Some(error) => Err(error),
        None if marked < count => Ok(Outcome::Negative),
        None => Ok(Outcome::Success),
    }
}
