//! Marks many students at a time.

use std::env;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Error, Result};

use super::mark::Mark;
use crate::check::build::Builder;
use crate::check::gather::sources::SourceFile;
use crate::check::grade::class::download::Download;
use crate::check::grade::class::roster::Student;
use crate::check::process::confine::{SYSTEM, gaps};
use crate::output::message::printable;
use crate::output::stream::note;
use crate::pool::share;

/// What came of running some students' programs.
#[derive(Default)]
pub struct Run {
    pub marked: Vec<Marked>,
    /// Why the others were not reached, as after Ctrl-C.
    pub interruption: Option<Error>,
}

pub struct Marked {
    /// Their index in the class.
    pub student: usize,
    pub mark: Mark,
}

/// Marks the `chosen` students, `jobs` at a time, until `mark` gives an error.
pub fn mark_each(
    students: &[Student],
    chosen: &[usize],
    jobs: usize,
    mark: impl Fn(&Student) -> Result<Mark> + Sync,
) -> Run {
    let count = chosen.len();
    let done = AtomicUsize::new(0);
    let job = |_: &mut (), place: usize| {
        let student = chosen[place];
        let mark = mark(&students[student])?;
        let number = done.fetch_add(1, Relaxed) + 1;
        let name = printable(&students[student].name);
        note(format_args!("[{number}/{count}] {name}: {}", mark.status.word()));
        Ok(Marked { student, mark })
    };
    let mut run = Run::default();
    for result in share(&mut vec![(); jobs], count, job, Result::is_err) {
        match result {
            Ok(marked) => run.marked.push(marked),
            Err(error) => run.interruption = Some(error),
        }
    }
    run
}

/// Why memory errors cannot be looked for in these students' C or C++, if they cannot.
pub fn why_blind<'a>(
    students: impl Iterator<Item = &'a Student>,
    download: &Download,
    builder: &Builder,
) -> Option<String> {
    let (mut has_c, mut has_cpp) = (false, false);
    for opened in students.filter_map(|student| student.open(download).ok()) {
        has_c |= opened.sources.iter().any(SourceFile::is_c);
        has_cpp |= opened.sources.iter().any(SourceFile::is_cpp);
    }
    let in_c = has_c.then(|| builder.why_blind(false)).flatten();
    in_c.or_else(|| has_cpp.then(|| builder.why_blind(true)).flatten())
}

/// Says what this system cannot keep a submission from doing.
pub fn warn_of_gaps(submissions: &Path) {
    let mut gaps = gaps();
    let is_open = |path: &Path| {
        path.canonicalize().is_ok_and(|path| SYSTEM.iter().any(|open| path.starts_with(open)))
    };
    if gaps.is_empty() && (is_open(submissions) || is_open(&env::temp_dir())) {
        gaps.push("reading other submissions, which lie among the system's software");
    }
    if !gaps.is_empty() {
        let gaps = gaps.join(", or ");
        note(format_args!(
            "warning: here, nothing keeps a submission from {gaps}. Press Ctrl-C unless you trust \
             them all"
        ));
    }
}
