//! The columns of Canvas's gradebook.

use anyhow::{Result, bail, ensure};
use common::{note, printable, quote};

use super::columns::Columns;
use crate::cells::numbers::{is_number, number, whole_number};
use crate::cells::spelling::{folded, same_name};
use crate::cells::table::{Record, Table};

pub const DECIMALS: usize = 2;

/// Canvas's importer drops a column whose name holds one of these.
const TOTALS: [&str; 8] = [
    "Current Score",
    "Current Points",
    "Current Grade",
    "Final Score",
    "Final Points",
    "Final Grade",
    "Override Score",
    "Override Grade",
];

/// The columns that say who a student is.
struct People {
    names: Vec<usize>,
    id: usize,
    section: usize,
}

fn people(table: &Table) -> Option<People> {
    let names = match table.column("Student") {
        Some(column) => vec![column],
        None => vec![table.column("LastName")?, table.column("FirstName")?],
    };
    Some(People { names, id: table.column("ID")?, section: table.column("Section")? })
}

pub fn is_gradebook(table: &Table) -> bool {
    people(table).is_some()
}

/// `wanted` is what `--assignment` gave.
pub fn columns(table: &Table, wanted: Option<&str>) -> Result<Columns> {
    let Some(People { names, id, section }) = people(table) else {
        bail!("expected the columns Student, ID and Section");
    };
    let is_points = |row: &&Record| row.cell(names[0]).eq_ignore_ascii_case("Points Possible");
    let points = table.rows.iter().find(is_points);
    let grade = assignment_column(table, points, wanted)?;
    // Canvas writes at most two decimals, so three digits after a mark are thousands.
    let maximum = points.and_then(|row| whole_number(row.cell(grade)).or(number(row.cell(grade))));
    let uploaded = [&names[..], &[id, section, grade]].concat();
    Ok(Columns { names, id, grade, maximum, uploaded })
}

/// The name and the id in a heading such as `Lab 3 (123)`.
fn assignment(heading: &str) -> Option<[&str; 2]> {
    let (name, id) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
    is_number(id).then_some([name.trim(), id])
}

fn assignment_column(
    table: &Table,
    points: Option<&Record>,
    wanted: Option<&str>,
) -> Result<usize> {
    let heading = |column: usize| table.header.cell(column);
    let is_total = |column: usize| points.is_some_and(|row| row.cell(column).starts_with('('));
    let all: Vec<usize> = (0..table.header.len())
        .filter(|&column| assignment(heading(column)).is_some() && !is_total(column))
        .collect();
    ensure!(
        !all.is_empty(),
        "expected an assignment's column, such as \"Lab 3 (123)\", found none"
    );
    let Some(wanted) = wanted.map(str::trim) else {
        let names = table.quoted_headings(&all);
        ensure!(all.len() == 1, "choose one assignment with --assignment NAME, from: {names}");
        return Ok(all[0]);
    };

    let those = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        all.iter().copied().filter(|&column| fits(heading(column))).collect()
    };
    let mut chosen = those(&|heading| {
        let mut names = assignment(heading).into_iter().flatten().chain([heading]);
        names.any(|name| same_name(name, wanted))
    });
    if chosen.is_empty() {
        chosen = those(&|heading| starts_with_words(heading, wanted));
        if let [_] = chosen[..] {
            note(format_args!("Took the column {}.", table.quoted_headings(&chosen)));
        }
    }
    let wanted = quote(wanted);
    match chosen[..] {
        [column] => Ok(column),
        [] => bail!("--assignment {wanted} matches none of: {}", table.quoted_headings(&all)),
        _ => bail!(
            "--assignment {wanted} matches several, so give the whole name or the number of one: {}",
            table.quoted_headings(&chosen)
        ),
    }
}

/// `Lab 3` starts `Lab 3: Lists`, but not `Lab 30` or `Lab 3.5`.
fn starts_with_words(name: &str, words: &str) -> bool {
    let name = folded(name);
    let Some(rest) = name.strip_prefix(&folded(words)) else { return false };
    let is_in_a_number =
        rest.strip_prefix(['.', ',']).is_some_and(|it| it.starts_with(char::is_numeric));
    !words.is_empty() && !rest.starts_with(char::is_alphanumeric) && !is_in_a_number
}

/// Why Canvas would drop this column, if it would.
pub fn doubt(table: &Table, grade: usize) -> Option<String> {
    let heading = printable(table.header.cell(grade));
    let total = TOTALS.iter().find(|&total| heading.contains(total))?;
    Some(format!(
        "the column \"{heading}\", because its name holds \"{total}\". Rename the assignment, and \
         export the gradebook again"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_start_a_name() {
        for name in ["Lab 3: Lists", "LAB 3 - lists", "Lab 3. Lists"] {
            assert!(starts_with_words(name, "lab 3"), "{name}");
        }
        for name in ["Lab 30", "Lab 3b", "Lab 3.5", "Pre-Lab 3"] {
            assert!(!starts_with_words(name, "lab 3"), "{name}");
        }
    }
}
