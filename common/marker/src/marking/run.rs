//! Marks many students at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Error, Result};
use checker::batch::Assessment;
use common::pool::share;
use common::printable;

use super::mark::word;
use crate::class::roster::Student;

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
    pub mark: Assessment,
}

/// Marks the `chosen` students, `jobs` at a time, until `mark` gives an error. It is given their indices.
pub fn mark_each(
    students: &[Student],
    chosen: &[usize],
    jobs: usize,
    progress: fn(String),
    mark: impl Fn(usize) -> Result<Assessment> + Sync,
) -> Run {
    let count = chosen.len();
    let done = AtomicUsize::new(0);
    let job = |_: &mut (), place: usize| {
        let student = chosen[place];
        let mark = mark(student)?;
        let number = done.fetch_add(1, Relaxed) + 1;
        let name = printable(&students[student].name);
        progress(format!("[{number}/{count}] {name}: {}", word(mark.status)));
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
