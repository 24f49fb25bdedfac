//! Decides how a download is laid out, once, from all of its names.

use checker::SourceFile;
use clap::ValueEnum;

use super::download::{Download, Entry, HandedIn};
use super::names::{Label, SHORTEST_CANVAS_ID, canvas, moodle};

/// A folder with one of these at its top is a project, and not a class.
const PROJECT_NAMES: [&str; 6] = ["readme", "makefile", "cmakelists", "cargo", "main", "src"];
/// One student may keep an old copy, but hardly more.
const MOST_PROGRAMS_OF_ONE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Layout {
    /// Files named as in a Canvas download
    Canvas,
    /// Folders or files named as in a Moodle download
    Moodle,
    /// Each file or folder is one student's
    Plain,
    /// It is all one student's
    One,
}

impl Layout {
    pub fn guess(entries: &[Entry]) -> Self {
        let moodles = entries.iter().filter(|entry| moodle(&entry.name).is_some()).count();
        let fitting: Vec<Label> = canvas_labels(entries).into_iter().flatten().collect();
        // In `hw_1_101_ann.c` and `hw_1_102_bob.c`, Canvas's rule would find one student, numbered 1.
        let is_by_chance = fitting.len() > 1
            && fitting[0].who.id().len() < SHORTEST_CANVAS_ID
            && fitting.iter().all(|label| label.who == fitting[0].who);
        let half_of_the_rest_fit = 2 * fitting.len() >= entries.len() - moodles;
        if !fitting.is_empty() && half_of_the_rest_fit && !is_by_chance {
            Self::Canvas
        } else if moodles > 0 {
            Self::Moodle
        } else {
            Self::Plain
        }
    }

    /// What each entry's name says under this layout. `own_name` is the download's own.
    pub fn labels(self, entries: &[Entry], own_name: &str) -> Vec<Option<Label>> {
        let by_moodle = entries.iter().map(|entry| moodle(&entry.name));
        match self {
            // A name of Moodle's cannot be mistaken, so it counts among Canvas's too.
            Self::Canvas => by_moodle.zip(canvas_labels(entries)).map(|(a, b)| a.or(b)).collect(),
            Self::Moodle => by_moodle.collect(),
            Self::Plain => vec![None; entries.len()],
            Self::One => {
                let unlabelled = Label { student: own_name.into(), ..Label::default() };
                let whole = moodle(own_name).unwrap_or(unlabelled);
                let label =
                    |entry: &Entry| Some(Label { file: entry.name.clone(), ..whole.clone() });
                entries.iter().map(label).collect()
            }
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Canvas => "a Canvas download",
            Self::Moodle => "a Moodle download",
            Self::Plain => "one file or folder for each student",
            Self::One => "one student's work",
        }
    }
}

fn canvas_labels(entries: &[Entry]) -> Vec<Option<Label>> {
    let names = entries.iter().map(|entry| entry.name.as_str());
    let names: Vec<&str> =
        names.map(|name| if moodle(name).is_some() { "" } else { name }).collect();
    canvas(&names)
}

/// Whether there is hardly more than one program, and beside it what belongs to a program.
pub fn is_one_students(download: &Download) -> bool {
    let mut program_count = 0;
    let mut has_a_part = false;
    for entry in &download.entries {
        let sources = sources_of(entry, download);
        let is_header = SourceFile::is_header_name(&entry.name);
        let is_part = !entry.is_folder && (is_header || sources.iter().any(is_module));
        let stem = entry.name.split('.').next().unwrap_or("").to_lowercase();
        if is_part || PROJECT_NAMES.contains(&stem.as_str()) {
            has_a_part = true;
        }
        if !is_part && sources.iter().any(|file| !SourceFile::is_header_name(&file.name)) {
            program_count += 1;
        }
        if program_count > MOST_PROGRAMS_OF_ONE {
            return false;
        }
    }
    has_a_part && download.entries.len() > 1
}

fn sources_of(entry: &Entry, download: &Download) -> Vec<SourceFile> {
    let with_full_name = |file: &HandedIn| HandedIn {
        name: format!("{}/{}", entry.name, file.name).trim_end_matches('/').into(),
        origin: file.origin.clone(),
    };
    let files: Vec<HandedIn> = entry.files.iter().map(with_full_name).collect();
    download.read(&files).map(|opened| opened.sources).unwrap_or_default()
}

/// Whether it is C that defines functions, but no `main`.
fn is_module(file: &SourceFile) -> bool {
    file.is_c() && file.function("main").is_none() && !file.functions().is_empty()
}
