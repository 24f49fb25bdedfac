//! The one gate between the sheet's rows and an upload. A row in doubt is held back, and named with the
//! reason and the step that releases it.

use std::fmt;

use anyhow::Result;
use common::printable;

use crate::cells::numbers::{number, whole_number};
use crate::sheet::matching::Matched;

/// A site shows two decimals.
const LEAST_DIFFERENCE: f64 = 0.005;

pub enum Hold {
    DownloadIsOlder,
    FilesHaveChanged,
    AnothersReport,
    OutdatedWord,
    /// This has each member of the group, with their score.
    GroupDiffers(String),
    SiteHasAnother {
        theirs: String,
        ours: f64,
    },
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::DownloadIsOlder => {
                "this download is older than the work in the sheet. Download the submissions again".into()
            }
            Self::FilesHaveChanged => {
                "their files have changed since they were marked. Mark them with --update".into()
            }
            Self::AnothersReport => "their report is another row's, as when a sort leaves the last \
                columns behind. Undo the sort, or check their row and mark them with --update"
                .into(),
            Self::OutdatedWord => "their files have changed since you wrote their score or comment. \
                Look at the new work, and then empty their review"
                .into(),
            Self::GroupDiffers(members) => format!(
                "Canvas may give one mark to their whole group, in which {members}. Give them one \
                 score, or enter their marks by hand"
            ),
            Self::SiteHasAnother { theirs, ours } => format!(
                "the site has {theirs}, and we have {ours}. To send ours, name them with --only, or add \
                 --replace"
            ),
        })
    }
}

/// What the sheet and the download show to be in doubt. `index` is a student's, in the class.
pub fn hold_in_the_sheet(matched: &Matched, index: usize) -> Result<Option<Hold>> {
    let student = &matched.students[index];
    let Some(row) = matched.row_of(index) else { return Ok(None) };
    Ok(if row.is_newer_than(student) {
        Some(Hold::DownloadIsOlder)
    } else if row.has_anothers_report() {
        Some(Hold::AnothersReport)
    } else if !row.is_for(student) {
        Some(Hold::FilesHaveChanged)
    } else if row.score()?.is_none() {
        None
    } else if row.has_an_outdated_word() {
        Some(Hold::OutdatedWord)
    } else {
        differing_group(matched, index)?.map(Hold::GroupDiffers)
    })
}

/// In Canvas's download, the members of a group have the same file.
fn differing_group(matched: &Matched, index: usize) -> Result<Option<String>> {
    let file = |index: usize| Some(matched.students[index].attachment?.number);
    let mut scores = Vec::new();
    let mut members = Vec::new();
    for member in
        (0..matched.students.len()).filter(|&it| file(it).is_some() && file(it) == file(index))
    {
        let Some(row) = matched.row_of(member) else { continue };
        let score = row.score()?;
        let shown = score.map_or("no score".into(), |score| score.to_string());
        members.push(format!("{} has {shown}", matched.students[member].title()));
        scores.push(score);
    }
    Ok(scores.iter().any(|&score| score != scores[0]).then(|| members.join(" and ")))
}

/// What to do about the marks that the site has already.
#[derive(Clone, Copy, PartialEq)]
pub enum SiteMarks {
    Keep,
    Replace,
}

pub enum Passage {
    Send,
    /// The site has this mark, and so most likely its feedback, which Canvas would add twice.
    AlreadyThere,
    Held(Hold),
}

/// `theirs` is the student's mark in the site's export, if it has one.
pub fn passage(ours: f64, theirs: Option<&str>, site_marks: SiteMarks) -> Passage {
    match theirs.filter(|_| site_marks == SiteMarks::Keep) {
        None => Passage::Send,
        Some(theirs) if is_the_same_mark(ours, theirs) => Passage::AlreadyThere,
        Some(theirs) => Passage::Held(Hold::SiteHasAnother { theirs: printable(theirs), ours }),
    }
}

fn is_the_same_mark(ours: f64, theirs: &str) -> bool {
    let readings = [number(theirs), whole_number(theirs)];
    readings.into_iter().flatten().any(|mark| (mark - ours).abs() < LEAST_DIFFERENCE)
}
