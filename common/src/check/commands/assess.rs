//! From source files to a verdict. `check` and `grade` both come through here, and so agree.

use anyhow::Result;

use crate::check::build::Builder;
use crate::check::explain::examine::{Plan, examine};
use crate::check::explain::verdict::Verdict;
use crate::check::gather::sources::SourceFile;
use crate::check::judge::rubric::Rubric;
use crate::check::run::native::Native;

/// `warn` is given each line of the compiler's warnings.
pub fn assess<R: Rubric>(
    mut rubric: R,
    builder: &Builder,
    sources: Vec<SourceFile>,
    plan: &Plan<R::Case>,
    warn: impl FnMut(&String),
) -> Result<Verdict> {
    let program = builder.build(&sources, rubric.harness(&sources))?;
    program.warnings.iter().for_each(warn);
    Ok(Verdict { sources, ..examine(rubric, &Native(builder.supervisor, &program), plan)? })
}
