//! The `grade` command: `check` for a whole class.

mod outputs;
mod roster;
mod sheet;

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::{Context, Result};
use clap::Args;

use super::build::Builder;
use super::build::gather::read_all;
use super::case::Case;
use super::command::cores;
use super::examine::{Plan, examine};
use super::generate::ensure_absent;
use super::report::report;
use super::rubric::Rubric;
use super::run::confine::{SYSTEM, gaps};
use super::run::supervisor::{Supervisor, supervise};
use super::suite::SuiteArgs;
use crate::output::exit::Outcome;
use crate::output::message::{file_name, printable};
use crate::output::save::{create_folder, ensure_replaceable, save};
use crate::output::stream::{Output, note};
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
            let mut rubric = rubric.clone();
            let sources = read_all(&student.files)?;
            let harness = rubric.harness(&sources);
            let program = builder.build(sources, harness)?;
            let plan = Plan { suite: &args.suite, own: None, threads: 1, progress: |_| {} };
            let verdict = examine(rubric, &program, plan)?;
            let warnings =
                program.warnings.iter().map(|line| format!("\n{line}")).collect::<String>();
            Ok((
                Mark::of(&verdict),
                report(&verdict) + &warnings + if warnings.is_empty() { "" } else { "\n" },
            ))
        };
        args.mark_all(&students, R::SKILLS, supervisor, &mark)
    })
}

/// Gives a student's mark and feedback.
type Marker<'a> = dyn Fn(&Student) -> Result<(Mark, String)> + Sync + 'a;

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
            let folder = csv
                .parent()
                .filter(|folder| !folder.as_os_str().is_empty())
                .unwrap_or(Path::new("."));
            create_folder(folder)?;
            tempfile::tempfile_in(folder)
                .ok()
                .filter(|_| !csv.is_dir())
                .with_context(|| format!("cannot write {}", file_name(csv)))?;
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
        mark: &Marker,
    ) -> Result<Outcome> {
        let (next, mut marks) = (AtomicUsize::new(0), Vec::new());
        let finished: Result<()> = thread::scope(|scope| {
            let (sender, receiver) = sync_channel(0);
            for sender in
                vec![sender; self.jobs.map_or_else(cores, usize::from).min(students.len())]
            {
                let next = &next;
                thread::Builder::new().spawn_scoped(scope, move || {
                    loop {
                        let index = next.fetch_add(1, Relaxed);
                        let Some(result) = students.get(index).map(mark) else { break };
                        // A submission that Ctrl-C cut short has no mark.
                        if supervisor.heed_signals().is_err()
                            || sender.send((index, result)).is_err()
                        {
                            break;
                        }
                    }
                })?;
            }
            for (index, result) in receiver {
                let (mark, feedback) =
                    result.unwrap_or_else(|error| (Mark::of_error(&error), format!("{error:#}\n")));
                let student = &students[index];
                note(format_args!(
                    "[{}/{}] {}: {}",
                    marks.len() + 1,
                    students.len(),
                    printable(&student.name),
                    mark.status
                ));
                marks.push((index, mark));
                self.feedback_file(student)
                    .iter()
                    .try_for_each(|path| save(path, &feedback, None))?;
            }
            Ok(())
        });

        marks.sort_by_key(|(index, _)| *index);
        let rows: Vec<(&Student, &Mark)> =
            marks.iter().map(|(index, mark)| (&students[*index], mark)).collect();
        if let Some(path) = self.csv.as_ref().filter(|_| !rows.is_empty()) {
            save(path, &sheet::csv(skills, &rows), None)?;
        }
        finished?;
        Output.write_all(sheet::summary(&rows).as_bytes())?;
        let unmarked =
            students.len() - rows.iter().filter(|(_, mark)| mark.score.is_some()).count();
        if unmarked > 0 {
            note(format_args!("{unmarked} of {} submissions were not marked.", students.len()));
        }
        Ok(if unmarked == 0 { Outcome::Success } else { Outcome::Negative })
    }
}
