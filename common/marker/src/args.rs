//! The command line of `grade`.

use std::path::PathBuf;

use checker::batch::{SchemeArgs, SuiteArgs};
use clap::Args;

use super::class::layout::Layout;

/// The command line of `grade`.
#[derive(Args, Debug)]
#[command(
    after_help = "Give Canvas's or Moodle's download, zipped or unpacked. In any other folder, each\n\
    file or subfolder is one submission. On Linux, programs are confined as far as\n\
    the system allows.\n\
    Exit code: 0 everyone was marked, 1 someone could not be, 2 bad input."
)]
pub struct GradeArgs {
    /// The submissions: a zip or a folder
    #[arg(value_name = "DIR")]
    pub(super) folder: PathBuf,
    /// Write the marks as a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Mark everyone again. Your decisions and comments in that spreadsheet always stay
    #[arg(long, requires = "csv", conflicts_with = "from")]
    pub(super) update: bool,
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
    /// Mark or upload only this student, even if they would be held back. May be repeated
    #[arg(long, value_name = "NAME_OR_ID")]
    pub(super) only: Vec<String>,
    /// Upload our marks even where the site has one already
    #[arg(long, requires = "upload")]
    pub(super) replace: bool,
    /// How the submissions are named [default: as their names suggest]
    #[arg(long)]
    pub(super) layout: Option<Layout>,
    /// Replace an earlier upload. With --csv, also mark again as --update does
    #[arg(long, overrides_with = "force")]
    pub(super) force: bool,
    /// How many submissions to mark at a time [default: the available cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    #[command(flatten)]
    pub(super) scheme: SchemeArgs,
    #[command(flatten)]
    pub(super) suite: SuiteArgs,
}
