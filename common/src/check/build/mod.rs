//! The second stage: turns source files into a program that can be run.

mod c;
mod diagnostics;
mod others;
pub mod program;
mod site;

use std::sync::OnceLock;

use anyhow::Result;

use crate::check::gather::sources::{self, Harness, Language, SourceFile};
use crate::process::supervisor::Supervisor;
use diagnostics::Advice;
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

    pub fn build(&self, sources: &[SourceFile], harness: Option<Harness>) -> Result<Program> {
        let (language, entry) = sources::entry(sources, harness.as_ref())?;
        let (supervisor, advice, home) = (self.supervisor, self.advice, self.supervisor.folder()?);
        let program = Program {
            readable: vec![home.path().into()],
            nature: Nature::Interpreted,
            ..Program::default()
        };
        let mut site = Site { supervisor, home: home.path(), entry, sources, program, advice };
        sources.iter().try_for_each(|file| site.write(&file.name, &file.bytes).map(drop))?;
        match language {
            Language::C => c::build(&mut site, false, &self.checks[0], harness)?,
            Language::Cpp => c::build(&mut site, true, &self.checks[1], None)?,
            Language::Rust => others::rust(&mut site)?,
            Language::Python => others::python(&mut site)?,
            Language::Java => others::java(&mut site)?,
        }
        let program = site.program;
        Ok(Program { home: Some(home), ..program })
    }
}
