//! Where `grade` writes, and what it may replace there.

use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, ensure};
use common::folder::files_in;
use common::save::{
    create_folder, ensure_absent, ensure_not_an_input, ensure_replaceable, start_of,
};
use common::{note, shown_path};

use super::args::GradeArgs;
use super::class::roster::Student;
use super::publish::folder::holds_pages;
use super::publish::page::is_feedback;
use super::publish::upload::{self, holds_an_upload};
use super::sheet::reading::is_a_sheet;

pub struct Outputs<'a> {
    args: &'a GradeArgs,
    /// The folders of pages: the one that is given, and the one that the sheet has had so far.
    pub feedback: Vec<PathBuf>,
    /// The first of those, as the sheet is to name it.
    pub feedback_from_sheet: PathBuf,
}

impl<'a> Outputs<'a> {
    /// `recorded` is the folder of pages that the sheet names.
    pub fn of(args: &'a GradeArgs, recorded: Option<PathBuf>) -> Result<Self> {
        let sheet = args.from.as_deref().or(args.csv.as_deref()).unwrap_or("no sheet".as_ref());
        let home = resolved(sheet)?.with_file_name("");
        let mut feedback: Vec<PathBuf> = args.feedback.iter().cloned().collect();
        let mut feedback_from_sheet = PathBuf::new();
        if let Some(recorded) = recorded.filter(|it| holds_pages(&home.join(it))) {
            feedback.push(sheet.with_file_name(&recorded));
            feedback_from_sheet = recorded;
        }
        if let Some(given) = &args.feedback {
            let given = resolved(given)?;
            feedback_from_sheet = given.strip_prefix(&home).unwrap_or(&given).into();
        }
        feedback.dedup_by_key(|folder| resolved(folder).ok());
        Ok(Self { args, feedback, feedback_from_sheet })
    }

    fn inputs(&self) -> impl Iterator<Item = &Path> {
        [&self.args.gradebook, &self.args.from].into_iter().filter_map(Option::as_deref)
    }

    /// The files and folders that may lie among the submissions, but are none.
    pub fn entries_in(&self, class: &Path) -> Result<Vec<PathBuf>> {
        let mut entries = Vec::new();
        for output in self.args.csv.iter().chain(&self.feedback).chain(&self.args.upload) {
            entries.extend(entry_of(output, class)?);
        }
        entries.extend(self.inputs().flat_map(Path::canonicalize));
        Ok(entries)
    }

    /// Refuses any file that we may not or cannot write, and then makes the folders.
    pub fn prepare(&self, students: &[Student], is_first_marking: bool) -> Result<()> {
        let GradeArgs { csv, upload, force, update, only, .. } = self.args;
        let page = |student: &Student| Some(self.feedback.first()?.join(&student.feedback_name));
        let pages: Vec<PathBuf> = students.iter().filter_map(page).collect();
        for path in pages.iter().filter(|_| is_first_marking) {
            ensure_replaceable(path, "our feedback", is_feedback)?;
        }
        let uploads: Vec<PathBuf> = upload.iter().flat_map(|it| upload::files(it)).collect();
        let is_ours = upload.as_deref().is_some_and(holds_an_upload);
        for path in &uploads {
            ensure_not_an_input(path, self.inputs())?;
            ensure_replaceable(path, "an upload of ours", |_| is_ours)?;
            let is_the_sheet = csv.as_deref().map(resolved).transpose()? == Some(resolved(path)?);
            ensure!(
                !is_the_sheet,
                "--upload writes {} too: give --csv another name",
                shown_path(path)
            );
        }
        if let Some(sheet) = csv.as_deref().filter(|_| !is_first_marking) {
            ensure!(
                *force || *update || !only.is_empty(),
                "{} already exists, so nothing was written. To mark again, add --update or --force: \
                 your decisions stay. To use its scores as they are, give it to --from in place of --csv",
                shown_path(sheet)
            );
        }
        if !force {
            uploads.iter().try_for_each(|path| ensure_absent(path))?;
        }
        for path in csv.iter().chain(pages.first()).chain(&uploads) {
            let folder = path::absolute(path)?.with_file_name("");
            create_folder(&folder)?;
            let can_write = !path.is_dir() && tempfile::tempfile_in(folder).is_ok();
            ensure!(can_write, "cannot write {}", shown_path(path));
        }
        Ok(())
    }
}

/// The entry of the class's folder that an output lies in, if any. It must hold only our results.
fn entry_of(output: &Path, class: &Path) -> Result<Option<PathBuf>> {
    let class = resolved(class)?;
    let name = shown_path(output);
    let output = resolved(output)?;
    ensure!(output != class, "{name} is where the submissions are: write the results elsewhere");
    let Some(entry) = output.ancestors().find(|entry| entry.parent() == Some(&class)) else {
        return Ok(None);
    };
    let is_ours = |file: &Path| {
        start_of(file).is_ok_and(|text| match file.extension().and_then(|ending| ending.to_str()) {
            Some("txt") if is_feedback(&text) => true,
            Some("csv") if text.is_empty() => true,
            _ => is_a_sheet(&text),
        })
    };
    let is_free = if entry.is_dir() {
        let is_upload = |file: &Path| {
            file.parent()
                .is_some_and(|it| holds_an_upload(it) && upload::files(it).contains(&file.into()))
        };
        files_in(entry)?.iter().all(|file| is_ours(&file.path) || is_upload(&file.path))
    } else {
        !entry.exists() || entry.is_file() && is_ours(entry)
    };
    ensure!(is_free, "{name} is part of what a student handed in: write the results elsewhere");
    if entry.is_dir() {
        note(format_args!("note: {} is for the results, and so is not marked", shown_path(entry)));
    }
    Ok(Some(entry.into()))
}

/// The one true name of a path, whose last parts need not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in path::absolute(path)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    Ok(resolved)
}
