//! Marks one student, and says why a person should look, if one should.

use anyhow::{Error, Result, anyhow, bail};

use super::download::{Download, Opened};
use super::roster::Student;
use crate::check::build::Builder;
use crate::check::build::lens::Lens;
use crate::check::commands::assess::assess;
use crate::check::explain::examine::{Plan, examine};
use crate::check::explain::general::EXIT_CODE;
use crate::check::explain::verdict::{Failure, Leaks, Verdict};
use crate::check::gather::files::ensure_some_source;
use crate::check::gather::sources::{Harness, SourceFile, Unbuildable};
use crate::check::judge::rubric::Rubric;
use crate::check::report::scheme::Scheme;
use crate::check::report::text::{fault, findings, result_word, skills};
use crate::check::run::native::Native;
use crate::output::message::shell_word;

/// Memory as lucky as it can be on a student's own computer: cleared, roomy and never taken back.
const FORGIVING: &str = "#include <stdlib.h>\n#define malloc(size) calloc((size) + 64, 1)\n\
    #define free(start) (void)(start)\n";

/// What is kept of a verdict.
#[derive(Default)]
pub struct Mark {
    pub status: &'static str,
    /// From 0 to 1. `None` if something on our side, such as a missing compiler, prevented a mark.
    pub fraction: Option<f64>,
    pub skills: Vec<Option<bool>>,
    pub leaks: &'static str,
    pub causes: Vec<String>,
    pub reviews: Vec<String>,
    /// The skills and the findings, and the command that repeats them.
    pub report: String,
}

pub struct Marker<'a, R: Rubric> {
    pub rubric: &'a R,
    pub builder: &'a Builder<'a>,
    pub plan: Plan<'a, R::Case>,
    pub scheme: &'a Scheme,
}

impl<R: Rubric> Marker<'_, R> {
    pub fn mark(&self, student: &Student, download: &Download) -> Mark {
        let opened = student
            .trouble
            .clone()
            .map_or_else(|| download.read(&student.files), |it| Err(anyhow!(it)));
        let opened = match opened {
            Ok(opened) => opened,
            Err(error) => return self.of_error(&error, &[]),
        };
        let mut mark = match self.verdict(&opened) {
            Ok(verdict) => self.of_verdict(&verdict),
            Err(error) => self.of_error(&error, &opened.sources),
        };
        mark.reviews.extend(opened.trouble.filter(|_| mark.fraction.is_some()));
        mark
    }

    fn verdict(&self, Opened { names, sources, trouble, .. }: &Opened) -> Result<Verdict> {
        let verdict = ensure_some_source(&Vec::from_iter(names.iter().map(String::as_str)))
            .and_then(|()| assess(self.rubric, self.builder, sources, &self.plan, self.scheme));
        // The real program may be in the archive that we could not open.
        match trouble {
            Some(trouble) if !verdict.as_ref().is_ok_and(Verdict::passed) => bail!("{trouble}"),
            _ => verdict,
        }
    }

    fn of_verdict(&self, verdict: &Verdict) -> Mark {
        let mut causes = Vec::new();
        for failure in &verdict.failures {
            causes.extend(failure.causes.iter().map(|cause| cause.name.to_string()));
            let seen = failure
                .sight
                .as_ref()
                .and_then(|sight| sight.fault)
                .map_or(fault(failure), String::from);
            causes.extend(
                Some(seen).filter(|seen| failure.causes.is_empty() && !causes.contains(seen)),
            );
        }
        let mut reviews = Vec::from_iter(verdict.review.iter().chain(&verdict.choice).cloned());
        if has_bad_exit_code(verdict) {
            reviews.push("right answers, lost for the exit code".into());
        } else if self.is_right_by_luck(verdict) {
            reviews.push("right answers, lost for a memory error".into());
        }
        let warnings = String::from_iter(verdict.warnings.iter().flat_map(|line| [line, "\n"]));
        // The lesson holds a solution, so feedback has no pointer to it.
        let parts =
            [skills(verdict), findings(verdict, ""), warnings, self.command(&verdict.sources)];
        Mark {
            status: result_word(Some(verdict.passed())),
            fraction: Some(self.scheme.fraction(verdict)),
            skills: verdict.skills.iter().map(|skill| skill.1).collect(),
            leaks: match verdict.leaks {
                Leaks::NotChecked => "not checked",
                Leaks::None => "no",
                Leaks::Found(_) => "yes",
            },
            causes,
            reviews,
            report: Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n"),
        }
    }

    /// Whether a program with a memory error passes more skills if the error is forgiven.
    fn is_right_by_luck(&self, verdict: &Verdict) -> bool {
        let has_crashed =
            |failure: &Failure| !failure.seen.finished() && !failure.seen.was_stopped();
        if !verdict.failures.iter().any(has_crashed) {
            return false;
        }
        let (mut rubric, sources) = (self.rubric.clone(), verdict.sources.clone());
        let none = Harness { prelude: String::new(), host: String::new(), main: String::new() };
        let mut harness = rubric.harness(&sources).unwrap_or(none);
        harness.prelude += if sources[0].is_c() { FORGIVING } else { "" };
        self.builder.build_lens(&Lens { sources, harness }).is_some_and(|program| {
            let native =
                Native { supervisor: self.builder.supervisor, program: &program, lens: &|| None };
            examine(rubric, &native, &self.plan).is_ok_and(|it| {
                it.skills_passed() > verdict.skills_passed() || has_bad_exit_code(&it)
            })
        })
    }

    fn of_error(&self, error: &Error, sources: &[SourceFile]) -> Mark {
        let (status, cause, review) = match error.downcast_ref() {
            Some(Unbuildable::NoProgram(why)) => {
                ("no program", why.clone(), Some("no program was found"))
            }
            Some(Unbuildable::DoesNotCompile(why)) => (
                "does not compile",
                why.brief.clone(),
                why.is_near_miss.then_some("a near miss at compiling"),
            ),
            None => {
                ("not marked", format!("not marked: {error:#}"), Some("it could not be marked"))
            }
        };
        let is_marked = error.is::<Unbuildable>();
        // Our own trouble is told to the marker, whose paths it may hold, and not to the student.
        let why = if is_marked {
            format!("{error:#}")
        } else {
            "The checker could not mark your work, so your instructor will look at it.".into()
        };
        let unchecked = Verdict {
            skills: R::SKILLS.iter().map(|&name| (name, None)).collect(),
            ..Verdict::default()
        };
        Mark {
            status,
            fraction: is_marked.then_some(0.0),
            leaks: "not checked",
            causes: vec![cause],
            reviews: review.into_iter().map(String::from).collect(),
            report: [skills(&unchecked), why + "\n", self.command(sources)].join("\n"),
            ..Mark::default()
        }
    }

    fn command(&self, sources: &[SourceFile]) -> String {
        let file = if let [only] = sources { only.name.rsplit('/').next() } else { None };
        let file = file.map_or(".".into(), |file| {
            shell_word(&format!("{}{file}", if file.starts_with('-') { "./" } else { "" }))
        });
        let (suite, start) = (self.plan.suite, self.rubric.command());
        let timeout = suite
            .timeout
            .map(|time| format!(" --timeout {}", time.as_secs_f64()))
            .unwrap_or_default();
        format!(
            "To repeat this run, in the folder with your files:\n    {start} {file} --seed {} --cases {}{timeout}\n",
            suite.seed, suite.cases
        )
    }
}

fn has_bad_exit_code(verdict: &Verdict) -> bool {
    verdict.failures.iter().any(|failure| failure.causes.contains(&EXIT_CODE))
}
