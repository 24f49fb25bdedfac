//! Where `grade` writes, and what it may replace there.

use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, ensure};
use common::folder::files_in;
use common::save::{
    create_folder, ensure_absent, ensure_not_an_input, ensure_replaceable, start_of,
};
use common::{note, shown_path};

use super::class::roster::Student;
use super::publish::page::{self, is_feedback};
use super::publish::upload::{self, holds_an_upload};
use super::sheet::reading::is_a_sheet;

pub struct Outputs<'a> {
    pub sheet: Option<&'a Path>,
    pub feedback: Option<&'a Path>,
    pub upload: Option<&'a Path>,
    /// The files that are only read.
    pub inputs: Vec<&'a Path>,
    /// Whether an earlier sheet and pages may be there, and whether an earlier upload may.
    pub may_change_marks: bool,
    pub may_replace_upload: bool,
}

impl Outputs<'_> {
    /// The files and folders that may lie among the submissions, but are none.
    pub fn entries_in(&self, class: &Path) -> Result<Vec<PathBuf>> {
        let mut entries = Vec::new();
        for output in [self.sheet, self.feedback, self.upload].into_iter().flatten() {
            entries.extend(entry_of(output, class)?);
        }
        entries.extend(self.inputs.iter().flat_map(|input| input.canonicalize()));
        Ok(entries)
    }

    pub fn page_of(&self, student: &Student) -> Option<PathBuf> {
        Some(page::file_in(self.feedback?, student))
    }

    /// Refuses any file that we may not or cannot write, and then makes the folders.
    pub fn prepare<'s>(&self, students: impl Iterator<Item = &'s Student>) -> Result<()> {
        let pages: Vec<_> = students.filter_map(|student| self.page_of(student)).collect();
        let uploads: Vec<_> = self.upload.into_iter().flat_map(upload::files).collect();
        self.ensure_ours(&pages, &uploads)?;
        if !self.may_change_marks {
            self.ensure_first_marking(&pages)?;
        }
        if !self.may_replace_upload {
            uploads.iter().try_for_each(|path| ensure_absent(path))?;
        }
        let others = pages.first().into_iter().chain(&uploads).map(PathBuf::as_path);
        for path in self.sheet.into_iter().chain(others) {
            let folder = path::absolute(path)?.with_file_name("");
            create_folder(&folder)?;
            let can_write = !path.is_dir() && tempfile::tempfile_in(folder).is_ok();
            ensure!(can_write, "cannot write {}", shown_path(path));
        }
        Ok(())
    }

    /// Even `--force` replaces only what we wrote.
    fn ensure_ours(&self, pages: &[PathBuf], uploads: &[PathBuf]) -> Result<()> {
        for path in pages {
            ensure_replaceable(path, "our feedback", is_feedback)?;
        }
        let is_upload = self.upload.is_some_and(holds_an_upload);
        for path in uploads {
            ensure_not_an_input(path, self.inputs.iter().copied())?;
            ensure_replaceable(path, "an upload of ours", |_| is_upload)?;
        }
        if let Some(sheet) = self.sheet {
            let absolute = path::absolute(sheet)?;
            let is_the_sheet = |path: &PathBuf| path::absolute(path).is_ok_and(|it| it == absolute);
            ensure!(
                !uploads.iter().any(is_the_sheet),
                "--upload writes {} too: give --csv another name",
                shown_path(sheet)
            );
        }
        Ok(())
    }

    fn ensure_first_marking(&self, pages: &[PathBuf]) -> Result<()> {
        if let Some(sheet) = self.sheet {
            ensure!(
                sheet.symlink_metadata().is_err(),
                "{} already exists, so nothing was written. To mark again and keep your edits, add \
                 --update. To use its scores as they are, give it to --from in place of --csv. \
                 --force replaces every score",
                shown_path(sheet)
            );
        }
        for page in pages {
            ensure!(
                page.symlink_metadata().is_err(),
                "{} already exists, so nothing was written. To mark again and keep your edits, give \
                 its sheet to --csv, with --update. --force replaces each page, and the score on it",
                shown_path(page)
            );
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
