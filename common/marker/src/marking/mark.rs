//! Marks one student.

use std::collections::HashMap;

use anyhow::anyhow;
use checker::batch::{Assessment, Batch, Scheme, SkillResult, Status, Suite};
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

pub fn mark<R: Rubric>(
    batch: &Batch<R>,
    student: &Student,
    download: &Download,
    scheme: &Scheme,
    suite: Suite,
) -> Assessment {
    let mut found = assess(batch, student, download, suite);
    let is_zero = scheme.mark(scheme.fraction(|skill| result_in(&found.results, skill))) == 0.0;
    match found.status {
        Status::NotChecked => {
            found.causes[0].insert_str(0, NOT_MARKED);
            found.doubts.push("it could not be marked".into());
        }
        Status::NoProgram => found.doubts.push("no program was found".into()),
        _ if is_zero && found.doubts.is_empty() => found.doubts.push("a mark of 0".into()),
        _ => {}
    }
    found
}

fn assess<R: Rubric>(
    batch: &Batch<R>,
    student: &Student,
    download: &Download,
    suite: Suite,
) -> Assessment {
    let opened = match student.open(download) {
        Ok(opened) => opened,
        Err(error) => return batch.of_error(&error, &[], suite),
    };
    let mut found = batch.assess(&opened.names, &opened.sources, suite);
    match opened.trouble {
        Some(trouble) if found.status == Status::Passed => found.doubts.push(trouble),
        // The real program may be in the archive that we could not open.
        Some(trouble) => found = batch.of_error(&anyhow!(trouble), &opened.sources, suite),
        None => {}
    }
    found
}
