//! The command line of `grade`, and the files that it names.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use unicode_normalization::UnicodeNormalization;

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
    /// Run no program, but take the scores and comments from this sheet, as you have edited it
    #[arg(long, value_name = "SHEET", conflicts_with = "csv")]
    pub(super) from: Option<PathBuf>,
    /// Write each student's feedback into this folder
    #[arg(long, value_name = "DIR")]
    pub(super) feedback: Option<PathBuf>,
    /// Your export of Canvas's gradebook, or Moodle's grading worksheet
    #[arg(long, value_name = "FILE", requires = "upload")]
    pub(super) gradebook: Option<PathBuf>,
    /// Write grades.csv and feedback.zip for that site into this folder
    #[arg(long, value_name = "DIR", requires = "gradebook")]
    pub(super) upload: Option<PathBuf>,
    /// The gradebook's column for the marks, if that is in doubt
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
        let mut entries = Vec::new();
        for output in outputs {
            entries.extend(entry_of(output, &self.folder)?);
        }
        entries.extend(self.inputs().flat_map(Path::canonicalize));
        Ok(entries)
    }

    fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.gradebook.iter().chain(&self.from).map(PathBuf::as_path)
    }

    /// Whether the class has been marked before.
    pub(super) fn may_be_a_repeat(&self) -> bool {
        self.force || self.only.is_some() || self.from.is_some()
    }

    pub(super) fn feedback_file(&self, student: &Student) -> Option<PathBuf> {
        let folder = self.feedback.as_ref()?;
        let path = folder.join(&student.feedback_name);
        // A page that came from a Mac, or from an earlier release, may have its accents apart.
        let decomposed = folder.join(student.feedback_name.nfd().collect::<String>());
        Some(if !path.exists() && decomposed.exists() { decomposed } else { path })
    }

    /// Refuses any file that we may not or cannot write, and then makes the folders.
    pub(super) fn prepare_outputs<'a>(
        &self,
        students: impl Iterator<Item = &'a Student>,
    ) -> Result<()> {
        let pages: Vec<_> = students.filter_map(|student| self.feedback_file(student)).collect();
        let uploads: Vec<_> = self.upload.iter().flat_map(|folder| upload::files(folder)).collect();
        self.ensure_ours(&pages, &uploads)?;
        if !self.force {
            self.ensure_new(&pages, &uploads)?;
        }
        for path in self.csv.iter().chain(pages.first()).chain(&uploads) {
            let folder = path::absolute(path)?.with_file_name("");
            create_folder(&folder)?;
            let can_write = !path.is_dir() && tempfile::tempfile_in(folder).is_ok();
            ensure!(can_write, "cannot write {}", file_name(path));
        }
        Ok(())
    }

    /// Even `--force` replaces only what we wrote.
    fn ensure_ours(&self, pages: &[PathBuf], uploads: &[PathBuf]) -> Result<()> {
        for path in pages {
            ensure_replaceable(path, "our feedback", is_feedback)?;
        }
        let is_upload = self.upload.as_deref().is_some_and(upload::holds_an_upload);
        for path in uploads {
            ensure_not_an_input(path, self.inputs())?;
            ensure_replaceable(path, "an upload of ours", |_| is_upload)?;
        }
        if let Some(csv) = &self.csv {
            ensure_replaceable(csv, "a sheet of ours", |text| sheet::parse(text).is_some())?;
            let absolute = path::absolute(csv)?;
            let is_the_sheet = |path: &PathBuf| path::absolute(path).is_ok_and(|it| it == absolute);
            ensure!(
                !uploads.iter().any(is_the_sheet),
                "--upload writes {} too: give --csv another name",
                file_name(csv)
            );
        }
        Ok(())
    }

    /// `--only` and `--from` are there to change earlier results, though not an earlier upload.
    fn ensure_new(&self, pages: &[PathBuf], uploads: &[PathBuf]) -> Result<()> {
        if self.only.is_none() && self.from.is_none() {
            if let Some(csv) = &self.csv {
                let name = file_name(csv);
                ensure!(
                    csv.symlink_metadata().is_err(),
                    "{name} already exists, so nothing was written. To use its scores, give it to \
                     --from in place of --csv; to mark everyone again, add --force"
                );
            }
            pages.iter().try_for_each(|path| ensure_absent(path))?;
        }
        uploads.iter().try_for_each(|path| ensure_absent(path))
    }
}
