//! A course in a temporary folder, and what its instructor and students can do.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use checker::Skill;
use checker::batch::{Assessment, SkillResult, Status};
use clap::Parser;
use tempfile::TempDir;
use zip::ZipArchive;

use crate::GradeArgs;
use crate::class::opened::Opened;
use crate::flow::Grading;
use crate::marking::run::mark_each;

/// The last of them has handed in nothing at first.
pub const NAMES: [&str; 4] = ["ann", "bo", "cy", "dee"];
pub const MAXIMUM: f64 = 100.0;
const SKILLS: &[Skill] = &[Skill("one"), Skill("two"), Skill("three")];

/// A row, by its headings.
pub type Cells = BTreeMap<String, String>;

/// What happens while the programs run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    None,
    CannotMark(usize),
    NoCompiler,
    CtrlCAt(usize),
    CommentMeanwhile(usize),
}

#[derive(Parser)]
struct Cli {
    #[command(flatten)]
    args: GradeArgs,
}

pub struct Course {
    folder: TempDir,
    /// For each student: the files that they have handed in, which of those the download has, and which
    /// their row has been for, in order. Versions are counted from 1.
    handed_in: [Vec<String>; NAMES.len()],
    versions: [usize; NAMES.len()],
    marked_versions: [Vec<usize>; NAMES.len()],
    /// Each student's mark on the course site.
    pub site: [Option<f64>; NAMES.len()],
}

impl Course {
    pub fn marked_once() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (handed_in, marked_versions) = Default::default();
        let mut course =
            Self { folder, handed_in, versions: [0; 4], marked_versions, site: [None; 4] };
        fs::create_dir(course.path("class")).unwrap();
        course.export();
        (0..3).for_each(|student| course.hand_in(student, student + 1));
        course.mark("--feedback out", Trouble::None).unwrap();
        course.rewrite(|table| table.iter_mut().for_each(|row| row.push("mine".into())));
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn export(&self) {
        let mut book = format!("Student,ID,Section,Lab (5)\nPoints Possible,,,{MAXIMUM}\n");
        for (student, name) in NAMES.iter().enumerate() {
            let mark = self.site[student].map_or(String::new(), |mark| format!("{mark:.2}"));
            book += &format!("{name},10{student},A,{mark}\n");
        }
        fs::write(self.path("book.csv"), book).unwrap();
    }

    pub fn set_on_site(&mut self, student: usize, mark: Option<f64>) {
        self.site[student] = mark;
        self.export();
    }

    /// The file keeps its name. It holds the number of skills that it passes.
    pub fn hand_in(&mut self, student: usize, skills_passed: usize) {
        let version = self.handed_in[student].len() + 1;
        self.handed_in[student].push(format!("{skills_passed} {version}"));
        self.download(student, version);
    }

    fn download(&mut self, student: usize, version: usize) {
        self.versions[student] = version;
        let name = format!("class/{}_10{student}_900{student}_a.c", NAMES[student]);
        fs::write(self.path(&name), &self.handed_in[student][version - 1]).unwrap();
    }

    /// Goes back to the first work of theirs that was marked.
    pub fn use_an_older_download(&mut self, student: usize) {
        if let Some(&first) = self.marked_versions[student].first() {
            self.download(student, first);
        }
    }

    /// The version that the student's row is for, or 0.
    pub fn marked_version(&self, student: usize) -> usize {
        self.marked_versions[student].last().copied().unwrap_or(0)
    }

    /// Whether a page has the report on the work that the student's row is for.
    pub fn is_its_report(&self, student: usize, page: &str) -> bool {
        page.ends_with(&format!(" {}\"\n", self.marked_version(student)))
    }

    pub fn has_handed_in(&self, student: usize) -> bool {
        self.versions[student] > 0
    }

    pub fn is_outdated(&self, student: usize) -> bool {
        self.versions[student] != self.marked_version(student)
    }

    fn args(&self, sheet_flag: &str, flags: &str) -> GradeArgs {
        let mut words = vec!["grade".into(), self.path("class")];
        let files = [(sheet_flag, "marks.csv"), ("--gradebook", "book.csv"), ("--upload", "up")];
        for (flag, name) in files {
            words.extend([flag.into(), self.path(name)]);
        }
        let word = |word: &str| if word == "out" { self.path(word) } else { word.into() };
        words.extend(flags.split_whitespace().chain(["--force"]).map(word));
        Cli::parse_from(words).args
    }

    pub fn mark(&mut self, flags: &str, trouble: Trouble) -> Result<String> {
        let args = self.args("--csv", flags);
        let grading = Grading::prepare(&args, SKILLS, drop)?;
        let number = |name: &str| NAMES.iter().position(|&it| it == name).unwrap();
        let run = mark_each(&grading.students, &grading.chosen, 1, drop, |index| {
            let student = &grading.students[index];
            let number = number(&student.name);
            ensure!(trouble != Trouble::CtrlCAt(number), "interrupted");
            let can_mark = ![Trouble::NoCompiler, Trouble::CannotMark(number)].contains(&trouble);
            Ok(pretended_mark(&student.open(&grading.download)?, can_mark))
        });
        if let Trouble::CommentMeanwhile(student) = trouble {
            self.edit(NAMES[student], "comment", "Typed meanwhile");
        }
        let said = grading.record(&run);

        let rows = self.rows();
        for it in run.marked.iter().filter(|_| said.is_ok()) {
            let name = &grading.students[it.student].name;
            if rows[name]["fingerprint"] == grading.students[it.student].fingerprint {
                let student = number(name);
                let has_moved_on = self.is_outdated(student)
                    && self.marked_versions[student].contains(&self.versions[student]);
                assert!(!has_moved_on || flags.contains("--only"), "older work was entered");
                self.marked_versions[student].push(self.versions[student]);
            }
        }
        said
    }

    pub fn take_marks(&self, flags: &str) -> Result<String> {
        fs::remove_dir_all(self.path("up")).ok();
        Grading::prepare(&self.args("--from", flags), SKILLS, drop)?.take_marks()
    }

    fn table(&self) -> Vec<Vec<String>> {
        let mut builder = csv::ReaderBuilder::new();
        let mut reader = builder.has_headers(false).from_path(self.path("marks.csv")).unwrap();
        reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
    }

    /// Saves the sheet as a spreadsheet would, after a change.
    fn rewrite(&self, change: impl FnOnce(&mut Vec<Vec<String>>)) {
        let mut table = self.table();
        change(&mut table);
        table[1..].reverse();
        let mut writer = csv::Writer::from_path(self.path("marks.csv")).unwrap();
        table.iter().for_each(|row| writer.write_record(row).unwrap());
    }

    pub fn edit(&self, name: &str, heading: &str, text: &str) {
        self.rewrite(|table| {
            let column = table[0].iter().position(|it| it == heading).unwrap();
            table.iter_mut().filter(|row| row[0] == name).for_each(|row| row[column] = text.into());
        });
    }

    pub fn add_row(&self, name: &str) {
        self.rewrite(|table| {
            table.retain(|row| row[0] != name);
            table.push(vec![String::new(); table[0].len()]);
            table.last_mut().unwrap()[0] = name.into();
        });
        self.edit(name, "score", "7");
    }

    /// The sheet's rows, by the student's name.
    pub fn rows(&self) -> BTreeMap<String, Cells> {
        let table = self.table();
        let cells = |row: &Vec<String>| table[0].iter().cloned().zip(row.clone()).collect();
        table[1..].iter().map(|row| (row[0].clone(), cells(row))).collect()
    }

    pub fn pages(&self) -> BTreeMap<String, String> {
        let page = |(student, name): (usize, &str)| {
            let text = fs::read_to_string(self.path(&format!("out/{name}_10{student}.txt")));
            Some((name.into(), text.ok()?))
        };
        NAMES.into_iter().enumerate().filter_map(page).collect()
    }

    /// Each uploaded mark and page.
    pub fn upload(&self) -> BTreeMap<String, (f64, String)> {
        let mut upload = BTreeMap::new();
        let Ok(archive) = File::open(self.path("up/feedback.zip")) else { return upload };
        let mut zip = ZipArchive::new(archive).unwrap();
        for row in csv::Reader::from_path(self.path("up/grades.csv")).unwrap().records().flatten() {
            let entry = format!("{}_{}_900{}_feedback.txt", &row[0], &row[1], &row[1][2..]);
            let page = read_to_string(zip.by_name(&entry).unwrap()).unwrap();
            upload.insert(row[0].into(), (row[3].parse().unwrap(), page));
        }
        upload
    }
}

fn pretended_mark(opened: &Opened, can_mark: bool) -> Assessment {
    let text = opened.sources[0].text();
    let passed: usize = text[..1].parse().unwrap();
    let mut found =
        Assessment { report: format!("\nThe report; -on \"{text}\"\n"), ..Default::default() };
    found.doubts.extend((passed == 0).then(|| "a mark of 0".into()));
    if can_mark {
        found.status = if passed == SKILLS.len() { Status::Passed } else { Status::Failed };
        for (place, &skill) in SKILLS.iter().enumerate() {
            let result = if place < passed { SkillResult::Passed } else { SkillResult::Failed };
            found.results.insert(skill, result);
        }
    }
    found
}
