//! The command line of `grade`, and what it can be told before the slow part begins.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::feedback::is_feedback;
use super::layout::Layout;
use super::outputs::entry_of;
use super::roster::Student;
use super::{sheet, upload};
use crate::check::judge::suite::SuiteArgs;
use crate::check::report::scheme::SchemeArgs;
use crate::output::message::file_name;
use crate::save::{create_folder, ensure_absent, ensure_not_an_input, ensure_replaceable};

/// The command line of `grade`.
#[derive(Args, Debug)]
#[command(
    after_help = "Give Canvas's or Moodle's download, zipped or unpacked. In any other folder, each\n\
    file or subfolder is one submission. On Linux, every program is confined.\n\
    Exit code: 0 everyone was marked, 1 someone could not be, 2 bad input."
)]
pub struct GradeArgs {
    /// The submissions: a zip or a folder
    #[arg(value_name = "DIR")]
    pub(super) folder: PathBuf,
    /// Write the marks as a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Write each student's feedback into this folder
    #[arg(long, value_name = "DIR")]
    pub(super) feedback: Option<PathBuf>,
    /// Your export of Canvas's gradebook, or Moodle's grading worksheet
    #[arg(long, value_name = "FILE", requires = "upload")]
    pub(super) gradebook: Option<PathBuf>,
    /// Write grades.csv and feedback.zip for that site into this folder
    #[arg(long, value_name = "DIR", requires = "gradebook")]
    pub(super) upload: Option<PathBuf>,
    /// The gradebook's column for the marks, if it has several
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub(super) assignment: Option<String>,
    /// Mark one student, and replace only their row and feedback
    #[arg(long, value_name = "NAME_OR_ID")]
    pub(super) only: Option<String>,
    /// How the submissions are named [default: as their names suggest]
    #[arg(long)]
    pub(super) layout: Option<Layout>,
    /// Replace earlier results
    #[arg(long)]
    force: bool,
    /// How many submissions to mark at a time [default: the available cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    #[command(flatten)]
    pub(super) scheme: SchemeArgs,
    #[command(flatten)]
    pub(super) suite: SuiteArgs,
}

impl GradeArgs {
    /// The files and folders that may lie among the submissions, but are none.
    pub(super) fn own_entries(&self) -> Result<Vec<PathBuf>> {
        let outputs = self.csv.iter().chain(&self.feedback).chain(&self.upload);
        let entries = outputs.filter_map(|path| entry_of(path, &self.folder).transpose());
        entries.chain(self.gradebook.iter().flat_map(|path| path.canonicalize()).map(Ok)).collect()
    }

    pub(super) fn feedback_file(&self, student: &Student) -> Option<PathBuf> {
        self.feedback.as_ref().map(|folder| folder.join(&student.feedback_name))
    }

    /// Refuses any file that we may not or cannot write, and then makes the folders.
    pub(super) fn prepare_outputs(&self, students: &[Student]) -> Result<()> {
        let pages: Vec<_> =
            students.iter().filter_map(|student| self.feedback_file(student)).collect();
        let uploads: Vec<_> = self.upload.iter().flat_map(|folder| upload::files(folder)).collect();
        let is_upload = self.upload.as_deref().is_some_and(upload::holds_an_upload);
        pages.iter().try_for_each(|path| ensure_replaceable(path, "our feedback", is_feedback))?;
        for path in &uploads {
            ensure_not_an_input(path, self.gradebook.as_deref())?;
            ensure_replaceable(path, "an upload of ours", |_| is_upload)?;
        }
        if let Some(csv) = &self.csv {
            ensure_replaceable(csv, "a sheet of ours", |text| sheet::parse(text).is_some())?;
            let absolute = path::absolute(csv)?;
            let is_shared =
                uploads.iter().any(|it| path::absolute(it).is_ok_and(|it| it == absolute));
            ensure!(!is_shared, "--upload writes {} too: give --csv another name", file_name(csv));
        }
        let replaced = self.csv.iter().chain(&pages).filter(|_| self.only.is_none());
        if !self.force {
            replaced.chain(&uploads).try_for_each(|path| ensure_absent(path))?;
        }

        for path in self.csv.iter().chain(pages.first()).chain(&uploads) {
            let folder = path::absolute(path)?.with_file_name("");
            create_folder(&folder)?;
            let can_write = !path.is_dir() && tempfile::tempfile_in(folder).is_ok();
            ensure!(can_write, "cannot write {}", file_name(path));
        }
        Ok(())
    }
}
