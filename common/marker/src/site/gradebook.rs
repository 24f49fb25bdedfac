//! Reads Canvas's gradebook or Moodle's grading worksheet, and finds each student's row in it.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use common::{printable, quote, shown_path};

use super::columns::Columns;
use super::moodle::participant;
use super::{canvas, moodle};
use crate::cells::numbers::{decimals, is_number, is_shown_as, plain_id};
use crate::cells::spelling::letters_of;
use crate::cells::table::{Record, Table, escape_formula, read_text};
use crate::class::names::Who;
use crate::class::roster::Student;

#[derive(Clone, Copy, PartialEq)]
pub enum CourseSite {
    Canvas,
    Moodle,
}

pub struct Gradebook {
    pub site: CourseSite,
    pub maximum: f64,
    /// Its rows are only the students'.
    table: Table,
    columns: Columns,
    /// The site rounds its marks to this many.
    decimals: usize,
    /// The rows with each of the site's numbers for a student.
    by_number: HashMap<String, Vec<usize>>,
}

/// A mark on the site's scale, and the row that it is for.
#[derive(Clone, Copy)]
pub struct Entered {
    pub row: usize,
    pub mark: f64,
}

impl Gradebook {
    /// `out_of` stands in for a maximum that the export lacks.
    pub fn read(
        path: &Path,
        assignment: Option<&str>,
        out_of: Option<f64>,
        remark: fn(String),
    ) -> Result<Self> {
        let name = shown_path(path);
        let is_export = |table: &Table| canvas::is_gradebook(table) || moodle::is_worksheet(table);
        let mut table = Table::parse(&read_text(path)?, is_export).with_context(|| {
            format!(
                "{name} is neither Canvas's gradebook, with Student, ID and Section, nor Moodle's \
                 grading worksheet"
            )
        })?;
        let site =
            if canvas::is_gradebook(&table) { CourseSite::Canvas } else { CourseSite::Moodle };
        let columns = match site {
            CourseSite::Canvas => canvas::columns(&table, assignment),
            CourseSite::Moodle => moodle::columns(&table, assignment),
        };
        let columns = columns.with_context(|| name.clone())?;
        let no_maximum =
            format!("{name} gives no maximum for {}", quote(table.header.cell(columns.grade)));
        // In another language than English, a worksheet on a scale shows only that it has no maximum.
        let on_a_scale = match site {
            CourseSite::Canvas => String::new(),
            CourseSite::Moodle => format!(". {}", moodle::MAY_BE_ON_A_SCALE),
        };
        let maximum = match (columns.maximum.filter(|&maximum| maximum > 0.0), out_of) {
            (Some(maximum), _) => maximum,
            (None, Some(out_of)) => {
                remark(format!("warning: {no_maximum}, so we take it to be {out_of}{on_a_scale}"));
                out_of
            }
            (None, None) => bail!(
                "{no_maximum}. If it is 100, add --out-of 100. If not, export it again, or mark the \
                 class with --out-of N{on_a_scale}"
            ),
        };
        table.rows.retain(|row| {
            let id = row.cell(columns.id);
            is_number(plain_id(id)) || participant(id).is_some()
        });
        let mut by_number = HashMap::<String, Vec<usize>>::new();
        for (index, row) in table.rows.iter().enumerate() {
            let id = row.cell(columns.id);
            let number = participant(id).map_or(id, |(_, number)| number);
            by_number.entry(plain_id(number).into()).or_default().push(index);
        }
        // A spreadsheet drops the zeros at the end of a number, so we go by the longest.
        let shown = table.rows.iter().map(|row| decimals(row.cell(columns.grade))).max();
        let decimals = match site {
            CourseSite::Canvas => canvas::DECIMALS,
            CourseSite::Moodle => shown.unwrap_or(0),
        };
        Ok(Self { site, maximum, table, columns, decimals, by_number })
    }

    /// The row that is surely this student's.
    pub fn row_of(&self, student: &Student) -> Option<usize> {
        let numbered = self.by_number.get(plain_id(student.who.id()))?;
        let mut rows = numbered.iter().copied().filter(|&row| self.is_row_of(student, row));
        rows.next().filter(|_| rows.next().is_none())
    }

    fn is_row_of(&self, student: &Student, row: usize) -> bool {
        let cell = self.table.rows[row].cell(self.columns.id);
        match (self.site, &student.who, participant(cell)) {
            (CourseSite::Canvas, Who::Canvas(id), _) => plain_id(cell) == plain_id(id),
            // A group's number looks like a participant's, so the name must agree as well. Under
            // blind marking, the name is the word "Participant".
            (CourseSite::Moodle, Who::Moodle(id), Some((word, number))) => {
                number == id && (goes_by(student, &self.name(row)) || goes_by(student, word))
            }
            _ => false,
        }
    }

    pub fn len(&self) -> usize {
        self.table.rows.len()
    }

    pub fn name(&self, row: usize) -> String {
        let row = &self.table.rows[row];
        let parts: Vec<&str> = self.columns.names.iter().map(|&column| row.cell(column)).collect();
        parts.join(", ")
    }

    pub fn title(&self, row: usize) -> String {
        printable(&format!("{} ({})", self.name(row), self.id(&self.table.rows[row])))
    }

    fn id<'a>(&self, row: &'a Record) -> &'a str {
        plain_id(row.cell(self.columns.id))
    }

    /// What the site had for this row when it was exported.
    fn grade(&self, row: usize) -> &str {
        self.table.rows[row].cell(self.columns.grade)
    }

    /// The same, or `None` if the site had no mark.
    pub fn mark(&self, row: usize) -> Option<&str> {
        Some(self.grade(row)).filter(|cell| !["", "-"].contains(cell))
    }

    /// The site's mark for this row, unless it has none or shows ours, to as many decimals as it has.
    pub fn other_mark(&self, ours: Entered) -> Option<&str> {
        self.mark(ours.row).filter(|theirs| !is_shown_as(ours.mark, theirs, self.decimals))
    }

    /// Whether Canvas's download has another name than this row's, as it does for a group.
    pub fn is_a_group(&self, student: &Student, row: usize) -> bool {
        // Either may put the family name first.
        let sorted_letters = |name: &str| {
            let mut letters: Vec<char> = letters_of(name).chars().collect();
            letters.sort_unstable();
            letters
        };
        self.site == CourseSite::Canvas
            && sorted_letters(&student.name) != sorted_letters(&self.name(row))
    }

    /// The heading of the column of marks, in quotes.
    pub fn column(&self) -> String {
        self.table.quoted_headings(&[self.columns.grade])
    }

    /// Moodle's status of this row's work, if that says in English that it is late or a draft.
    pub fn late_or_draft(&self, row: usize) -> Option<String> {
        let status = self.table.rows[row].cell(self.table.column("Status")?);
        let is_a_sign =
            |word: &str| ["late", "draft"].iter().any(|it| it.eq_ignore_ascii_case(word));
        status.split(|it: char| !it.is_alphabetic()).any(is_a_sign).then(|| printable(status))
    }

    /// Whether an upload could give this student anything. Canvas takes feedback even for one who is anonymous.
    pub fn can_reach(&self, student: &Student) -> bool {
        self.row_of(student).is_some()
            || self.site == CourseSite::Canvas && matches!(student.who, Who::Anonymous(_))
    }

    pub fn is_in_english(&self) -> bool {
        self.table.column("Last modified (grade)").is_some()
    }

    pub fn is_excused(&self, row: usize) -> bool {
        self.site == CourseSite::Canvas && self.grade(row).eq_ignore_ascii_case("EX")
    }

    pub fn is_not_applicable(&self, row: usize) -> bool {
        self.site == CourseSite::Canvas && self.grade(row).eq_ignore_ascii_case("N/A")
    }

    /// The parts of this upload that the site is known to skip.
    pub fn skipped(&self, marks: &[Entered]) -> Vec<String> {
        let grade = self.columns.grade;
        if self.site == CourseSite::Canvas {
            return canvas::doubt(&self.table, grade).into_iter().collect();
        }
        let is_locked =
            |it: &&Entered| moodle::is_locked(&self.table, &self.table.rows[it.row], grade);
        let locked = marks.iter().filter(is_locked);
        locked.map(|it| format!("{}, whose grade is locked", self.title(it.row))).collect()
    }

    /// The header and these rows, with their marks.
    pub fn upload(&self, marks: &[Entered]) -> Vec<Vec<String>> {
        let Columns { uploaded, id, grade, .. } = &self.columns;
        let heading = |&column: &usize| escape_formula(self.table.header.cell(column));
        let mut rows = vec![uploaded.iter().map(heading).collect()];
        for entered in marks {
            let row = &self.table.rows[entered.row];
            let cell = |column: &usize| match row.cell(*column) {
                _ if column == grade => entered.mark.to_string(),
                _ if column == id => escape_formula(self.id(row)),
                "-" => "-".into(), // Moodle writes this for "never", and must get it back.
                text => escape_formula(text),
            };
            rows.push(uploaded.iter().map(cell).collect());
        }
        rows
    }
}

/// Up to Moodle 4.0, a member's name comes after their group's and a hyphen.
fn goes_by(student: &Student, name: &str) -> bool {
    let letters = letters_of(name);
    let tails = student.name.match_indices('-').map(|(at, _)| &student.name[at..]);
    !letters.is_empty() && tails.chain([&*student.name]).any(|own| letters_of(own) == letters)
}
