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
pub mod recipe;
pub mod returns;
pub mod sanitizers;
pub mod submission;
pub mod survey;
pub mod symbols;
pub mod tools;
pub mod warnings;

use std::thread;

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
use survey::Survey;

/// Gives the harness that a program is to be built with, if any.
pub type HarnessMaker<'a> = &'a dyn Fn(&Survey) -> Result<Option<Harness>>;

/// The first build of a program.
pub struct Built<'a> {
    pub program: Program,
    pub survey: Survey<'a>,
    /// The harness, if it was built with one.
    pub harness: Option<Harness>,
    /// The compiler's first error with the harness, if it builds only without.
    pub harness_error: Option<String>,
}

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
    pub fn build_checked(
        &self,
        sources: &[SourceFile],
        harness: HarnessMaker,
    ) -> Result<Built<'a>> {
        let error = match self.build_all_checked(sources, harness) {
            Ok(built) => return Ok(built),
            Err(error) => error,
        };
        let Some(blamed) = further_file_to_blame(&error, sources) else { return Err(error) };
        let mut others = sources.to_vec();
        let name = visible(&others.remove(blamed).name);
        let mut built = self.build_checked(&others, harness).map_err(|_| error)?;
        let note = format!("note: {name} was left out, as the program builds only without it");
        built.program.warnings.push(note);
        Ok(built)
    }

    fn build_all_checked(
        &self,
        sources: &[SourceFile],
        harness: HarnessMaker,
    ) -> Result<Built<'a>> {
        thread::scope(|scope| {
            // We find out which sanitizers work while the program is compiled.
            if let Some(language @ (Language::C | Language::Cpp)) = sources[0].language() {
                let find_checks = move || self.ensure_compiler_works(language);
                let _ = thread::Builder::new().spawn_scoped(scope, find_checks);
            }
            let survey = self.survey(sources)?;
            let mut harness = harness(&survey)?;
            let mut harness_error = None;
            let mut program = self.build(sources, harness.as_ref(), Flavour::Checked(&survey));
            if let Err(error) = &program
                && let Some(Unbuildable::DoesNotCompile(error)) = error.downcast_ref()
                && harness.take().is_some()
            {
                harness_error = Some(error.brief.clone());
                program = self.build(sources, None, Flavour::Checked(&survey));
            }
            Ok(Built { program: program?, survey, harness, harness_error })
        })
    }

    /// An error if the program is in C or C++, and does not compile.
    pub fn survey(&self, sources: &[SourceFile]) -> Result<Survey<'a>> {
        Survey::of(sources, self.settings)
    }

    /// Whether a C or C++ file has a `main`. If it does not compile, it is no program that could pass, and
    /// we go by how it looks so as to show the right error.
    pub fn defines_main(&self, file: &SourceFile, files: &[SourceFile]) -> bool {
        survey::defines_main(file, files, self.settings)
            .unwrap_or_else(|| file.function("main").is_some())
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

    /// Builds these sources, of which none is left out.
    pub fn build(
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
