//! One use of `grade`, from its flags to what it writes.

use std::path::Path;

use anyhow::{Result, ensure};
use checker::Skill;
use checker::batch::{Scheme, SkillResult, Status};
use common::save::{holds_something, save_keeping_the_old};
use common::{counted, shown_path};

use super::args::GradeArgs;
use super::class::choice;
use super::class::download::Download;
use super::class::roster::{Roster, Student, roster};
use super::marking::run::{Marked, Run};
use super::outputs::Outputs;
use super::publish::folder;
use super::publish::lists::list;
use super::publish::page::pages;
use super::publish::summary::Summary;
use super::publish::upload::Upload;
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
        let is_first_marking = sheet.len() == 0;
        let grading = Self {
            args,
            skills,
            outputs,
            scheme,
            download,
            students,
            chosen,
            is_guessed_plain,
            book,
            remark,
        };
        // A slip in the sheet should not wait until the class has been marked.
        pages(&grading.matched(args.from.is_some())?.sheet, None)?;
        grading.outputs.prepare(&grading.students, is_first_marking)?;
        Ok(grading)
    }

    /// The sheet as it is on disk now, since the instructor may save an edit while the programs run.
    fn matched(&self, passes_nothing: bool) -> Result<Matched<'_>> {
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
        let matched = self.matched(true)?;
        let name = &matched.sheet.name;
        let rows: Vec<_> = self.chosen.iter().filter_map(|&index| matched.row_of(index)).collect();
        let whom =
            if self.args.only.is_empty() { "anyone in this download" } else { "that student" };
        ensure!(!rows.is_empty(), "{name} has no row for {whom}");
        let taken = rows.iter().filter(|row| !row.score_as_written().is_empty()).count();
        let published = self.publish(&matched, true, false)?;
        Ok(format!(
            "Took {} out of {} from {name}.\n{published}",
            counted(taken, "mark"),
            self.scheme.out_of()
        ))
    }

    /// Enters a run's marks in the sheet, and publishes that. Returns what to print.
    pub fn record(&self, run: &Run) -> Result<String> {
        let mut results = run.marked.iter().flat_map(|it| it.mark.results.values());
        let has_verdicts = run.marked.iter().all(|it| it.mark.status != Status::NotChecked)
            && run.interruption.is_none();
        let mut matched =
            self.matched(has_verdicts && results.all(|&it| it != SkillResult::Passed))?;
        let is_first_marking = matched.sheet.len() == 0;
        let change_of_scheme = matched.sheet.change_scheme(self.scheme.clone());
        let mut summary = Summary::default();
        for Marked { student, mark } in &run.marked {
            let old_score = matched.row_of(*student).map(|row| row.score_as_written().to_string());
            if matched.enter(*student, mark) {
                summary.add(*student, old_score);
            } else {
                summary.add_kept(&self.students[*student], mark);
            }
        }
        if let Some(path) = self.args.csv.as_deref().filter(|_| matched.sheet.len() > 0) {
            pages(&matched.sheet, None)?;
            save_keeping_the_old(path, &matched.sheet.text())?.into_iter().for_each(self.remark);
        }
        let published = self.publish(&matched, run.interruption.is_none(), is_first_marking)?;
        Ok(summary.text(&matched, self.is_guessed_plain) + &change_of_scheme + &published)
    }

    /// Writes every row's page, and the upload if it `may_upload`. Returns what to print.
    fn publish(
        &self,
        matched: &Matched,
        may_upload: bool,
        is_first_marking: bool,
    ) -> Result<String> {
        let upload = self.args.upload.as_deref().zip(self.book.as_ref()).filter(|_| may_upload);
        let pages = pages(&matched.sheet, upload.map(|(_, book)| book.maximum))?;
        let mut text = String::new();
        for folder in &self.outputs.feedback {
            text += &folder::write(folder, &pages, is_first_marking)?;
        }
        text += &list(
            "Their decision was cleared, so the proposal counts",
            matched.sheet.cleared.clone(),
        );
        let titles = |is_listed: &dyn Fn(usize) -> bool| -> Vec<String> {
            self.chosen
                .iter()
                .filter(|&&it| is_listed(it))
                .map(|&it| self.students[it].title())
                .collect()
        };
        text += &list(
            "Handed in, but not in the sheet (left out)",
            titles(&|it| matched.row_of(it).is_none()),
        );
        text += &list(
            "Their files have changed since they were marked (left out, until --update marks them)",
            titles(&|it| matched.row_of(it).is_some_and(|row| !row.is_for(&self.students[it]))),
        );
        if self.args.only.is_empty() {
            let strays = matched.strays().map(|row| row.title());
            text +=
                &list("In the sheet, but not in the download (enter their marks by hand)", strays);
        }
        if let Some((folder, book)) = upload {
            text += &Upload { folder, book, matched, chosen: &self.chosen }.write()?;
        }
        Ok(text)
    }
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
