//! The columns of Canvas's gradebook.

use anyhow::{Result, bail};

use super::columns::Columns;
use crate::check::grade::cells::numbers::{is_number, number, whole_number};
use crate::check::grade::cells::spelling::same_name;
use crate::check::grade::cells::table::{Row, Table};
use crate::output::message::printable;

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
    let is_points = |row: &&Row| row.cell(names[0]).eq_ignore_ascii_case("Points Possible");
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

fn assignment_column(table: &Table, points: Option<&Row>, wanted: Option<&str>) -> Result<usize> {
    let heading = |column: usize| table.header.cell(column);
    let is_total = |column: usize| points.is_some_and(|row| row.cell(column).starts_with('('));
    let all: Vec<usize> = (0..table.header.len())
        .filter(|&column| assignment(heading(column)).is_some() && !is_total(column))
        .collect();
    let is_wanted = |column: usize| {
        let mut names = assignment(heading(column)).into_iter().flatten().chain([heading(column)]);
        wanted.is_none_or(|wanted| names.any(|name| same_name(name, wanted.trim())))
    };
    let chosen: Vec<usize> = all.iter().copied().filter(|&column| is_wanted(column)).collect();
    match chosen[..] {
        [column] => Ok(column),
        _ if all.is_empty() => {
            bail!("expected an assignment's column, such as \"Lab 3 (123)\", found none")
        }
        _ => {
            let names = table.quoted_headings(&all);
            bail!("choose one assignment with --assignment NAME, from: {names}")
        }
    }
}

/// What Canvas is known to do with this column, instead of taking its marks.
pub fn doubts(table: &Table, grade: usize) -> Vec<String> {
    let heading = printable(table.header.cell(grade));
    let mut doubts = Vec::new();
    if let Some(total) = TOTALS.iter().find(|&total| heading.contains(total)) {
        doubts.push(format!(
            "the column \"{heading}\", because its name holds \"{total}\". Rename the assignment, \
             and export the gradebook again"
        ));
    }
    let is_pass_or_fail = |row: &Row| {
        ["complete", "incomplete"].iter().any(|word| row.cell(grade).eq_ignore_ascii_case(word))
    };
    if table.rows.iter().any(is_pass_or_fail) {
        doubts.push(format!(
            "partial marks for \"{heading}\", which is graded as complete or incomplete. Grade it \
             in points"
        ));
    }
    doubts
}
