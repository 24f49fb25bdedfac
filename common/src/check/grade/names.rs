//! What the names in a Canvas or Moodle download say.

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

pub fn is_number(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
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

/// Every way to read a name as `NAME_[LATE_]USER_ATTACHMENT_file` or `[LATE_]anon_ID_ATTACHMENT_file`,
/// or as either with `text.html` or `link.html` after the id.
fn readings(name: &str) -> Vec<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_late = |at: usize| parts[at].eq_ignore_ascii_case("late");
    let anonymous = usize::from(is_late(0));
    let is_anonymous = parts.get(anonymous) == Some(&"anon");
    let reading = |at: usize| {
        let (student, who, is_late) = if is_anonymous {
            (at == anonymous + 1)
                .then(|| ("anon".into(), Who::Anonymous(parts[at].into()), is_late(0)))?
        } else {
            let is_late = at > 1 && is_late(at - 1);
            let student = parts[..at - usize::from(is_late)].join("_");
            is_number(parts[at]).then(|| (student, Who::Canvas(parts[at].into()), is_late))?
        };
        let (attachment, file) = match parts[at + 1..] {
            [entry @ ("text.html" | "link.html")] => (None, entry.into()),
            // In `lab_1_2_ann.c` the numbers are too short to be Canvas's.
            [number, _, ..] if is_number(number) && parts[at].len() + number.len() > 2 => {
                (Some(number.parse().ok()?), parts[at + 2..].join("_"))
            }
            _ => return None,
        };
        Some(Label { student, who, is_late, attachment, file })
    };
    (1..parts.len()).filter_map(reading).collect()
}

/// Reads all the names together, since a group's name or a file's may hold numbers too.
pub fn canvas(names: &[&str]) -> Vec<Option<Label>> {
    let all = Vec::from_iter(names.iter().map(|name| readings(name)));
    // One assignment's files were uploaded at about the same time, so their numbers are close.
    let mut sure = Vec::from_iter(
        all.iter().filter(|ways| ways.len() == 1).flat_map(|ways| ways[0].attachment),
    );
    sure.sort_unstable();
    let usual = sure.get(sure.len() / 2);
    let oddness = |label: &Label| match (label.attachment, usual) {
        (Some(number), Some(&usual)) => number.abs_diff(usual),
        (None, Some(&usual)) => usual / 2,
        (Some(number), None) if label.who.id().len() < 3 => u64::MAX - number,
        _ => 0,
    };
    let labels = Vec::from_iter(all.into_iter().map(|ways| ways.into_iter().min_by_key(oddness)));
    // Each file has a number of its own, so `lab_10_2_ann.c` and `lab_10_2_bob.c` are not Canvas's.
    let sharing =
        |number| labels.iter().flatten().filter(|label| label.attachment == Some(number)).count();
    labels
        .iter()
        .map(|label| {
            label.clone().filter(|it| it.attachment.is_none_or(|number| sharing(number) == 1))
        })
        .collect()
}

/// The name without the `-1` that Canvas adds when a student uploads a name for the second time.
pub fn without_copy_number(file: &str) -> String {
    let (stem, ending) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let copy = stem
        .rsplit_once('-')
        .filter(|(own, copy)| !own.is_empty() && copy.len() <= 2 && is_number(copy));
    format!("{}{ending}", copy.map_or(stem, |(own, _)| own))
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
            ("lab_10_2_ann.c", "-"),
            ("lab_10_2_bob.c", "-"),
            ("lab_1_2_ann.c", "-"),
            ("ann.c", "-"),
        ];
        let read = canvas(&rows.map(|row| row.0)).into_iter().map(described);
        assert_eq!(Vec::from_iter(read), rows.map(|row| row.1));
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
