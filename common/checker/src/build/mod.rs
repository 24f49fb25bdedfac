//! The second stage: turns source files into a program that can be run.

pub mod additions;
mod c;
pub mod calls;
mod checks;
mod compiler;
mod cures;
mod diagnostics;
mod folder;
pub mod instrumentation;
mod linkers;
mod others;
mod prelude;
pub mod program;
pub mod returns;
pub mod sanitizers;
pub mod submission;
pub mod tools;
pub mod warnings;

use anyhow::{Error, Result};

use crate::gather::includes::mend_includes;
use crate::gather::sources::{Harness, Language, SourceFile, Unbuildable};
use crate::process::text::visible;
pub use c::Flavour;
use c::KnownChecks;
use compiler::Compiler;
use folder::BuildFolder;
pub use folder::{Author, BuildSettings};
pub use others::empty_program;
use program::Program;

/// Builds any number of submissions, and asks what each compiler can do only once.
pub struct Builder<'a> {
    pub settings: BuildSettings<'a>,
    known_checks: KnownChecks,
}

impl<'a> Builder<'a> {
    pub fn new(settings: BuildSettings<'a>) -> Self {
        Self { settings, known_checks: KnownChecks::default() }
    }

    /// Builds the program that starts in the first of the sources. A further file that keeps it from
    /// building, such as an old copy or an editor's scrap, is left out if it builds without that.
    pub fn build(
        &self,
        sources: &[SourceFile],
        harness: Option<&Harness>,
        flavour: Flavour,
    ) -> Result<Program> {
        let error = match self.build_all(sources, harness, flavour) {
            Ok(program) => return Ok(program),
            Err(error) => error,
        };
        let Some(blamed) = further_file_to_blame(&error, sources) else { return Err(error) };
        let mut others = sources.to_vec();
        let name = visible(&others.remove(blamed).name);
        let mut program = self.build(&others, harness, flavour).map_err(|_| error)?;
        program
            .warnings
            .push(format!("note: {name} was left out, as the program builds only without it"));
        Ok(program)
    }

    /// An error if the compiler for C, or for C++, cannot make an empty program that runs.
    pub fn ensure_compiler_works(&self, language: Language) -> Result<()> {
        self.known_checks.find(&Compiler::find(language == Language::Cpp)?, self.settings)?;
        Ok(())
    }

    /// Why memory errors in C, or in C++, cannot be looked for here, if they cannot.
    pub fn why_no_sanitizers(&self, is_cpp: bool) -> Option<String> {
        self.known_checks.why_no_sanitizers(is_cpp, self.settings)
    }

    fn build_all(
        &self,
        sources: &[SourceFile],
        harness: Option<&Harness>,
        flavour: Flavour,
    ) -> Result<Program> {
        let (sources, notes) = mend_includes(sources);
        let mut folder = BuildFolder::holding(&sources, self.settings)?;
        folder.warnings.extend(notes);
        let launch = match sources[0].language() {
            Some(Language::C | Language::Cpp) | None => {
                c::build(&mut folder, harness, flavour, &self.known_checks)?
            }
            Some(Language::Rust) => others::rust(&mut folder)?,
            Some(Language::Python) => others::python(&mut folder)?,
            Some(Language::Java) => others::java(&mut folder)?,
        };
        Ok(folder.into_program(launch))
    }
}

/// The index of the file that a compiler's error is in, unless that is the first or a header.
fn further_file_to_blame(error: &Error, sources: &[SourceFile]) -> Option<usize> {
    let Unbuildable::DoesNotCompile(error) = error.downcast_ref()? else { return None };
    let name = error.file.as_ref()?;
    let index = sources.iter().position(|file| file.name == *name && file.language().is_some())?;
    (index > 0).then_some(index)
}
