//! What an upload will do, and how to make it.

use std::path::Path;

use common::{counted, printable, shown_path};

use super::holds::Holds;
use super::lists::list;
use crate::class::roster::Student;
use crate::sheet::row::SheetRow;
use crate::site::gradebook::{CourseSite, Entered, Gradebook};

/// Students are given by their titles.
#[derive(Default)]
pub struct Preview {
    pub marks: Vec<Entered>,
    /// These six are about the marks that go up.
    decided: Vec<String>,
    open_reviews: Vec<String>,
    late: Vec<String>,
    unfinished: Vec<String>,
    zeros_for_moodle: Vec<String>,
    zeros_on_the_site: Vec<String>,
    pub held: Holds,
    pub let_through: Holds,
    pub already_there: Vec<String>,
    pub absent: Vec<String>,
    pub unmatched: Vec<String>,
    pub left_alone: Vec<String>,
    pub not_applicable: Vec<String>,
    pub without_feedback: Vec<String>,
    pub with_misnamed_feedback: Vec<String>,
    pub without_a_report: Vec<String>,
}

impl Preview {
    /// Enters a mark that goes up.
    pub fn add(&mut self, entered: Entered, title: &str, ours: SheetRow, book: &Gradebook) {
        let Entered { row, mark } = entered;
        self.marks.push(entered);
        if ours.is_decided() {
            let typed = format!("{} out of {}", ours.score_as_written(), ours.scheme().out_of());
            self.decided
                .push(format!("{title}: {typed} goes up as {mark} out of {}", book.maximum));
        }
        if !ours.review().is_empty() {
            self.open_reviews.push(format!("{title}: {}", ours.review()));
        }
        if book.site == CourseSite::Canvas && ours.is_late() {
            self.late.push(title.into());
        }
        if book.site == CourseSite::Moodle && mark == 0.0 {
            self.zeros_for_moodle.push(title.into());
        }
        if mark == 0.0 && book.mark(row).is_some() && book.other_mark(entered).is_none() {
            self.zeros_on_the_site.push(title.into());
        }
        self.unfinished.extend(book.late_or_draft(row).map(|status| format!("{title}: {status}")));
    }

    /// Everyone who needs a word. To release a hold `needs_force` if the folder has an upload.
    pub fn text(self, book: &Gradebook, students: &[Student], needs_force: bool) -> String {
        [
            list(
                "In the gradebook, but handed in nothing that we could match (left as they are)",
                self.absent,
            ),
            list(
                "Submissions that match nobody in the gradebook (enter their marks by hand)",
                self.unmatched,
            ),
            list("Excused or not marked (left as they are)", self.left_alone),
            list(
                "N/A in Canvas: the assignment is not given to them, or is anonymous and not yet\nposted (left out)",
                self.not_applicable,
            ),
            list("Late (a late policy in Canvas deducts from these scores, so do not as well)", self.late),
            list("Moodle calls their work late or a draft", self.unfinished),
            list("The sheet has no report for them. Name their pages with --feedback, or --update", self.without_a_report),
            list("Canvas takes no feedback file for a text or a link", self.without_feedback),
            list(
                "Their feedback will have their own file's name, and open once renamed to .txt",
                self.with_misnamed_feedback,
            ),
            list(
                "The site has their mark already, so their feedback is left out too. If they\n\
                 lack it, name them with --only (not sent again)",
                self.already_there,
            ),
            list(
                "The site has their 0 already, but that is no sign that they have their\n\
                 feedback (sent, perhaps again)",
                self.zeros_on_the_site,
            ),
            list("The upload would change these marks", changes(&self.marks, book)),
            list("Your own scores", self.decided),
            list("Going up, but still listed for review", self.open_reviews),
            list("The site is known to skip", book.skipped(&self.marks)),
            list(
                "Some versions of Moodle skip a grade of 0, so look at these after the upload",
                self.zeros_for_moodle,
            ),
            self.let_through.as_let_through(students),
            self.held.with_advice("Held back", students, needs_force),
        ]
        .concat()
    }

    /// What to do with the two files.
    pub fn steps(&self, book: &Gradebook, [sheet, archive]: [&Path; 2]) -> String {
        let mut text = String::new();
        if !self.held.is_empty() {
            text +=
                "\nWith --only, an upload has just those who are named. So make this one first.\n";
        }
        if book.site == CourseSite::Moodle {
            text += "\nA second upload needs a fresh worksheet. If you have uploaded anything since you\n\
                downloaded this one, download it again and repeat this command, or Moodle will\n\
                skip those rows.\n";
            if !book.is_in_english() {
                text += "\nMoodle reads only English dates, so with this worksheet tick the box that allows\n\
                    updating records which were modified more recently.\n";
            }
        }
        let count = counted(self.marks.len(), "mark");
        let heading = format!(
            "To upload {count}, out of {}, into the column {}",
            book.maximum,
            book.column()
        );
        text + &list(&heading, clicks(book.site, sheet, archive).lines().map(String::from))
    }
}

/// Each mark that the site has already, and that this upload would replace with another.
fn changes(marks: &[Entered], book: &Gradebook) -> Vec<String> {
    let change = |&ours: &Entered| {
        let old = printable(book.other_mark(ours)?);
        Some(format!("{}: from {old} to {}", book.title(ours.row), ours.mark))
    };
    marks.iter().filter_map(change).collect()
}

fn clicks(site: CourseSite, sheet: &Path, archive: &Path) -> String {
    let sheet = shown_path(sheet);
    let archive = shown_path(archive);
    match site {
        CourseSite::Canvas => format!(
            "1. In Grades, click Import, and choose {sheet}.\n\
             2. On the assignment's page, click Re-Upload Submissions, and choose\n   \
             {archive}. Do this once: each upload adds a comment."
        ),
        CourseSite::Moodle => format!(
            "1. First, in the assignment's submissions, choose Upload grading worksheet,\n   \
             and give it {sheet}, as UTF-8 with commas.\n\
             2. Then choose Upload multiple feedback files in a zip, and give it\n   \
             {archive}. The other way round, Moodle would skip the marks."
        ),
    }
}
