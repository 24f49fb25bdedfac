//! One use of `grade`, from its flags to what it writes.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use checker::Skill;
use checker::batch::{Scheme, SkillResult, Status, Suite};
use common::save::{holds_something, save_keeping_the_old};
use common::{counted, shown_path};

use super::args::GradeArgs;
use super::class::choice;
use super::class::download::Download;
use super::class::roster::{Roster, Student, roster};
use super::marking::run::{Marked, Run};
use super::outputs::Outputs;
use super::publish::folder::{self, Occasion};
use super::publish::gate::{Hold, hold_in_the_sheet};
use super::publish::holds::Holds;
use super::publish::lists::list;
use super::publish::page::pages;
use super::publish::summary::Summary;
use super::publish::upload::{Release, Upload};
use super::sheet::lock::lock;
use super::sheet::matching::Matched;
use super::sheet::record::Sheet;
use super::sheet::scale::{is_like, weights_as_text};
use super::site::gradebook::Gradebook;

pub struct Grading<'a> {
    args: &'a GradeArgs,
    skills: &'static [Skill],
    outputs: Outputs<'a>,
    pub scheme: Scheme,
    pub download: Download,
    /// Everyone who handed something in.
    pub students: Vec<Student>,
    /// The indices of those whom this use is about: all of them, or those of `--only`.
    pub chosen: Vec<usize>,
    /// Each student's cases: those of their row, as the flags change them.
    pub suites: Vec<Suite>,
    is_guessed_plain: bool,
    book: Option<Gradebook>,
    /// Is told what the user should hear at once.
    remark: fn(String),
}

impl<'a> Grading<'a> {
    /// Finds the students, and raises whatever can be known before anything is run or written.
    pub fn prepare(
        args: &'a GradeArgs,
        skills: &'static [Skill],
        remark: fn(String),
    ) -> Result<Self> {
        ensure!(
            args.upload.is_none() || args.from.is_some() || args.csv.is_some(),
            "an upload is made from a sheet, so that it has your decisions: name yours with --from, or \
             a new one with --csv"
        );
        let sheet = read_sheet(args, skills);
        let outputs = Outputs::of(args, sheet.as_ref().ok().and_then(Sheet::folder_of_pages))?;
        let own_entries = outputs.entries_in(&args.folder)?;
        let sheet = sheet?;
        let scheme = args.scheme.applied_to(sheet.scheme.clone())?;
        ensure!(
            args.from.is_none() || is_like(&scheme, &sheet.scheme),
            "{} is out of {}, with the weights {}: leave out --out-of and --weight, or change them \
             with --update",
            sheet.name,
            sheet.scheme.out_of(),
            weights_as_text(&sheet.scheme)
        );
        let read = |path| Gradebook::read(path, args.assignment.as_deref(), scheme.chosen, remark);
        let book = args.gradebook.as_deref().map(read).transpose()?;
        let download = Download::open(&args.folder, &own_entries)?;
        let Roster { students, layout, is_guessed_plain } =
            roster(&download, &args.folder, args.layout)?;
        let count = counted(students.len(), "submission");
        remark(format!(
            "Read {} as {} (see --layout): {count}.",
            shown_path(&args.folder),
            layout.in_words()
        ));
        let name_in_book = |student: &Student| {
            book.as_ref().and_then(|book| Some(book.name(book.row_of(student)?)))
        };
        let chosen = choice::chosen(&students, &args.only, name_in_book)?;
        if let Some((book, path)) = book.as_ref().zip(args.gradebook.as_deref()) {
            ensure!(
                students.iter().any(|student| book.can_reach(student)),
                "no submission matches a student in {}, so nothing was written. It may be of another \
                 assignment or course: export this one's",
                shown_path(path)
            );
        }
        let is_first_marking = sheet.len() == 0;
        let mut grading = Self {
            args,
            skills,
            outputs,
            scheme,
            download,
            students,
            chosen,
            suites: Vec::new(),
            is_guessed_plain,
            book,
            remark,
        };
        // A slip in the sheet should not wait until the class has been marked.
        let matched = grading.matched(None)?;
        pages(&matched.sheet, None)?;
        grading.suites = suites(&matched, args)?;
        grading.outputs.prepare(&grading.students, is_first_marking)?;
        Ok(grading)
    }

    /// The files and folders that hold the class's work or marks.
    pub fn private_paths(&self) -> Vec<PathBuf> {
        let GradeArgs { folder, csv, gradebook, upload, .. } = self.args;
        let files = [csv, gradebook, upload].into_iter().flatten();
        files.chain([folder]).chain(&self.outputs.feedback).cloned().collect()
    }

    /// The sheet as it is on disk now, since the instructor may save an edit while the programs run.
    fn matched(&self, run: Option<&Run>) -> Result<Matched<'_>> {
        let passes_nothing = run.map_or(self.args.from.is_some(), passes_nothing);
        let sheet = read_sheet(self.args, self.skills)?;
        let mut matched = Matched::new(sheet, &self.students, &self.outputs.feedback_from_sheet)?;
        if self.args.only.is_empty() {
            matched.ensure_same_assignment(passes_nothing)?;
        }
        self.outputs.feedback.iter().for_each(|folder| matched.upgrade_reports(folder));
        Ok(matched)
    }

    /// `--from`: publishes the sheet as it stands. Returns what to print.
    pub fn take_marks(&self) -> Result<String> {
        let matched = self.matched(None)?;
        let name = &matched.sheet.name;
        let rows: Vec<_> = self.chosen.iter().filter_map(|&index| matched.row_of(index)).collect();
        let whom =
            if self.args.only.is_empty() { "anyone in this download" } else { "that student" };
        ensure!(!rows.is_empty(), "{name} has no row for {whom}");
        let taken = rows.iter().filter(|row| !row.score_as_written().is_empty()).count();
        let published = self.publish(&matched, self.upload(), Occasion::Later)?;
        Ok(format!(
            "Took {} out of {} from {name}.\n{published}",
            counted(taken, "mark"),
            self.scheme.out_of()
        ))
    }

    /// Enters a run's marks in the sheet, and publishes that. Returns what to print.
    pub fn record(&self, run: &Run) -> Result<String> {
        let _lock = self.args.csv.as_deref().map(lock).transpose()?;
        let mut matched = self.matched(Some(run))?;
        let occasion =
            if matched.sheet.len() == 0 { Occasion::FirstMarking } else { Occasion::Later };
        let mut summary = Summary::of(&matched.sheet);
        let change_of_scheme = matched.sheet.change_scheme(self.scheme.clone());
        let holds = self.enter(run, &mut matched, &mut summary);
        if let Some(path) = self.args.csv.as_deref().filter(|_| matched.sheet.len() > 0) {
            pages(&matched.sheet, None)?;
            save_keeping_the_old(path, &matched.sheet.text())?.into_iter().for_each(self.remark);
        }
        let upload = self.upload().filter(|_| run.interruption.is_none());
        let published = self.publish(&matched, upload, occasion)?;
        let holds = if self.release() == Release::All {
            holds.as_let_through(&self.students)
        } else {
            let opening = "These keep their row and their page";
            holds.with_advice(opening, &self.students, upload.is_some())
        };
        Ok(summary.text(&matched, self.is_guessed_plain) + &holds + &change_of_scheme + &published)
    }

    /// Which holds the flags release.
    fn release(&self) -> Release {
        if !self.args.only.is_empty() {
            Release::All
        } else if self.args.replace {
            Release::SiteMarks
        } else {
            Release::None
        }
    }

    /// Neither older work nor our own trouble replaces a mark. Returns the holds, which `--only` releases.
    fn enter(&self, run: &Run, matched: &mut Matched, summary: &mut Summary) -> Holds {
        let mut holds = Holds::default();
        for &Marked { student: index, ref mark } in &run.marked {
            let student = &self.students[index];
            let old = matched.row_of(index);
            let loses_a_mark =
                mark.status == Status::NotChecked && old.is_some_and(|it| it.proposed().is_some());
            let hold = match old {
                Some(old) if old.has_moved_on_from(student) => Some(Hold::SheetHasMovedOn),
                Some(old) if loses_a_mark && old.is_for(student) => {
                    summary.add_kept(student, mark);
                    continue;
                }
                _ => loses_a_mark.then_some(Hold::NewWorkIsNotMarked),
            };
            if let Some(hold) = hold {
                let why = if loses_a_mark { mark.causes.join("; ") } else { String::new() };
                holds.add(hold, index, why);
            }
            if hold.is_none() || self.release() == Release::All {
                matched.enter(index, mark, self.suites[index]);
                summary.add(index);
            }
        }
        holds
    }

    /// The folder of the upload and the site's export, if an upload is asked for.
    fn upload(&self) -> Option<(&Path, &Gradebook)> {
        self.args.upload.as_deref().zip(self.book.as_ref())
    }

    /// Writes every row's page, and any upload. Returns what to print.
    fn publish(
        &self,
        matched: &Matched,
        upload: Option<(&Path, &Gradebook)>,
        occasion: Occasion,
    ) -> Result<String> {
        let pages = pages(&matched.sheet, upload.map(|(_, book)| book.maximum))?;
        let mut text = String::new();
        for folder in &self.outputs.feedback {
            text += &folder::write(folder, &pages, occasion)?;
        }
        text += &list(
            "Their decision was cleared, so the proposal counts",
            matched.sheet.cleared.clone(),
        );
        let unmarked = self.chosen.iter().filter(|&&it| matched.row_of(it).is_none());
        text += &list(
            "Handed in, but not in the sheet (left out)",
            unmarked.map(|&it| self.students[it].title()),
        );
        if self.args.only.is_empty() {
            let strays = matched.strays().map(|row| row.title());
            text +=
                &list("In the sheet, but not in the download (enter their marks by hand)", strays);
        }
        if let Some((folder, book)) = upload {
            let release = self.release();
            text += &Upload { folder, book, matched, chosen: &self.chosen, release }.write()?;
        } else if self.args.from.is_some() && self.release() != Release::All {
            let mut holds = Holds::default();
            for &index in &self.chosen {
                if let Some(hold) = hold_in_the_sheet(matched, index)? {
                    holds.add(hold, index, String::new());
                }
            }
            text += &holds.with_advice("An upload would hold these back", &self.students, false);
        }
        Ok(text)
    }
}

/// Whether every program got its verdict, and none passed a skill.
fn passes_nothing(run: &Run) -> bool {
    let mut results = run.marked.iter().flat_map(|it| it.mark.results.values());
    run.interruption.is_none()
        && run.marked.iter().all(|it| it.mark.status != Status::NotChecked)
        && results.all(|&it| it != SkillResult::Passed)
}

fn suites(matched: &Matched, args: &GradeArgs) -> Result<Vec<Suite>> {
    let usual = matched.sheet.usual_suite()?;
    let suite = |index: usize| {
        let own = matched.row_of(index).map(|row| row.suite()).transpose()?.flatten();
        Ok(args.suite.applied_to(own.unwrap_or(usual)))
    };
    (0..matched.students.len()).map(suite).collect()
}

fn read_sheet(args: &GradeArgs, skills: &'static [Skill]) -> Result<Sheet> {
    let earlier = |path: &&Path| holds_something(path);
    match args.from.as_deref().or(args.csv.as_deref().filter(earlier)) {
        Some(path) => Sheet::read(path, skills, &args.scheme),
        None => {
            let name = args.csv.as_deref().map(shown_path).unwrap_or_default();
            ensure!(
                !args.update,
                "there is no sheet {name} to update: leave out --update the first time"
            );
            Ok(Sheet::new(skills))
        }
    }
}
