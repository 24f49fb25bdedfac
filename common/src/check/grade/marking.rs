//! Runs a class's programs, and writes the marks that the checker proposes.

use std::env;
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::args::GradeArgs;
use super::class::Class;
use super::feedback::Page;
use super::mark::{Mark, mark};
use super::roster::Student;
use super::rows::Rows;
use super::sheet::Sheet;
use super::summary::{changes, summary, summary_of_one};
use super::upload::{self, Grade};
use crate::check::build::Builder;
use crate::check::commands::assess::Assessor;
use crate::check::explain::examine::Plan;
use crate::check::judge::case::Case;
use crate::check::judge::rubric::Rubric;
use crate::check::process::confine::{SYSTEM, gaps};
use crate::check::process::supervisor::{Supervisor, Trust, supervise};
use crate::check::report::scheme::Scheme;
use crate::output::exit::Outcome;
use crate::output::message::{file_name, printable};
use crate::output::stream::{Output, note};
use crate::pool::{cores, share};
use crate::save::{holds_something, save, save_keeping_the_old};

/// A student who has been through the checker.
pub struct Marked<'a> {
    pub student: &'a Student,
    pub mark: Mark,
    /// Their row in the sheet that was there before.
    pub old_row: Option<usize>,
}

struct Marking<'a> {
    args: &'a GradeArgs,
    skills: &'a [&'static str],
    scheme: Scheme,
    class: Class,
    /// The sheet that `--only` or `--force` found, and each student's row in it.
    old_sheet: Option<Sheet>,
    old_rows: Vec<Option<usize>>,
}

pub fn mark_class<R: Rubric>(rubric: &R, args: &GradeArgs) -> Result<Outcome> {
    let marking = Marking::prepare(args, R::SKILLS)?;
    warn_of_gaps(&args.folder);
    supervise(Trust::Others, |supervisor| {
        let builder = &Builder::new(supervisor, R::Case::compiler_advice);
        marking.run(supervisor, &|student| {
            let plan = &Plan { suite: &args.suite, own: Vec::new(), threads: 1, progress: |_| {} };
            let assessor = Assessor { rubric, builder, plan, scheme: &marking.scheme };
            mark(&assessor, student, &marking.class.download)
        })
    })
}

impl<'a> Marking<'a> {
    fn prepare(args: &'a GradeArgs, skills: &'a [&'static str]) -> Result<Self> {
        let mut scheme = args.scheme.scheme(skills)?;
        let mut old_sheet = None;
        if let Some(path) = args.csv.as_deref().filter(|path| holds_something(path)) {
            if args.only.is_some() {
                let sheet = Sheet::read(path, skills)?;
                scheme = sheet.scheme_for_one_more(&args.scheme)?;
                old_sheet = Some(sheet);
            } else {
                // --force may replace any sheet of ours, such as another exercise's.
                old_sheet = Sheet::read(path, skills).ok();
            }
        }
        let class = Class::prepare(args, &scheme)?;
        let old_rows = match &old_sheet {
            Some(sheet) => sheet.rows_of(&class.students)?,
            None => vec![None; class.students.len()],
        };
        Ok(Self { args, skills, scheme, class, old_sheet, old_rows })
    }

    fn run(
        &self,
        supervisor: &Supervisor,
        mark: &(dyn Fn(&Student) -> Mark + Sync),
    ) -> Result<Outcome> {
        let count = self.class.chosen.len();
        let done = AtomicUsize::new(0);
        let job = |_: &mut (), place: usize| -> Result<Marked> {
            let index = self.class.chosen[place];
            let student = &self.class.students[index];
            let marked = Marked { student, mark: mark(student), old_row: self.old_rows[index] };
            supervisor.heed_signals()?; // A submission that Ctrl-C cut short has no mark.
            let number = done.fetch_add(1, Relaxed) + 1;
            let status = marked.mark.status.word();
            note(format_args!("[{number}/{count}] {}: {status}", printable(&student.name)));
            if let Some(path) = self.args.feedback_file(student).filter(|_| self.is_kept(&marked)) {
                save(&path, &self.page(&marked), None)?;
            }
            Ok(marked)
        };
        let workers = &mut vec![(); self.args.jobs.map_or_else(cores, usize::from)];
        let mut marks = Vec::new();
        let mut interruption = None;
        for result in share(workers, count, job, Result::is_err) {
            match result {
                Ok(marked) => marks.push(marked),
                Err(error) => interruption = Some(error),
            }
        }

        let is_complete = interruption.is_none();
        if let Some(path) = &self.args.csv {
            self.write_sheet(path, &marks, is_complete)?;
        }
        let mut text = self.summary(&marks);
        if is_complete {
            let grades: Vec<Grade> = marks.iter().map(|marked| self.grade(marked)).collect();
            text += &upload::write(self.args, &self.class, &grades)?;
        }
        Output.write_all(text.as_bytes())?;

        let unmarked = count - marks.iter().filter(|it| it.mark.fraction.is_some()).count();
        if unmarked > 0 {
            note(format_args!("{unmarked} of {count} submissions were not marked."));
        }
        match interruption {
            Some(error) => Err(error),
            None if unmarked > 0 => Ok(Outcome::Negative),
            None => Ok(Outcome::Success),
        }
    }

    /// Our own trouble must not wipe out a mark that a student already has.
    fn is_kept(&self, marked: &Marked) -> bool {
        marked.mark.fraction.is_some() || self.args.only.is_none()
    }

    fn page(&self, marked: &Marked) -> String {
        Page::of_mark(&marked.mark, &self.scheme).text(marked.student, self.class.maximum())
    }

    fn grade<'s>(&self, marked: &Marked<'s>) -> Grade<'s> {
        Grade {
            student: marked.student,
            fraction: marked.mark.fraction,
            is_listed_for_review: !marked.mark.reviews.is_empty(),
            page: self.page(marked),
        }
    }

    fn write_sheet(&self, path: &Path, marks: &[Marked], is_complete: bool) -> Result<()> {
        if !marks.iter().any(|marked| self.is_kept(marked)) {
            return Ok(());
        }
        let rows = Rows { skills: self.skills, scheme: &self.scheme };
        let is_whole_class = is_complete && self.args.only.is_none();
        let remark = match &self.old_sheet {
            old if is_whole_class || !holds_something(path) => {
                save_keeping_the_old(path, &rows.whole(marks, old.as_ref())?)?
            }
            Some(old) if is_complete => return save(path, &rows.within(old, marks)?, None),
            Some(old) if old.records(&self.scheme) => {
                save_keeping_the_old(path, &rows.within(old, marks)?)?
            }
            // Its other rows may be on another scale.
            _ => Some(format!(
                "note: the marking was cut short, so {} is as it was",
                file_name(path)
            )),
        };
        remark.iter().for_each(note);
        Ok(())
    }

    fn summary(&self, marks: &[Marked]) -> String {
        let old_sheet = self.old_sheet.as_ref();
        match marks {
            [one] if self.args.only.is_some() => summary_of_one(one, old_sheet, &self.scheme),
            _ => {
                let changed = old_sheet.map(|old| changes(marks, old, &self.scheme));
                summary(marks, &self.scheme) + &changed.unwrap_or_default()
            }
        }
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
            "warning: here, nothing keeps a submission from {gaps}. Press Ctrl-C unless you trust \
             them all"
        ));
    }
}
