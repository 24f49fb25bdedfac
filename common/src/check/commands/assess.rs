//! From source files to a verdict. `check` and `grade` both come through here, and so agree.

use std::sync::OnceLock;

use anyhow::{Result, bail};

use crate::check::build::Builder;
use crate::check::explain::examine::{Plan, examine};
use crate::check::explain::verdict::Verdict;
use crate::check::gather::programs::programs;
use crate::check::gather::sources::{SourceFile, Unbuildable};
use crate::check::judge::rubric::Rubric;
use crate::check::report::scheme::Scheme;
use crate::check::run::native::Native;
use crate::process::ended::visible;

/// What became of one of a submission's programs.
struct Attempt {
    name: String,
    /// Whether it has the functions that the exercise asks for, which settles a tie.
    is_driven: bool,
    result: Result<Verdict>,
}

/// Tries each program among the files, until one passes. The best counts.
pub fn assess<R: Rubric>(
    rubric: &R,
    builder: &Builder,
    files: &[SourceFile],
    plan: &Plan<R::Case>,
    scheme: &Scheme,
) -> Result<Verdict> {
    let (programs, mut attempts) = (programs(files), Vec::<Attempt>::new());
    for sources in &programs {
        let mut rubric = rubric.clone();
        let harness = rubric.harness(sources);
        let result = builder.build(sources, harness.as_ref()).and_then(|program| {
            let (lens, second) = (rubric.lens(sources), OnceLock::new());
            let lens = &|| second.get_or_init(|| builder.build_lens(lens.as_ref()?)).as_ref();
            let native = Native { supervisor: builder.supervisor, program: &program, lens };
            let verdict = examine(rubric, &native, plan)?;
            Ok(Verdict { sources: sources.clone(), warnings: program.warnings, ..verdict })
        });
        let passed = result.as_ref().is_ok_and(Verdict::passed);
        attempts.push(Attempt {
            name: visible(&sources[0].name),
            is_driven: harness.is_some(),
            result,
        });
        if passed {
            break;
        }
        builder.supervisor.heed_signals().and(builder.supervisor.ensure_room())?;
    }
    choose(attempts, programs.len(), scheme)
}

fn choose(mut attempts: Vec<Attempt>, programs: usize, scheme: &Scheme) -> Result<Verdict> {
    let others = attempts.iter().map(|Attempt { name, result, .. }| match result {
        Ok(verdict) => format!("{name} scores {}", scheme.mark(scheme.fraction(verdict))),
        Err(_) => format!("{name} does not build"),
    });
    let tried = Vec::from_iter(others.take(10)).join("; ");
    // A program that our own trouble kept us from trying might have beaten any but a pass.
    attempts.sort_by_key(|Attempt { result, is_driven, .. }| {
        std::cmp::Reverse(match result {
            Ok(verdict) => ((1e6 * scheme.fraction(verdict)) as u32, *is_driven, true),
            Err(error) => (if error.is::<Unbuildable>() { 0 } else { 999_999 }, *is_driven, false),
        })
    });
    let Some(Attempt { name, mut result, .. }) = attempts.into_iter().next() else {
        bail!(Unbuildable::NoProgram("expected a program, found only headers".into()));
    };
    let choice = format!(
        "There are {programs} programs here, and the best counts: {name}. Of those tried, {tried}."
    );
    match &mut result {
        _ if programs == 1 => {}
        Ok(verdict) => {
            verdict.remarks.insert(0, choice);
            verdict.choice = Some(format!("{name} was the best of {programs} programs"));
        }
        Err(error) => {
            if let Some(Unbuildable::DoesNotCompile(error)) = error.downcast_mut() {
                error.text.extend(["\n\n", &choice]);
            }
        }
    }
    result
}
