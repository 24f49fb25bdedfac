//! Finds the students in a download.

use std::collections::{BTreeMap, HashSet};
use std::path::{self, Path};

use anyhow::{Result, bail, ensure};
use checker::SourceFile;
use common::{printable, shown_path};
use unicode_normalization::UnicodeNormalization;

use super::download::{Download, Entry, HandedIn};
use super::layout::{Layout, is_one_students};
use super::names::{Label, Who, moodle, without_copy_number};
use super::opened::Opened;
use crate::cells::spelling::folded;

/// The most characters of a student's name in the name of their feedback.
const LONGEST_STEM: usize = 60;

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub who: Who,
    has_a_late_file: bool,
    /// The file that their feedback goes by on Canvas.
    pub attachment: Option<Attachment>,
    /// The entries of the download that are theirs.
    pub entries: Vec<String>,
    /// Each under the name that the student gave it.
    files: Vec<HandedIn>,
    /// Why their files could not be listed, if they could not.
    trouble: Option<String>,
    pub feedback_name: String,
    /// The fingerprint of their source files. It is empty if those cannot be read.
    pub fingerprint: String,
    pub is_without_source: bool,
    /// Whether some of their work is in an archive that we cannot open, and so not in the fingerprint.
    pub has_a_closed_archive: bool,
}

/// Canvas shows our text under this file's name, so it had best be source code.
#[derive(Clone, Copy)]
pub struct Attachment {
    pub number: u64,
    pub is_source: bool,
}

/// What entries must share to be one student's. Students are sorted by it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    name_in_lower_case: String,
    who: Who,
    /// An entry that no name ties to others is a submission of its own, and this is its place.
    alone: Option<usize>,
}

impl Student {
    /// Their name, and their id if they have one.
    pub fn title(&self) -> String {
        match self.who.id() {
            "" => printable(&self.name),
            id => printable(&format!("{} ({id})", self.name)),
        }
    }

    /// Only Canvas's download says whether the work was late.
    pub fn is_late(&self) -> Option<bool> {
        matches!(self.who, Who::Canvas(_) | Who::Anonymous(_)).then_some(self.has_a_late_file)
    }

    /// What they handed in, as the sheet names it.
    pub fn submission(&self) -> String {
        self.entries.join("; ")
    }

    pub fn open(&self, download: &Download) -> Result<Opened> {
        if let Some(trouble) = &self.trouble {
            bail!("{trouble}");
        }
        download.read(&self.files)
    }

    fn add(&mut self, entry: &Entry, label: Label, layout: Layout) {
        for file in &entry.files {
            let name = if layout == Layout::One && entry.is_folder {
                format!("{}/{}", entry.name, file.name)
            } else if file.name.is_empty() {
                label.file.clone()
            } else {
                file.name.clone()
            };
            self.files.push(HandedIn { name, origin: file.origin.clone() });
        }
        self.entries.push(entry.name.clone());
        self.has_a_late_file |= label.is_late;
        let is_source = SourceFile::is_source_name(&label.file);
        if let Some(number) = label.attachment
            && self.attachment.is_none_or(|earlier| is_source && !earlier.is_source)
        {
            self.attachment = Some(Attachment { number, is_source });
        }
        self.trouble = self.trouble.take().or(entry.trouble.clone());
        self.name = label.student.nfc().collect();
        self.who = label.who;
    }

    /// Gives a file back the name that the student's other files know it by, if that name is free.
    /// Two files that still share a name are kept apart.
    fn settle_file_names(&mut self) {
        let first_names: Vec<String> =
            self.files.iter().map(|file| without_copy_number(&file.name)).collect();
        for (place, first_name) in first_names.iter().enumerate() {
            let file = self.files[place].clone();
            let is_free = first_names.iter().filter(|other| *other == first_name).count() == 1;
            let was_renamed = self.attachment.is_some() && file.name != *first_name;
            if was_renamed && is_free && SourceFile::is_source_name(first_name) {
                self.files[place].name = first_name.clone();
                // A header may be included by either name.
                if SourceFile::is_header_name(first_name) {
                    self.files.push(file);
                }
            } else if self.files[..place].iter().any(|other| other.name == file.name) {
                self.files[place].name = format!("{place}/{}", file.name);
            }
        }
    }

    /// Picks a name that is not `taken` in any letter case.
    fn name_feedback(&mut self, taken: &mut HashSet<String>) {
        let stem = page_stem(&self.name, self.who.id());
        self.feedback_name = format!("{stem}.txt");
        let mut copy = 1;
        while !taken.insert(self.feedback_name.to_lowercase()) {
            copy += 1;
            self.feedback_name = format!("{stem}-{copy}.txt");
        }
    }
}

/// The name of a student's page, without its ending, in characters that any system allows.
pub fn page_stem(name: &str, id: &str) -> String {
    let stem = if id.is_empty() { name.into() } else { format!("{name}_{id}") };
    let safe = |c: char| if c.is_control() || r#"<>:"/\|?*"#.contains(c) { '_' } else { c };
    stem.chars().take(LONGEST_STEM).map(safe).collect()
}

pub struct Roster {
    /// They are in the order of their names.
    pub students: Vec<Student>,
    pub layout: Layout,
    /// Whether each entry was taken for a student only because the names fit no site that we know.
    pub is_guessed_plain: bool,
}

pub fn roster(download: &Download, path: &Path, chosen: Option<Layout>) -> Result<Roster> {
    let entries = &download.entries;
    let shown = shown_path(path);
    ensure!(!entries.is_empty(), "{shown} holds no submissions");
    let own_name = path::absolute(path)?.file_name().unwrap_or_default().display().to_string();
    let layout = chosen.unwrap_or_else(|| Layout::guess(entries));
    let is_guessed_plain = chosen.is_none() && layout == Layout::Plain;
    if is_guessed_plain && (moodle(&own_name).is_some() || is_one_students(download)) {
        bail!(
            "{shown} looks like one student's own folder. If it is, use `check` or --layout one; \
             if each file in it is a student's, use --layout plain"
        );
    }

    let mut by_identity = BTreeMap::<Identity, Student>::new();
    for (place, label) in layout.labels(entries, &own_name).into_iter().enumerate() {
        let alone = label.is_none().then_some(place);
        let label = label.unwrap_or_else(|| plain_label(&entries[place]));
        let identity =
            Identity { name_in_lower_case: folded(&label.student), who: label.who.clone(), alone };
        by_identity.entry(identity).or_default().add(&entries[place], label, layout);
    }
    let mut students: Vec<Student> = by_identity.into_values().collect();
    let mut taken = HashSet::new();
    for student in &mut students {
        student.settle_file_names();
        student.name_feedback(&mut taken);
        if let Ok(opened) = student.open(download) {
            student.fingerprint = opened.fingerprint.to_string();
            student.is_without_source = opened.sources.is_empty();
            student.has_a_closed_archive = opened.trouble.is_some();
        }
    }
    Ok(Roster { students, layout, is_guessed_plain })
}

/// The student is named after the folder, or after the file without its ending.
fn plain_label(entry: &Entry) -> Label {
    let student = match Path::new(&entry.name).file_stem() {
        Some(stem) if !entry.is_folder => stem.display().to_string(),
        _ => entry.name.clone(),
    };
    Label { student, file: entry.name.clone(), ..Label::default() }
}
