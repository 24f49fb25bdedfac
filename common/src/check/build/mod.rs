//! The second stage: turns source files into a program that can be run.

mod additions;
mod c;
mod diagnostics;
pub mod lens;
mod others;
pub mod program;
mod site;

use std::sync::OnceLock;

use anyhow::Result;

use crate::check::gather::sources::{CompileError, Harness, Language, SourceFile, Unbuildable};
use crate::process::ended::visible;
use crate::process::supervisor::Supervisor;
use diagnostics::Advice;
use lens::Lens;
use program::{Nature, Program};
use site::Site;

/// Builds any number of submissions, and asks what each compiler can do only once.
pub struct Builder<'a> {
    pub supervisor: &'a Supervisor,
    advice: Advice,
    /// For C and for C++: the best checking flags that work, if the compiler works at all.
    checks: [OnceLock<Option<c::Checks>>; 2],
}

impl<'a> Builder<'a> {
    pub fn new(supervisor: &'a Supervisor, advice: Advice) -> Self {
        Self { supervisor, advice, checks: Default::default() }
    }

    /// `None` if it does not build, as when the program lacks the names that the lens needs.
    pub fn build_lens(&self, lens: &Lens) -> Option<Program> {
        let plain = || OnceLock::from(Some(c::PLAIN));
        Self { checks: [plain(), plain()], ..*self }.build(&lens.sources, Some(&lens.harness)).ok()
    }

    /// Builds the program that starts in the first of the sources. A further file that keeps it from
    /// building, such as an old copy or an editor's scrap, is left out if it builds without that.
    pub fn build(&self, sources: &[SourceFile], harness: Option<&Harness>) -> Result<Program> {
        let error = match self.build_all(sources, harness) {
            Ok(program) => return Ok(program),
            Err(error) => error,
        };
        if let Some(Unbuildable::DoesNotCompile(CompileError { file: Some(name), .. })) =
            error.downcast_ref()
            && let Some(at @ 1..) =
                sources.iter().position(|file| file.name == *name && file.language().is_some())
            && let Ok(mut program) =
                self.build(&[&sources[..at], &sources[at + 1..]].concat(), harness)
        {
            let name = visible(name);
            program
                .warnings
                .push(format!("note: {name} was left out, as the program builds only without it"));
            return Ok(program);
        }
        Err(error)
    }

    fn build_all(&self, sources: &[SourceFile], harness: Option<&Harness>) -> Result<Program> {
        let entry = &sources[0];
        let (supervisor, advice, home) = (self.supervisor, self.advice, self.supervisor.folder()?);
        let program = Program {
            readable: vec![home.path().into()],
            nature: Nature::Interpreted,
            ..Program::default()
        };
        let mut site = Site { supervisor, home: home.path(), entry, sources, program, advice };
        sources.iter().try_for_each(|file| site.write(&file.name, &file.bytes).map(drop))?;
        match entry.language() {
            Some(Language::C) | None => c::build(&mut site, false, &self.checks[0], harness)?,
            Some(Language::Cpp) => c::build(&mut site, true, &self.checks[1], harness)?,
            Some(Language::Rust) => others::rust(&mut site)?,
            Some(Language::Python) => others::python(&mut site)?,
            Some(Language::Java) => others::java(&mut site)?,
        }
        let program = site.program;
        Ok(Program { home: Some(home), ..program })
    }
}
