//! What the names in a Canvas or Moodle download say.

use std::collections::HashMap;

use crate::cells::numbers::is_number;

/// The lengths of the parts of a UUID.
const UUID: [usize; 5] = [8, 4, 4, 4, 12];
/// A shorter number than this is hardly one of Canvas's ids.
pub const SHORTEST_CANVAS_ID: usize = 3;

/// Whose work an entry is.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    /// The name follows no site's convention.
    #[default]
    Unknown,
    /// Canvas's id of a user, or of one member of a group.
    Canvas(String),
    /// Canvas's stand-in for a user, which no gradebook knows.
    Anonymous(String),
    /// Moodle's number of a participant, or of a group. The name tells which.
    Moodle(String),
}

impl Who {
    pub fn id(&self) -> &str {
        match self {
            Self::Unknown => "",
            Self::Canvas(id) | Self::Anonymous(id) | Self::Moodle(id) => id,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    pub student: String,
    pub who: Who,
    pub is_late: bool,
    /// Canvas's number for the file. A text or a link has none.
    pub attachment: Option<u64>,
    /// The file's own name.
    pub file: String,
}

/// `Full Name_ID_assignsubmission_file_`. Without folders, the file's own name follows.
pub fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id) || id.is_empty());
    let (student, id) = numbered.unwrap_or((who, ""));
    let file =
        rest.split_once('_').map_or("", |(_, file)| file).trim_start_matches(['/', '_']).into();
    Some(Label { student: student.into(), who: Who::Moodle(id.into()), file, ..Label::default() })
}

/// Canvas's highest number for any of this student's files. Their names are as a sheet lists them.
pub fn last_attachment(names: &str, who: &Who) -> Option<u64> {
    let labels = names.split("; ").flat_map(readings).filter(|label| label.who == *who);
    labels.filter_map(|label| label.attachment).max()
}

/// Every way to read a name as `NAME_[LATE_]USER_ATTACHMENT_file` or `[LATE_]anon_ID_ATTACHMENT_file`,
/// or as either with `text.html` or `link.html` after the id.
fn readings(name: &str) -> Vec<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    (1..parts.len()).filter_map(|at| reading(&parts[..at], parts[at], &parts[at + 1..])).collect()
}

/// The name with this part taken for the id, if the parts before and after allow that.
fn reading(before: &[&str], id: &str, after: &[&str]) -> Option<Label> {
    let is_late = |part: &str| part.eq_ignore_ascii_case("late");
    let anonymous =
        Label { student: "anon".into(), who: Who::Anonymous(id.into()), ..Label::default() };
    let named = |name: &[&str]| Label {
        student: name.join("_"),
        who: Who::Canvas(id.into()),
        ..Label::default()
    };
    let label = match before {
        ["anon"] => anonymous,
        [first, "anon"] if is_late(first) => Label { is_late: true, ..anonymous },
        ["anon", ..] => return None,
        [first, "anon", ..] if is_late(first) => return None,
        _ if !is_number(id) => return None,
        [name @ .., last] if is_late(last) && !name.is_empty() => {
            Label { is_late: true, ..named(name) }
        }
        name => named(name),
    };
    match after {
        [page @ ("text.html" | "link.html")] => Some(Label { file: page.to_string(), ..label }),
        // In `lab_1_2_ann.c` the numbers are too short to be Canvas's.
        [number, file @ ..]
            if is_number(number) && !file.is_empty() && id.len() + number.len() > 2 =>
        {
            Some(Label { attachment: Some(number.parse().ok()?), file: file.join("_"), ..label })
        }
        _ => None,
    }
}

/// Reads all the names together, since a group's name or a file's may hold numbers too.
pub fn canvas(names: &[&str]) -> Vec<Option<Label>> {
    let all: Vec<Vec<Label>> = names.iter().map(|name| readings(name)).collect();
    let usual = usual_attachment(&all);
    let likeliest = |ways: Vec<Label>| ways.into_iter().min_by_key(|label| oddness(label, usual));
    let labels: Vec<Option<Label>> = all.into_iter().map(likeliest).collect();
    // Each file has a number of its own, so `lab_10_2_ann.c` and `lab_10_2_bob.c` are not Canvas's.
    // But each member of a group may get a copy of one file.
    let mut sharers = HashMap::<Option<u64>, Vec<&Label>>::new();
    for label in labels.iter().flatten() {
        sharers.entry(label.attachment).or_default().push(label);
    }
    let has_own_number = |label: &Label| {
        let is_its_copy = |other: &Label| other.file == label.file && other.who != label.who;
        label.attachment.is_none()
            || sharers[&label.attachment].iter().all(|&other| other == label || is_its_copy(other))
    };
    labels.iter().map(|label| label.clone().filter(has_own_number)).collect()
}

/// The middle one of the files' numbers that can be read in only one way.
fn usual_attachment(readings: &[Vec<Label>]) -> Option<u64> {
    let sure = readings.iter().filter(|ways| ways.len() == 1);
    let mut numbers: Vec<u64> = sure.filter_map(|ways| ways[0].attachment).collect();
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied()
}

/// How unlikely a reading is. One assignment's files were uploaded at about the same time, so their
/// numbers are close to the `usual` one.
fn oddness(label: &Label, usual: Option<u64>) -> u64 {
    match (label.attachment, usual) {
        (Some(number), Some(usual)) => number.abs_diff(usual),
        (None, Some(usual)) => usual / 2,
        // With nothing to go by, a short id is the last resort, and then a larger number is better.
        (Some(number), None) if label.who.id().len() < SHORTEST_CANVAS_ID => u64::MAX - number,
        (_, None) => 0,
    }
}

/// The name without what Canvas adds when a student uploads a name again: `-1`, `-2`, and in the end
/// a UUID.
pub fn without_copy_number(file: &str) -> String {
    let (stem, ending) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let parts: Vec<&str> = stem.split('-').collect();
    let is_hex = |part: &&str| part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let last_five = &parts[parts.len().saturating_sub(UUID.len())..];
    let last = parts[parts.len() - 1];
    let added = if last_five.iter().map(|part| part.len()).eq(UUID) && last_five.iter().all(is_hex)
    {
        UUID.len()
    } else {
        usize::from(last.len() <= 2 && is_number(last))
    };
    let own = parts[..parts.len() - added].join("-");
    if own.is_empty() { file.into() } else { own + ending }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn described(label: Option<Label>) -> String {
        label.map_or("-".into(), |it| {
            format!("{}|{}|{}|{}", it.student, it.who.id(), it.is_late, it.file)
        })
    }

    #[test]
    fn a_copy_is_known_by_its_first_name() {
        for name in ["my-util.h", "my-util-2.h", "my-util-1b4e28ba-2fa1-11d2-883f-0016d3cca427.h"] {
            assert_eq!(without_copy_number(name), "my-util.h");
        }
        assert_eq!(without_copy_number("-1.c"), "-1.c");
    }

    #[test]
    fn exported_names_give_the_student_and_the_files_own_name() {
        let rows = [
            ("ann_101_9001_my_list.c", "ann|101|false|my_list.c"),
            ("o_neil_LATE_102_9002_dll-1.h", "o_neil|102|true|dll-1.h"),
            ("bo_103_9003_20231234_34_lab.c", "bo|103|false|20231234_34_lab.c"),
            ("team_1_104_9004_x.c", "team_1|104|false|x.c"),
            ("team_2_105_text.html", "team_2|105|false|text.html"),
            ("cy_LATE_106_link.html", "cy|106|true|link.html"),
            ("anon_aB3x9_9005_x.c", "anon|aB3x9|false|x.c"),
            ("LATE_anon_12345_9006_7_x.c", "anon|12345|true|7_x.c"),
            ("di_107_9007_ours.c", "di|107|false|ours.c"),
            ("ed_108_9007_ours.c", "ed|108|false|ours.c"),
            ("lab_10_2_ann.c", "-"),
            ("lab_10_2_bob.c", "-"),
            ("lab_1_2_ann.c", "-"),
            ("ann.c", "-"),
        ];
        let read = canvas(&rows.map(|row| row.0)).into_iter().map(described);
        assert_eq!(read.collect::<Vec<_>>(), rows.map(|row| row.1));
        assert_eq!(described(canvas(&["team_1_104_9004_x.c"]).remove(0)), "team_1|104|false|x.c");
        for (name, expected) in [
            ("Zoë Ñ_7_assignsubmission_file_", "Zoë Ñ|7|false|"),
            ("Li Na_8_assignsubmission_file", "Li Na|8|false|"),
            ("Li Na_8_assignsubmission_file_my_list.c", "Li Na|8|false|my_list.c"),
            ("Default_group_assignsubmission_file", "Default_group||false|"),
        ] {
            assert_eq!(described(moodle(name)), expected);
        }
    }
}
