//! The one gate between the sheet's rows and an upload. A row in doubt is held back, and naming its student
//! with `--only` lets it through.

use anyhow::Result;

use crate::cells::numbers::number;
use crate::sheet::matching::Matched;
use crate::site::gradebook::{CourseSite, Entered, Gradebook};

/// Why a student's work or mark waits for a person.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    SheetHasMovedOn,
    NewWorkIsNotMarked,
    FilesHaveChanged,
    OutdatedWord,
    GroupMarkSpreads,
    SiteHasZero,
    LateAndLower,
    SiteHasAnother,
}

impl Hold {
    /// This follows "because" or "though".
    pub fn cause(self) -> &'static str {
        match self {
            Self::SheetHasMovedOn => "their row has moved on from the work in this download",
            Self::NewWorkIsNotMarked => "we cannot mark their new work",
            Self::FilesHaveChanged => "their files have changed since they were marked",
            Self::OutdatedWord => "their files have changed since you wrote their score or comment",
            Self::GroupMarkSpreads => {
                "Canvas gives a group's mark to every member, and the export has\n\
                 another mark for someone who handed in nothing"
            }
            Self::SiteHasZero => "the site has 0, which may be the automatic 0 for missing work",
            Self::LateAndLower => {
                "the site has a lower mark for late work, which a late policy may explain"
            }
            Self::SiteHasAnother => "the site has another mark",
        }
    }

    /// The flags that release the hold follow this.
    pub fn advice(self) -> &'static str {
        match self {
            Self::SheetHasMovedOn => {
                "If this download is old, use a newer one. If it has the work that counts, name\n\
                 them when you mark with --csv. With --from, naming them sends the sheet's mark:"
            }
            Self::NewWorkIsNotMarked => {
                "To put the new work in their row, with no proposal, and score it yourself, add:"
            }
            Self::FilesHaveChanged => {
                "Mark them with --update. If that cannot mark them, type their score, and add:"
            }
            Self::OutdatedWord => "Look at the new work, and then empty their review, or add:",
            Self::GroupMarkSpreads => {
                "If those are not its members, or their marks should change too, add:"
            }
            Self::LateAndLower => "If you have uploaded ours already, do nothing. To send it, add:",
            Self::SiteHasZero | Self::SiteHasAnother => "To send ours, add:",
        }
    }

    /// Whether it guards a mark on the site, so that `--replace` releases it for everyone.
    pub fn guards_the_site(self) -> bool {
        matches!(
            self,
            Self::GroupMarkSpreads | Self::SiteHasZero | Self::LateAndLower | Self::SiteHasAnother
        )
    }
}

/// What the sheet and the download show to be in doubt. `index` is a student's, in the class.
pub fn hold_in_the_sheet(matched: &Matched, index: usize) -> Result<Option<Hold>> {
    let student = &matched.students[index];
    let Some(row) = matched.row_of(index) else { return Ok(None) };
    Ok(if row.has_moved_on_from(student) {
        Some(Hold::SheetHasMovedOn)
    } else if !row.is_for(student) {
        Some(Hold::FilesHaveChanged)
    } else if row.score()?.is_some() && row.has_an_outdated_word() {
        Some(Hold::OutdatedWord)
    } else {
        None
    })
}

/// The hold on a mark that would replace another on the site, and that other mark.
pub fn hold_on_the_site(book: &Gradebook, ours: Entered, is_late: bool) -> Option<(Hold, &str)> {
    let theirs = book.other_mark(ours)?;
    let hold = match number(theirs).filter(|_| book.site == CourseSite::Canvas) {
        Some(0.0) => Hold::SiteHasZero,
        Some(mark) if is_late && mark < ours.mark => Hold::LateAndLower,
        _ => Hold::SiteHasAnother,
    };
    Some((hold, theirs))
}

/// Whether the site has this mark, and so most likely its feedback, which Canvas would add twice. A 0 is no
/// sign of that, as a policy for missing work may have put it there.
pub fn was_sent(book: &Gradebook, ours: Entered) -> bool {
    book.mark(ours.row).is_some_and(|theirs| number(theirs) != Some(0.0))
        && book.other_mark(ours).is_none()
}
