//! Finds the students in a download. Its layout is decided once, from all of its names.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;

use super::download::{Download, Entry, Origin};
use super::names::{Label, Who, canvas, moodle, without_copy_number};
use crate::check::gather::programs::programs;
use crate::check::gather::sources::{SourceFile, is_source, language};
use crate::output::message::{counted, file_name, printable, quote};
use crate::output::stream::note;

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

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub who: Who,
    pub is_late: bool,
    /// One of their files, by Canvas's number for it.
    pub attachment: Option<u64>,
    /// The entries of the download that are theirs.
    pub entries: Vec<String>,
    /// Each file's own name, and where it is.
    pub files: Vec<(String, Origin)>,
    /// Why their files could not be listed, if they could not.
    pub trouble: Option<String>,
    pub feedback_name: String,
}

impl Student {
    /// Their name, and their id if they have one.
    pub fn title(&self) -> String {
        let id = self.who.id();
        printable(&if id.is_empty() { self.name.clone() } else { format!("{} ({id})", self.name) })
    }
}

/// The students in the order of their names.
pub fn roster(download: &Download, path: &Path, chosen: Option<Layout>) -> Result<Vec<Student>> {
    let (entries, shown) = (&download.entries, file_name(path));
    ensure!(!entries.is_empty(), "{shown} holds no submissions");
    let own_name = std::path::absolute(path)?.file_name().unwrap_or_default().display().to_string();
    let (layout, labels) = labelled(entries, &own_name, chosen);
    if chosen.is_none()
        && layout == Layout::Plain
        && (moodle(&own_name).is_some() || is_one_students(download))
    {
        bail!(
            "{shown} looks like one student's own folder. If it is, use `check` or --layout one; if each file in it is a student's, use --layout plain"
        );
    }

    let mut students = BTreeMap::<_, Student>::new();
    for (place, (entry, label)) in entries.iter().zip(labels).enumerate() {
        let stem = Path::new(&entry.name).file_stem().filter(|_| !entry.is_folder);
        let student = stem.map_or(entry.name.clone(), |stem| stem.display().to_string());
        // An entry that no name ties to others is a submission of its own.
        let apart = label.is_none().then_some(place);
        let label =
            label.unwrap_or(Label { student, file: entry.name.clone(), ..Label::default() });
        let student =
            students.entry((label.student.to_lowercase(), label.who.clone(), apart)).or_default();
        let name = |inner: &String| match (layout, entry.is_folder) {
            (Layout::One, true) => format!("{}/{inner}", entry.name),
            _ if inner.is_empty() => label.file.clone(),
            _ => inner.clone(),
        };
        student
            .files
            .extend(entry.files.iter().map(|(inner, origin)| (name(inner), origin.clone())));
        student.entries.push(entry.name.clone());
        student.is_late |= label.is_late;
        student.attachment = student.attachment.or(label.attachment);
        student.trouble = student.trouble.take().or(entry.trouble.clone());
        (student.name, student.who) = (label.student, label.who);
    }

    let (mut students, mut taken) = (Vec::from_iter(students.into_values()), HashSet::new());
    for student in &mut students {
        settle_file_names(student);
        let stem = [&student.name, student.who.id()].join("_");
        let stem = if student.who.id().is_empty() { &student.name } else { &stem };
        let safe = |c: char| if c.is_control() || r#"<>:"/\|?*"#.contains(c) { '_' } else { c };
        let stem = String::from_iter(stem.chars().take(60).map(safe));
        let name =
            |copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}-{copy}.txt") };
        student.feedback_name =
            (1..).map(name).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
    }
    let how = match layout {
        Layout::Canvas => "a Canvas download",
        Layout::Moodle => "a Moodle download",
        Layout::Plain => "one file or folder for each student",
        Layout::One => "one student's work",
    };
    note(format_args!(
        "Read {shown} as {how} (see --layout): {}.",
        counted(students.len(), "submission")
    ));
    Ok(students)
}

/// The layout, and what each entry's name says under it.
fn labelled(
    entries: &[Entry],
    own_name: &str,
    chosen: Option<Layout>,
) -> (Layout, Vec<Option<Label>>) {
    let by_moodle = Vec::from_iter(entries.iter().map(|entry| moodle(&entry.name)));
    let rest = entries
        .iter()
        .zip(&by_moodle)
        .map(|(entry, moodle)| if moodle.is_some() { "" } else { &entry.name });
    let by_canvas = canvas(&Vec::from_iter(rest));
    let (moodles, fitting) =
        (by_moodle.iter().flatten().count(), Vec::from_iter(by_canvas.iter().flatten()));
    // In `hw_1_101_ann.c` and `hw_1_102_bob.c`, Canvas's rule would find one student, numbered 1.
    let is_by_chance = fitting.len() > 1
        && fitting.iter().all(|it| it.who == fitting[0].who && it.who.id().len() < 3);
    let layout = chosen.unwrap_or(match fitting.len() {
        count @ 1.. if 2 * count >= entries.len() - moodles && !is_by_chance => Layout::Canvas,
        _ if moodles > 0 => Layout::Moodle,
        _ => Layout::Plain,
    });
    let whole = moodle(own_name).unwrap_or(Label { student: own_name.into(), ..Label::default() });
    // A name of Moodle's cannot be mistaken, so it counts among Canvas's too.
    let label = |((entry, moodle), canvas): ((&Entry, Option<Label>), _)| match layout {
        Layout::Canvas => moodle.or(canvas),
        Layout::Moodle => moodle,
        Layout::Plain => None,
        Layout::One => Some(Label { file: entry.name.clone(), ..whole.clone() }),
    };
    (layout, entries.iter().zip(by_moodle).zip(by_canvas).map(label).collect())
}

/// Whether there is hardly more than one program, and beside it what belongs to a program.
fn is_one_students(download: &Download) -> bool {
    let names = ["readme", "makefile", "cmakelists", "cargo", "main", "src"];
    let (mut count, mut has_part) = (0, false);
    for entry in &download.entries {
        let files = entry.files.iter().map(|(inner, origin)| {
            (format!("{}/{inner}", entry.name).trim_end_matches('/').into(), origin.clone())
        });
        let sources =
            download.read(&Vec::from_iter(files)).map(|opened| opened.sources).unwrap_or_default();
        let is_helper = |file: &SourceFile| {
            file.is_c()
                && file.definition("main").is_none()
                && file.declarations().iter().any(|text| text.ends_with("{}") && text.contains(')'))
        };
        let is_part = !entry.is_folder
            && (is_source(&entry.name) && language(&entry.name).is_none()
                || sources.iter().any(is_helper));
        let stem = entry.name.split('.').next().unwrap_or("").to_lowercase();
        has_part |= is_part || names.contains(&&*stem);
        count += usize::from(!is_part && !programs(&sources).is_empty());
        if count > 2 {
            return false;
        }
    }
    has_part && download.entries.len() > 1
}

/// Gives a file back the name that the student's other files know it by, if that name is free. Two
/// files that still share a name are kept apart.
fn settle_file_names(student: &mut Student) {
    let bare = Vec::from_iter(student.files.iter().map(|file| without_copy_number(&file.0)));
    for (place, name) in bare.iter().enumerate() {
        let (own, origin) = student.files[place].clone();
        let is_free = own != *name && bare.iter().filter(|other| *other == name).count() == 1;
        if student.attachment.is_some() && is_free && is_source(name) {
            student.files[place].0 = name.clone();
            // A header may be included by either name.
            student.files.extend(language(name).is_none().then_some((own, origin)));
        } else if student.files[..place].iter().any(|other| other.0 == own) {
            student.files[place].0 = format!("{place}/{own}");
        }
    }
}

/// The one student whom a name or an id stands for.
pub fn only(students: Vec<Student>, wanted: &str) -> Result<Student> {
    let is_wanted = |student: &Student| {
        student.name.to_lowercase() == wanted.to_lowercase()
            || !wanted.is_empty() && student.who.id() == wanted
            || student.entries.iter().any(|entry| entry == wanted)
    };
    let mut found = Vec::from_iter(students.into_iter().filter(is_wanted));
    let each = Vec::from_iter(
        found
            .iter()
            .map(|student| format!("{} in {}", student.title(), printable(&student.entries[0]))),
    );
    ensure!(!found.is_empty(), "--only: no student has the name or id {}", quote(wanted));
    ensure!(
        found.len() == 1,
        "--only: {} could be {}; give the id or the file's name",
        quote(wanted),
        each.join(", or ")
    );
    Ok(found.remove(0))
}
