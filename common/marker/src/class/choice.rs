//! Finds the students whom `--only` names.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use common::{printable, quote, shell_word};

use super::roster::Student;
use crate::cells::spelling::{letters_of, same_name};

/// The indices of those who are `wanted`, in order, or of everyone if nobody is.
pub fn chosen(
    students: &[Student],
    wanted: &[String],
    other_name: impl Fn(&Student) -> Option<String>,
) -> Result<Vec<usize>> {
    let named = wanted.iter().map(|name| find(students, name, &other_name));
    let named: BTreeSet<usize> = named.collect::<Result<_>>()?;
    Ok((0..students.len()).filter(|index| named.is_empty() || named.contains(index)).collect())
}

/// Flags to paste, which name just these students.
pub fn only_flags(
    students: &[Student],
    named: impl Iterator<Item = usize>,
    needs_force: bool,
) -> String {
    let flag = |index: usize| {
        let student = &students[index];
        let names = [student.who.id(), &student.name, &student.entries[0]].map(printable);
        let is_theirs_alone = |name: &&String| find(students, name, |_| None).ok() == Some(index);
        let name = names.iter().find(is_theirs_alone).unwrap_or(&names[1]);
        let separator = if name.starts_with('-') { '=' } else { ' ' };
        format!("--only{separator}{}", shell_word(name))
    };
    let force = needs_force.then(|| "--force".to_string());
    force.into_iter().chain(named.map(flag)).collect::<Vec<_>>().join(" ")
}

/// The index of the one student whom a name or an id stands for. Canvas's gradebook has `Lee, Ann` where
/// its download has `leeann`, so a student may have an `other_name`.
fn find(
    students: &[Student],
    wanted: &str,
    other_name: impl Fn(&Student) -> Option<String>,
) -> Result<usize> {
    let is_exactly = |student: &Student| {
        same_name(&student.name, wanted)
            || (!wanted.is_empty() && student.who.id() == wanted)
            || student.entries.iter().any(|entry| same_name(entry, wanted))
    };
    let letters = letters_of(wanted);
    let is_spelled = |student: &Student| {
        let mut names = other_name(student).into_iter().chain([student.name.clone()]);
        !letters.is_empty() && names.any(|name| letters_of(&name) == letters)
    };
    let all = |fits: &dyn Fn(&Student) -> bool| -> Vec<usize> {
        (0..students.len()).filter(|&index| fits(&students[index])).collect()
    };
    let mut found = all(&is_exactly);
    if found.is_empty() {
        found = all(&is_spelled);
    }
    match found[..] {
        [] => bail!("--only: no student has the name or id {}", quote(wanted)),
        [one] => Ok(one),
        _ => {
            let describe = |&index: &usize| {
                let student = &students[index];
                format!("{} in {}", student.title(), printable(&student.entries[0]))
            };
            let each = found.iter().map(describe).collect::<Vec<_>>().join(", or ");
            bail!("--only: {} could be {each}; give the id or the file's name", quote(wanted))
        }
    }
}
