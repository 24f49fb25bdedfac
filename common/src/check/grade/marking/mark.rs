//! Marks one student.

use anyhow::{Error, Result, bail};

use super::review;
use crate::check::commands::assess::Assessor;
use crate::check::explain::verdict::{Failure, Leaks, Skill, Verdict};
use crate::check::gather::files::ensure_some_source;
use crate::check::gather::sources::{SourceFile, Unbuildable};
use crate::check::grade::class::download::Download;
use crate::check::grade::class::opened::Opened;
use crate::check::grade::class::roster::Student;
use crate::check::judge::rubric::Rubric;
use crate::check::report::failure::fault;
use crate::check::report::scheme::Scheme;
use crate::check::report::text::{Shown, compilers_words, findings, leaks};
use crate::output::message::shell_word;

/// How the cause starts if our own trouble prevented a mark.
pub const NOT_MARKED: &str = "not marked: ";

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed,
    Failed,
    DoesNotCompile,
    NoProgram,
    /// Something on our side, such as a missing compiler, prevented a mark.
    NotMarked,
}

impl Status {
    pub const ALL: [Self; 5] =
        [Self::Passed, Self::Failed, Self::DoesNotCompile, Self::NoProgram, Self::NotMarked];

    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::DoesNotCompile => "does not compile",
            Self::NoProgram => "no program",
            Self::NotMarked => "not marked",
        }
    }
}

/// What is kept of a verdict.
pub struct Mark {
    pub status: Status,
    /// Of the source files. It is empty if they could not be read.
    pub fingerprint: String,
    pub skills: Vec<Skill>,
    pub leaks: Leaks,
    pub causes: Vec<String>,
    pub reviews: Vec<String>,
    /// What follows the skills in the feedback: the findings, and the command that repeats them.
    pub report: String,
}

impl Mark {
    /// From 0 to 1, unless it was not marked.
    pub fn fraction(&self, scheme: &Scheme) -> Option<f64> {
        let has_passed = self.status == Status::Passed;
        (self.status != Status::NotMarked).then(|| scheme.fraction_of(&self.skills, has_passed))
    }
}

pub fn mark<R: Rubric>(assessor: &Assessor<R>, student: &Student, download: &Download) -> Mark {
    let mut mark = assess(assessor, student, download);
    let is_zero = mark.fraction(assessor.scheme).is_some_and(|it| assessor.scheme.mark(it) == 0.0);
    if is_zero && mark.reviews.is_empty() {
        mark.reviews.push(review::ZERO.into());
    }
    mark
}

fn assess<R: Rubric>(assessor: &Assessor<R>, student: &Student, download: &Download) -> Mark {
    let opened = match student.open(download) {
        Ok(opened) => opened,
        Err(error) => return of_error(assessor, &error, &[]),
    };
    let mut mark = match verdict(assessor, &opened) {
        Ok(verdict) => of_verdict(assessor, verdict),
        Err(error) => of_error(assessor, &error, &opened.sources),
    };
    mark.fingerprint = opened.fingerprint.to_string();
    if mark.status != Status::NotMarked {
        mark.reviews.extend(opened.trouble);
    }
    mark
}

fn verdict<R: Rubric>(assessor: &Assessor<R>, opened: &Opened) -> Result<Verdict> {
    let verdict = ensure_some_source(&opened.names).and_then(|()| assessor.assess(&opened.sources));
    // The real program may be in the archive that we could not open.
    match &opened.trouble {
        Some(trouble) if !verdict.as_ref().is_ok_and(Verdict::passed) => bail!("{trouble}"),
        _ => verdict,
    }
}

fn of_verdict<R: Rubric>(assessor: &Assessor<R>, verdict: Verdict) -> Mark {
    let reviews = review::reasons(&verdict);
    // The lesson holds a solution, so feedback has no pointer to it.
    let mut parts = vec![leaks(&verdict), findings(&verdict, Shown::All, "")];
    if !verdict.warnings.is_empty() {
        parts.push(compilers_words(&verdict).join("\n") + "\n");
    }
    parts.push(how_to_repeat(assessor, &verdict.sources));
    Mark {
        status: if verdict.passed() { Status::Passed } else { Status::Failed },
        fingerprint: String::new(),
        causes: causes(&verdict.failures),
        skills: verdict.skills,
        leaks: verdict.leaks,
        reviews,
        report: parts.join("\n"),
    }
}

/// Each failure's causes by name, or else what was seen.
fn causes(failures: &[Failure]) -> Vec<String> {
    let mut causes = Vec::new();
    for failure in failures {
        causes.extend(failure.causes.iter().map(|cause| cause.name.to_string()));
        let seen = failure.fault_inside().map_or(fault(failure), String::from);
        if failure.causes.is_empty() && !causes.contains(&seen) {
            causes.push(seen);
        }
    }
    causes
}

fn of_error<R: Rubric>(assessor: &Assessor<R>, error: &Error, sources: &[SourceFile]) -> Mark {
    let report = |why: &str| format!("\n{why}\n\n{}", how_to_repeat(assessor, sources));
    let mut mark = Mark {
        status: Status::NotMarked,
        fingerprint: String::new(),
        skills: Skill::unchecked(R::SKILLS),
        leaks: Leaks::NotChecked,
        causes: Vec::new(),
        reviews: Vec::new(),
        report: report(&format!("{error:#}")),
    };
    match error.downcast_ref() {
        Some(Unbuildable::NoProgram(why)) => {
            mark.status = Status::NoProgram;
            mark.causes.push(why.clone());
            mark.reviews.push("no program was found".into());
        }
        Some(Unbuildable::DoesNotCompile(why)) => {
            mark.status = Status::DoesNotCompile;
            mark.causes.push(why.brief.clone());
        }
        None => {
            mark.causes.push(format!("{NOT_MARKED}{error:#}"));
            mark.reviews.push("it could not be marked".into());
            // Our own trouble is told to the marker, whose paths it may hold, and not to the student.
            mark.report =
                report("The checker could not mark your work, so your instructor will look at it.");
        }
    }
    mark
}

fn how_to_repeat<R: Rubric>(assessor: &Assessor<R>, sources: &[SourceFile]) -> String {
    let target = match sources {
        [only] => match only.name.rsplit('/').next().unwrap_or("") {
            name if name.starts_with('-') => shell_word(&format!("./{name}")),
            name => shell_word(name),
        },
        _ => ".".into(),
    };
    let suite = assessor.plan.suite;
    let mut command = format!(
        "{} {target} --seed {} --cases {}",
        assessor.rubric.command(),
        suite.seed,
        suite.cases
    );
    if let Some(timeout) = suite.timeout {
        command += &format!(" --timeout {}", timeout.as_secs_f64());
    }
    format!("To repeat this run, in the folder with your files:\n    {command}\n")
}
