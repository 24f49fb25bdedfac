//! The students of a download, and their rows in the course site's gradebook.

use anyhow::{Result, bail};

use super::args::GradeArgs;
use super::download::Download;
use super::gradebook::Gradebook;
use super::names::{letters_of, same_name};
use super::roster::{Student, roster};
use crate::check::report::scheme::Scheme;
use crate::output::message::{printable, quote};

pub struct Class {
    pub download: Download,
    /// Everyone who handed something in.
    pub students: Vec<Student>,
    /// The indices of those whom this run is about: all of them, or the one of `--only`.
    pub chosen: Vec<usize>,
    pub book: Option<Gradebook>,
}

impl Class {
    /// Finds the students, and raises whatever can be known before anything is run or written.
    pub fn prepare(args: &GradeArgs, scheme: &Scheme) -> Result<Self> {
        let read = |path| Gradebook::read(path, args.assignment.as_deref(), scheme.chosen);
        let book = args.gradebook.as_deref().map(read).transpose()?;
        let download = Download::open(&args.folder, &args.own_entries()?)?;
        let students = roster(&download, &args.folder, args.layout)?;
        let mut class = Self { download, chosen: (0..students.len()).collect(), students, book };
        if let Some(wanted) = &args.only {
            class.chosen = vec![class.find(wanted)?];
        }
        args.prepare_outputs(class.chosen.iter().map(|&index| &class.students[index]))?;
        Ok(class)
    }

    /// The full mark on the course site, if the marks are going there.
    pub fn maximum(&self) -> Option<f64> {
        self.book.as_ref().map(|book| book.maximum)
    }

    /// The one student whom a name or an id stands for.
    fn find(&self, wanted: &str) -> Result<usize> {
        let is_exactly = |student: &Student| {
            same_name(&student.name, wanted)
                || (!wanted.is_empty() && student.who.id() == wanted)
                || student.entries.iter().any(|entry| same_name(entry, wanted))
        };
        // Canvas's gradebook has `Lee, Ann` where its download has `leeann`.
        let letters = letters_of(wanted);
        let is_spelled = |student: &Student| {
            let in_book =
                self.book.as_ref().and_then(|book| Some(book.name(book.row_of(student)?)));
            let mut names = in_book.iter().chain([&student.name]);
            !letters.is_empty() && names.any(|name| letters_of(name) == letters)
        };
        let all = |fits: &dyn Fn(&Student) -> bool| -> Vec<usize> {
            (0..self.students.len()).filter(|&index| fits(&self.students[index])).collect()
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
                    let student = &self.students[index];
                    format!("{} in {}", student.title(), printable(&student.entries[0]))
                };
                let each = found.iter().map(describe).collect::<Vec<_>>().join(", or ");
                bail!("--only: {} could be {each}; give the id or the file's name", quote(wanted))
            }
        }
    }
}
