//! Marks one student.

use std::collections::HashMap;

use anyhow::anyhow;
use checker::batch::{Assessment, Batch, Scheme, SkillResult, Status};
use checker::{Rubric, Skill};

use crate::class::download::Download;
use crate::class::roster::Student;

/// How the cause starts if our own trouble prevented a mark.
pub const NOT_MARKED: &str = "not marked: ";

pub const STATUSES: [Status; 5] =
    [Status::Passed, Status::Failed, Status::DoesNotCompile, Status::NoProgram, Status::NotChecked];

pub fn word(status: Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::DoesNotCompile => "does not compile",
        Status::NoProgram => "no program",
        Status::NotChecked => "not marked",
    }
}

pub fn result_in(results: &HashMap<Skill, SkillResult>, skill: Skill) -> SkillResult {
    results.get(&skill).copied().unwrap_or(SkillResult::NotChecked)
}

pub struct Mark {
    pub found: Assessment,
    /// Of the source files. It is empty if they could not be read.
    pub fingerprint: String,
}

impl Mark {
    /// From 0 to 1, unless it was not marked.
    pub fn fraction(&self, scheme: &Scheme) -> Option<f64> {
        let fraction = scheme.fraction(|skill| result_in(&self.found.results, skill));
        (self.found.status != Status::NotChecked).then_some(fraction)
    }
}

pub fn mark<R: Rubric>(
    batch: &Batch<R>,
    student: &Student,
    download: &Download,
    scheme: &Scheme,
) -> Mark {
    let mut mark = assess(batch, student, download);
    let is_zero = mark.fraction(scheme).is_some_and(|it| scheme.mark(it) == 0.0);
    let found = &mut mark.found;
    match found.status {
        Status::NotChecked => {
            found.causes[0].insert_str(0, NOT_MARKED);
            found.doubts.push("it could not be marked".into());
        }
        Status::NoProgram => found.doubts.push("no program was found".into()),
        _ if is_zero && found.doubts.is_empty() => found.doubts.push("a mark of 0".into()),
        _ => {}
    }
    mark
}

fn assess<R: Rubric>(batch: &Batch<R>, student: &Student, download: &Download) -> Mark {
    let opened = match student.open(download) {
        Ok(opened) => opened,
        Err(error) => {
            return Mark { found: batch.of_error(&error, &[]), fingerprint: String::new() };
        }
    };
    let mut found = batch.assess(&opened.names, &opened.sources);
    match opened.trouble {
        Some(trouble) if found.status == Status::Passed => found.doubts.push(trouble),
        // The real program may be in the archive that we could not open.
        Some(trouble) => found = batch.of_error(&anyhow!(trouble), &opened.sources),
        None => {}
    }
    Mark { found, fingerprint: opened.fingerprint.to_string() }
}
