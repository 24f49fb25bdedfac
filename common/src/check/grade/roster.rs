//! Finds the students in a folder, as Canvas, Moodle or a person laid it out.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::check::gather::files::{files_in, is_archive, is_clutter};
use crate::output::message::file_name;
use crate::output::stream::note;

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// The entries of the class's folder that are theirs.
    pub entries: Vec<String>,
    /// Each file's own name, and where it is.
    pub files: Vec<(String, PathBuf)>,
    /// Why their files could not be listed, if they could not.
    pub trouble: String,
    pub feedback_name: String,
}

/// What the name of a file or folder says.
#[derive(Debug, Default, PartialEq)]
struct Label {
    student: String,
    id: String,
    is_late: bool,
    /// A later upload has a higher number.
    upload: (u64, u64),
    file: String,
}

/// `name_ID_ATTACHMENT_file.c`, perhaps with `LATE` before the ID and `-1` after the file's stem.
fn canvas(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_number = |part: &str| part.parse::<u64>().is_ok();
    // In `lab_1_2_ann.c` the numbers are too short to be Canvas's.
    let are_ids =
        |id: &str, upload: &str| is_number(id) && is_number(upload) && id.len() + upload.len() > 2;
    let at = (1..parts.len().checked_sub(2)?).find(|&at| are_ids(parts[at], parts[at + 1]))?;
    let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
    let file = parts[at + 2..].join("_");
    let (stem, ending) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let copy = stem.rsplit_once('-').filter(|(own, copy)| !own.is_empty() && copy.len() <= 2);
    let (stem, copy) =
        copy.and_then(|(own, copy)| Some((own, copy.parse().ok()?))).unwrap_or((stem, 0));
    Some(Label {
        student: parts[..at - usize::from(is_late)].join("_"),
        id: parts[at].into(),
        is_late,
        upload: (copy, parts[at + 1].parse().ok()?),
        file: format!("{stem}{ending}"),
    })
}

/// `Full Name_ID_assignsubmission_file_`. Without folders, the file's own name follows.
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let ((student, id), file) =
        (who.rsplit_once('_')?, rest.split_once('_').map_or("", |(_, file)| file));
    Some(Label { student: student.into(), id: id.into(), file: file.into(), ..Label::default() })
}

/// The students in the order of their names. Our own `outputs` are no submissions.
pub fn roster(folder: &Path, outputs: &[PathBuf]) -> Result<Vec<Student>> {
    let folder_name = file_name(folder);
    if folder.is_file() && is_archive(&folder_name) {
        bail!("{folder_name} is an archive: unpack it, and give the folder");
    }
    ensure!(
        !folder.is_file(),
        "expected a folder of submissions, found the file {folder_name}; `check` takes one program"
    );
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot open {folder_name}"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_output = entry.path().canonicalize().is_ok_and(|path| outputs.contains(&path));
        if is_output {
            note(format_args!(
                "note: {} is for the results, and so is not marked",
                file_name(&entry.path())
            ));
        }
        if !is_clutter(&name) && !is_output {
            let kind = entry.file_type()?;
            let stem = if kind.is_dir() { None } else { Path::new(&name).file_stem() };
            let student = stem.map_or(name.clone(), |stem| stem.to_string_lossy().into());
            let label = moodle(&name).or_else(|| canvas(&name));
            entries.push((
                label.unwrap_or(Label { student, file: name.clone(), ..Label::default() }),
                name,
                entry.path(),
                kind,
            ));
        }
    }
    ensure!(!entries.is_empty(), "{folder_name} holds no submissions");
    entries.sort_by(|a, b| (a.0.upload, &a.1).cmp(&(b.0.upload, &b.1)));

    let mut students = BTreeMap::<_, Student>::new();
    for (label, entry, path, kind) in entries {
        // Without an ID, each entry is a submission of its own.
        let key = if label.id.is_empty() { &entry } else { &label.id };
        let student = students.entry((label.student.to_lowercase(), key.clone())).or_default();
        if kind.is_dir() {
            match files_in(&path) {
                Ok(files) => student.files.extend(files),
                Err(error) => student.trouble = format!("{error:#}"),
            }
        } else if kind.is_file() {
            student.files.retain(|(name, _)| *name != label.file);
            student.files.push((label.file, path));
        } else {
            student.files.push(("a link, which is not followed".into(), PathBuf::new()));
        }
        (student.name, student.id) = (label.student, label.id);
        student.is_late |= label.is_late;
        student.entries.push(entry);
    }

    let (mut students, mut taken) = (Vec::from_iter(students.into_values()), HashSet::new());
    for student in &mut students {
        let stem = if student.id.is_empty() {
            student.name.clone()
        } else {
            format!("{}_{}", student.name, student.id)
        };
        let stem: String = stem
            .chars()
            .take(60)
            .map(|c| if c.is_control() || r#"<>:"/\|?*"#.contains(c) { '_' } else { c })
            .collect();
        let mut names =
            (1..).map(
                |copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}-{copy}.txt") },
            );
        student.feedback_name =
            names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
    }
    Ok(students)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exported_names_give_the_student_and_the_files_own_name() {
        let read = |name| {
            moodle(name)
                .or_else(|| canvas(name))
                .map(|label| (label.student, label.id, label.is_late, label.file))
        };
        for (name, student, id, is_late, file) in [
            ("ann_101_9001_my_list.c", "ann", "101", false, "my_list.c"),
            ("o_neil_LATE_102_9002_dll-1.h", "o_neil", "102", true, "dll.h"),
            ("bo_103_9003_12_34_lab-2030.c", "bo", "103", false, "12_34_lab-2030.c"),
            ("Zoë Ñ_7_assignsubmission_file_", "Zoë Ñ", "7", false, ""),
            ("Li Na_8_assignsubmission_file", "Li Na", "8", false, ""),
        ] {
            assert_eq!(read(name), Some((student.into(), id.into(), is_late, file.into())));
        }
        assert_eq!((read("ann.c"), read("lab_1_2_ann.c")), (None, None));
    }
}
