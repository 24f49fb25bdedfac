//! The `grade` command: `check` for a whole class.

mod outputs;
mod roster;
mod sheet;

use std::env;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, ensure};
use clap::Args;

use crate::check::build::Builder;
use crate::check::commands::assess::assess;
use crate::check::commands::generate::ensure_absent;
use crate::check::explain::examine::Plan;
use crate::check::gather::files::read_all;
use crate::check::judge::case::Case;
use crate::check::judge::rubric::Rubric;
use crate::check::judge::suite::SuiteArgs;
use crate::check::report::text::report;
use crate::output::exit::Outcome;
use crate::output::message::{file_name, printable};
use crate::output::save::{create_folder, ensure_replaceable, save};
use crate::output::stream::{Output, note};
use crate::pool::{cores, share};
use crate::process::confine::{SYSTEM, gaps};
use crate::process::supervisor::{Supervisor, supervise};
use outputs::{entry_of, is_feedback, is_sheet};
use roster::{Student, roster};
use sheet::Mark;

/// The command line of `grade`.
#[derive(Args, Debug)]
#[command(
    after_help = "The folder may be an unpacked Canvas or Moodle download. Otherwise, each file or\n\
    subfolder is one submission. On Linux, Landlock confines every program.\n\
    Exit code: 0 everyone was marked, 1 someone could not be, 2 bad input."
)]
pub struct GradeArgs {
    /// The submissions
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write the marks as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write each student's report into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Replace earlier results
    #[arg(long)]
    force: bool,
    /// How many submissions to mark at a time [default: the available cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[command(flatten)]
    suite: SuiteArgs,
}

/// Marks every submission in a folder, with the cases and verdicts of
/// [`check_with`](super::check_with).
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn grade<R: Rubric>(rubric: R, args: &GradeArgs) -> Result<Outcome> {
    let students = args.prepare()?;
    supervise(true, |supervisor| {
        let builder = Builder::new(supervisor, R::Case::compiler_advice);
        let mark = |student: &Student| {
            let plan = Plan { suite: &args.suite, own: Vec::new(), threads: 1, progress: |_| {} };
            ensure!(student.trouble.is_empty(), "{}", student.trouble);
            let verdict = assess(&rubric, &builder, &read_all(&student.files)?, &plan)?;
            let warnings = String::from_iter(verdict.warnings.iter().flat_map(|line| [line, "\n"]));
            let gap = if warnings.is_empty() { "" } else { "\n" };
            Ok((Mark::of(&verdict), report(&verdict) + gap + &warnings))
        };
        args.mark_all(&students, R::SKILLS, supervisor, &mark)
    })
}

impl GradeArgs {
    /// Finds the students, and raises whatever can be known before the slow part begins.
    fn prepare(&self) -> Result<Vec<Student>> {
        let ours = self.csv.iter().chain(&self.feedback).map(|path| entry_of(path, &self.folder));
        let students =
            roster(&self.folder, &ours.flat_map(Result::transpose).collect::<Result<Vec<_>>>()?)?;
        let feedback =
            Vec::from_iter(students.iter().filter_map(|student| self.feedback_file(student)));
        feedback
            .iter()
            .try_for_each(|path| ensure_replaceable(path, "our feedback", is_feedback))?;
        self.csv
            .iter()
            .try_for_each(|path| ensure_replaceable(path, "a sheet of ours", is_sheet))?;
        ensure_absent(self.csv.iter().chain(&feedback).map(PathBuf::as_path), self.force)?;
        if let Some(csv) = &self.csv {
            let folder = std::path::absolute(csv)?.with_file_name("");
            create_folder(&folder)?;
            let can_write = !csv.is_dir() && tempfile::tempfile_in(folder).is_ok();
            ensure!(can_write, "cannot write {}", file_name(csv));
        }
        self.feedback.iter().try_for_each(|folder| create_folder(folder))?;

        let mut gaps = gaps();
        let is_open = |path: PathBuf| {
            path.canonicalize().is_ok_and(|path| SYSTEM.iter().any(|open| path.starts_with(open)))
        };
        if gaps.is_empty() && (is_open(self.folder.clone()) || is_open(env::temp_dir())) {
            gaps.push("reading other submissions, which lie among the system's software");
        }
        if !gaps.is_empty() {
            note(format_args!(
                "warning: here, nothing keeps a submission from {}. Press Ctrl-C unless you \
                    trust them all",
                gaps.join(", or ")
            ));
        }
        Ok(students)
    }

    fn feedback_file(&self, student: &Student) -> Option<PathBuf> {
        self.feedback.as_ref().map(|folder| folder.join(&student.feedback_name))
    }

    fn mark_all(
        &self,
        students: &[Student],
        skills: &[&str],
        supervisor: &Supervisor,
        mark: &(dyn Fn(&Student) -> Result<(Mark, String)> + Sync),
    ) -> Result<Outcome> {
        let done = AtomicUsize::new(0);
        let job = |_: &mut (), index: usize| {
            let student = &students[index];
            let (mark, feedback) = mark(student)
                .unwrap_or_else(|error| (Mark::of_error(&error), format!("{error:#}\n")));
            supervisor.heed_signals()?; // A submission that Ctrl-C cut short has no mark.
            let (number, name) = (done.fetch_add(1, Relaxed) + 1, printable(&student.name));
            note(format_args!("[{number}/{}] {name}: {}", students.len(), mark.status));
            self.feedback_file(student).iter().try_for_each(|path| save(path, &feedback, None))?;
            anyhow::Ok((student, mark))
        };
        let workers = &mut vec![(); self.jobs.map_or_else(cores, usize::from)];
        let marks = share(workers, students.len(), job, Result::is_err);
        let rows = Vec::from_iter(marks.iter().flatten().map(|(student, mark)| (*student, mark)));
        if let Some(path) = self.csv.as_ref().filter(|_| !rows.is_empty()) {
            save(path, &sheet::csv(skills, &rows), None)?;
        }
        Output.write_all(sheet::summary(&rows).as_bytes())?;
        let unmarked =
            students.len() - rows.iter().filter(|(_, mark)| mark.score.is_some()).count();
        marks.into_iter().try_for_each(|mark| mark.map(drop))?;
        if unmarked > 0 {
            note(format_args!("{unmarked} of {} submissions were not marked.", students.len()));
        }
        Ok(if unmarked == 0 { Outcome::Success } else { Outcome::Negative })
    }
}
