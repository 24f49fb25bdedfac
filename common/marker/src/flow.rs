//! One use of `grade`, from its flags to what it writes.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use checker::Skill;
use checker::batch::{Scheme, Status};
use common::save::{holds_something, save_keeping_the_old};
use common::{counted, note, shown_path};

use super::args::GradeArgs;
use super::class::choice;
use super::class::download::Download;
use super::class::roster::{Roster, Student, roster};
use super::marking::run::{Marked, Run};
use super::outputs::Outputs;
use super::publish::results::{Publishing, Results};
use super::publish::summary::{Summary, change_of_scheme, other_rows};
use super::publish::upload::Upload;
use super::sheet::entering::{Entering, Policy};
use super::sheet::matching::Matched;
use super::sheet::record::Sheet;
use super::sheet::row::SheetRow;
use super::site::gradebook::Gradebook;

pub struct Grading<'a> {
    args: &'a GradeArgs,
    skills: &'static [Skill],
    outputs: Outputs<'a>,
    pub scheme: Scheme,
    pub download: Download,
    /// Everyone who handed something in.
    pub students: Vec<Student>,
    /// The indices of those whom this use is about: all of them, or the one of `--only`.
    pub chosen: Vec<usize>,
    is_guessed_plain: bool,
    book: Option<Gradebook>,
}

/// The sheet as it stands, which may be a new one, and the scheme that its scores are to be on.
struct SheetInUse {
    sheet: Sheet,
    scheme: Scheme,
}

impl<'a> Grading<'a> {
    /// Finds the students, and raises whatever can be known before anything is run or written.
    pub fn prepare(args: &'a GradeArgs, skills: &'static [Skill]) -> Result<Self> {
        let outputs = outputs(args);
        let own_entries = outputs.entries_in(&args.folder)?;
        let SheetInUse { sheet, scheme } = find_sheet(args, skills)?;
        if let Some(folder) = outputs.feedback.filter(|_| args.from.is_some()) {
            let name = shown_path(folder);
            ensure!(folder.is_dir(), "there is no folder {name}: give the one that marking wrote");
        }
        let read = |path| Gradebook::read(path, args.assignment.as_deref(), scheme.chosen);
        let book = args.gradebook.as_deref().map(read).transpose()?;
        let download = Download::open(&args.folder, &own_entries)?;
        let Roster { students, is_guessed_plain } = roster(&download, &args.folder, args.layout)?;
        let name_in_book = |student: &Student| {
            book.as_ref().and_then(|book| Some(book.name(book.row_of(student)?)))
        };
        let chosen = match &args.only {
            Some(wanted) => vec![choice::find(&students, wanted, name_in_book)?],
            None => (0..students.len()).collect(),
        };
        outputs.prepare(chosen.iter().map(|&index| &students[index]))?;

        // A slip in a score that is to stay should not wait until the class has been marked.
        let matched = Matched::new(sheet, &students)?;
        for row in chosen.iter().filter_map(|&index| matched.row_of(index)).filter(|_| args.update)
        {
            row.score(&scheme)?;
        }
        Ok(Self {
            args,
            skills,
            outputs,
            scheme,
            download,
            students,
            chosen,
            is_guessed_plain,
            book,
        })
    }

    /// `--from`: publishes the sheet as it stands. Returns what to print.
    pub fn take_marks(&self) -> Result<String> {
        let SheetInUse { sheet, scheme } = find_sheet(self.args, self.skills)?;
        let matched = Matched::new(sheet, &self.students)?;
        let name = &matched.sheet.name;
        let rows: Vec<SheetRow> =
            self.chosen.iter().filter_map(|&index| matched.row_of(index)).collect();
        let whom =
            if self.args.only.is_some() { "that student" } else { "anyone in this download" };
        ensure!(!rows.is_empty(), "{name} has no row for {whom}");

        let published = self.results(&matched, &scheme, &Run::default())?.write()?;
        if self.outputs.upload.is_some() && self.outputs.feedback.is_none() {
            note(
                "note: without --feedback DIR, the uploaded feedback has no report of the failures",
            );
        }
        let has_a_score = |row: &&SheetRow| !row.score_as_written().is_empty();
        let taken = counted(rows.iter().filter(has_a_score).count(), "mark");
        Ok(format!("Took {taken} out of {} from {name}.\n{published}", scheme.out_of()))
    }

    /// Enters a run's marks in the sheet, and publishes that. Returns what to print.
    pub fn record(&self, run: &Run) -> Result<String> {
        // It is read again, because the instructor may have saved an edit while the programs ran.
        let SheetInUse { sheet, scheme } = find_sheet(self.args, self.skills)?;
        let had_rows = sheet.len() > 0;
        let policy = policy(self.args);
        let old_scheme = match policy {
            Policy::ReplaceAll => sheet.scheme_before(&scheme),
            _ => Some(scheme.clone()),
        };
        let old_scheme = old_scheme.as_ref();
        let mut matched = Matched::new(sheet, &self.students)?;
        let entering = Entering { students: &self.students, policy, scheme: &scheme, old_scheme };
        let changes = entering.enter(run, &mut matched)?;

        let results = self.results(&matched, &scheme, run)?;
        if let Some(path) = self.outputs.sheet.filter(|_| !changes.written.is_empty()) {
            save_keeping_the_old(path, &matched.sheet.text()?)?.iter().for_each(note);
        }
        let published = results.write()?;
        if had_rows && self.outputs.feedback.is_none() {
            note(
                "note: without --feedback DIR, any earlier pages keep their old marks and reports",
            );
        }

        let summary = Summary::new(&self.students, &matched, &changes, &scheme);
        Ok([
            if self.args.only.is_some() { summary.of_one() } else { summary.of_the_class() },
            if self.is_guessed_plain { summary.doubt_of_the_layout() } else { String::new() },
            change_of_scheme(old_scheme, &scheme),
            other_rows(&self.students, run, &changes),
            published,
        ]
        .concat())
    }

    /// The pages and the upload for the sheet's rows, with the reports of a run.
    fn results<'s>(
        &'s self,
        matched: &'s Matched,
        scheme: &'s Scheme,
        run: &'s Run,
    ) -> Result<Results<'s>> {
        let mut chosen = self.chosen.clone();
        let mut new_reports = HashMap::new();
        for Marked { student, mark } in &run.marked {
            let page = self.outputs.page_of(&self.students[*student]);
            let row = matched.row_of(*student);
            let has_a_page = page.is_some_and(|page| holds_something(&page));
            let kept_a_mark = row.is_some_and(|row| row.status() != mark.found.status);
            if mark.found.status != Status::NotChecked || !(has_a_page || kept_a_mark) {
                new_reports.insert(*student, mark.found.report.as_str());
            } else if self.outputs.sheet.is_none() {
                // No row has their earlier mark, so our trouble would wipe it from their page.
                chosen.retain(|other| other != student);
            }
        }
        let Self { download, students, .. } = self;
        let rows = Publishing { download, students, chosen, matched, scheme, new_reports };
        let upload = self.outputs.upload.zip(self.book.as_ref()).map(|(folder, book)| Upload {
            folder,
            book,
            students,
            is_for_one: self.args.only.is_some(),
            may_be_a_repeat: self.outputs.may_change_marks,
        });
        Results::of(&rows, self.outputs.feedback, upload.filter(|_| run.interruption.is_none()))
    }
}

fn outputs(args: &GradeArgs) -> Outputs<'_> {
    Outputs {
        sheet: args.csv.as_deref(),
        feedback: args.feedback.as_deref(),
        upload: args.upload.as_deref(),
        inputs: [&args.gradebook, &args.from].into_iter().filter_map(Option::as_deref).collect(),
        may_change_marks: args.force || args.update || args.only.is_some() || args.from.is_some(),
        may_replace_upload: args.force,
    }
}

fn policy(args: &GradeArgs) -> Policy {
    match args {
        GradeArgs { update: true, .. } => Policy::KeepDecisions,
        GradeArgs { only: Some(_), .. } => Policy::ReplaceOne,
        GradeArgs { force: true, .. } => Policy::ReplaceAll,
        _ => Policy::KeepDecisions,
    }
}

fn find_sheet(args: &GradeArgs, skills: &'static [Skill]) -> Result<SheetInUse> {
    let flags = &args.scheme;
    let new = || {
        Ok(SheetInUse {
            sheet: Sheet::new(skills),
            scheme: flags.applied_to(Scheme::usual(skills))?,
        })
    };
    let path = match (&args.from, &args.csv) {
        (Some(path), _) => path,
        (None, Some(path)) if holds_something(path) => path,
        (None, Some(path)) if args.update => {
            bail!(
                "there is no sheet {} to update: leave out --update the first time",
                shown_path(path)
            )
        }
        _ => return new(),
    };
    let follows_the_sheet = args.from.is_some() || args.update || args.only.is_some();
    let sheet = Sheet::read(path, skills)?;
    if !follows_the_sheet {
        let found = new()?;
        return Ok(SheetInUse { sheet: sheet.unwrap_or(found.sheet), ..found });
    }
    let sheet = sheet.with_context(|| {
        format!(
            "{} has none of this exercise's skills, so it is another exercise's sheet",
            shown_path(path)
        )
    })?;
    let scheme =
        if args.from.is_some() { sheet.scheme(flags)? } else { sheet.scheme_for_more(flags)? };
    Ok(SheetInUse { sheet, scheme })
}
