//! Tells our own trouble from a student's, by trying a program that does nothing.

use anyhow::{Result, anyhow, bail, ensure};

use crate::build::recipe::Recipe;
use crate::build::sanitizers::Detail;
use crate::build::submission::Submission;
use crate::build::{Author, BuildSettings, Builder, Flavour, empty_program};
use crate::gather::sources::{Language, SourceFile};
use crate::judge::pace::{Pace, Purpose};
use crate::process::text::visible;
use crate::run::job::Input;
use crate::run::runner::Runner;

const ONLY_OUTSIDE: &str = "an empty program builds only outside the sandbox, which keeps a compiler from \
    files that are not the system's or its own. Set LIBRARY_PATH to the folder that holds the whole \
    toolchain, such as a conda environment, or set CC and PATH to the system's own tools";

/// An error if not even an empty program in the language of this file can be built and run here.
pub fn ensure_it_works(builder: &Builder, like: &SourceFile) -> Result<()> {
    let Some(language) = like.language() else { return Ok(()) };
    let Err(error) = try_an_empty_program(builder, language) else { return Ok(()) };
    let unconfined = Builder::new(BuildSettings { author: Author::User, ..builder.settings });
    if builder.settings.author == Author::Stranger
        && try_an_empty_program(&unconfined, language).is_ok()
    {
        bail!("{ONLY_OUTSIDE}. In the sandbox, {error:#}");
    }
    Err(error)
}

fn try_an_empty_program(builder: &Builder, language: Language) -> Result<()> {
    if let Language::C | Language::Cpp = language {
        return builder.ensure_compiler_works(language);
    }
    let trouble = format!("even an empty program in {language:?} fails here");
    let program = builder
        .build(&[empty_program(language)], None, Flavour::Plain(&Recipe::default()))
        .map_err(|why| anyhow!("{trouble}: {why}"))?;
    let runner = Runner::new(builder, program, Submission::default());
    let input = Input { stdin: String::new(), file: None };
    let job =
        Pace::new(runner.program.launch.kind, None).job(input, Detail::Quick, Purpose::Judging);
    let result = runner.run(&runner.program, &job)?;
    let said =
        result.stderr.lines().chain(result.stdout.lines()).next().unwrap_or("it says nothing");
    ensure!(result.succeeded(), "{trouble}: {}", visible(said));
    Ok(())
}
