//! The `grade` command: from a course site's download, through `check`, and back to the site.

mod args;
mod download;
mod feedback;
mod gradebook;
mod layout;
mod mark;
mod names;
mod opened;
mod outputs;
mod roster;
mod sheet;
mod summary;
mod table;
mod upload;

use std::env;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use crate::check::build::Builder;
use crate::check::commands::assess::Assessor;
use crate::check::explain::examine::Plan;
use crate::check::judge::case::Case;
use crate::check::judge::rubric::Rubric;
use crate::check::process::confine::{SYSTEM, gaps};
use crate::check::process::supervisor::{Supervisor, Trust, supervise};
use crate::check::report::scheme::Scheme;
use crate::output::exit::Outcome;
use crate::output::message::printable;
use crate::output::stream::{Output, note};
use crate::pool::{cores, share};
use crate::save::save;
pub use args::GradeArgs;
use download::Download;
use feedback::feedback;
use gradebook::Gradebook;
use mark::{Mark, mark};
use roster::{Student, only, roster};
use sheet::Sheet;

/// Marks every submission in a download, with the cases and verdicts of
/// [`check_with`](super::check_with).
///
/// This takes over the process's signals and child processes, so call it only from a `main`.
pub fn grade<R: Rubric>(rubric: R, args: &GradeArgs) -> Result<Outcome> {
    let scheme = &args.scheme.scheme(R::SKILLS)?;
    let class = Class::prepare(args, Sheet { skills: R::SKILLS, scheme })?;
    supervise(Trust::Others, |supervisor| {
        let builder = Builder::new(supervisor, R::Case::compiler_advice);
        let plan = || Plan { suite: &args.suite, own: Vec::new(), threads: 1, progress: |_| {} };
        let mark = |student: &Student| {
            let assessor = Assessor { rubric: &rubric, builder: &builder, plan: &plan(), scheme };
            mark(&assessor, student, &class.download)
        };
        class.mark_all(supervisor, &mark, scheme)
    })
}

struct Class<'a> {
    args: &'a GradeArgs,
    sheet: Sheet<'a>,
    download: Download,
    /// Those who are to be marked.
    students: Vec<Student>,
    book: Option<Gradebook>,
    /// The gradebook's row for each submission, whether or not it is to be marked.
    rows: Vec<Option<usize>>,
}

impl<'a> Class<'a> {
    /// Finds the students, and raises whatever can be known before the slow part begins.
    fn prepare(args: &'a GradeArgs, sheet: Sheet<'a>) -> Result<Self> {
        let read = |path| Gradebook::read(path, args.assignment.as_deref(), sheet.scheme.chosen);
        let book = args.gradebook.as_deref().map(read).transpose()?;
        let download = Download::open(&args.folder, &args.own_entries()?)?;
        let mut students = roster(&download, &args.folder, args.layout)?;
        let rows = students.iter().map(|student| book.as_ref()?.row_of(student)).collect();
        if let Some(wanted) = &args.only {
            students = vec![only(students, wanted)?];
        }
        args.prepare_outputs(&students)?;
        let class = Self { args, sheet, download, students, book, rows };
        class.earlier_sheet().map(|path| class.sheet.find(path, &class.students[0])).transpose()?;
        warn_of_gaps(&args.folder);
        Ok(class)
    }

    /// The sheet in which `--only` replaces a row.
    fn earlier_sheet(&self) -> Option<&Path> {
        let has_rows = |path: &&Path| path.metadata().is_ok_and(|file| file.len() > 0);
        self.args.only.as_ref().and(self.args.csv.as_deref()).filter(has_rows)
    }

    fn mark_all(
        &self,
        supervisor: &Supervisor,
        mark: &(dyn Fn(&Student) -> Mark + Sync),
        scheme: &Scheme,
    ) -> Result<Outcome> {
        let (Self { args, students, .. }, done) = (self, AtomicUsize::new(0));
        // Our own trouble must not wipe out a mark that a student already has.
        let is_kept = |mark: &Mark| mark.fraction.is_some() || args.only.is_none();
        let job = |_: &mut (), index: usize| {
            let student = &students[index];
            let mark = mark(&students[index]);
            supervisor.heed_signals()?; // A submission that Ctrl-C cut short has no mark.
            let number = done.fetch_add(1, Relaxed) + 1;
            let name = printable(&student.name);
            note(format_args!("[{number}/{}] {name}: {}", students.len(), mark.status.word()));
            if let Some(path) = args.feedback_file(student).filter(|_| is_kept(&mark)) {
                save(
                    &path,
                    &feedback(student, &mark, scheme, self.book.as_ref().map(|it| it.maximum)),
                    None,
                )?;
            }
            anyhow::Ok((student, mark))
        };
        let workers = &mut vec![(); args.jobs.map_or_else(cores, usize::from)];
        let mut stopped = Ok(());
        let results = share(workers, students.len(), job, Result::is_err).into_iter();
        let marks: Vec<_> =
            results.flat_map(|result| result.map_err(|error| stopped = Err(error))).collect();

        if let Some(path) = &args.csv
            && let Some((student, mark)) = marks.first().filter(|first| is_kept(&first.1))
        {
            let text = match self.earlier_sheet() {
                Some(path) => self.sheet.with_row(path, student, mark)?,
                None => self.sheet.whole(&marks)?,
            };
            save(path, &text, None)?;
        }
        let mut summary = summary::summary(&marks, scheme);
        if let (Some(book), Some(folder), Ok(())) = (&self.book, &args.upload, &stopped) {
            summary += &upload::write(folder, book, &marks, &self.rows, scheme)?;
        }
        Output.write_all(summary.as_bytes())?;
        let unmarked =
            students.len() - marks.iter().filter(|(_, mark)| mark.fraction.is_some()).count();
        if unmarked > 0 {
            note(format_args!("{unmarked} of {} submissions were not marked.", students.len()));
        }
        stopped.map(|()| if unmarked == 0 { Outcome::Success } else { Outcome::Negative })
    }
}

fn warn_of_gaps(submissions: &Path) {
    let mut gaps = gaps();
    let is_open = |path: &Path| {
        path.canonicalize().is_ok_and(|path| SYSTEM.iter().any(|open| path.starts_with(open)))
    };
    if gaps.is_empty() && (is_open(submissions) || is_open(&env::temp_dir())) {
        gaps.push("reading other submissions, which lie among the system's software");
    }
    if !gaps.is_empty() {
        let gaps = gaps.join(", or ");
        note(format_args!(
            "warning: here, nothing keeps a submission from {gaps}. Press Ctrl-C unless you trust them all"
        ));
    }
}
