//! Writes the suite out for another judge.

use std::io::Write;
use std::marker::PhantomData;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use common::save::{create_folder, ensure_absent, save};
use common::{Outcome, Output, Random, counted, note, shown_path};

use super::plain::Plain;
use super::stored::ensure_holds_an_input;
use crate::build::submission::Submission;
use crate::judge::case::Case;
use crate::judge::rubric::Rubric;
use crate::judge::suite::{DEFAULT_CASES, DEFAULT_SEED};

/// The part of `generate`'s command line that all exercises share.
#[derive(Args, Debug)]
pub struct GenerateArgs {
    /// The same seed gives the same data on every platform
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Write the checker's whole suite into this folder, as NAME.in and NAME.ans
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many random cases the suite has
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES, requires = "out")]
    cases: u32,
    /// Replace the cases that are already in the folder
    #[arg(long, requires = "out")]
    force: bool,
}

impl GenerateArgs {
    /// Writes the suite if `--out` was given, and otherwise prints the one input that `make` makes.
    pub fn generate<C: Case>(&self, make: impl FnOnce(&mut Random) -> C) -> Result<Outcome> {
        self.generate_with(&Plain::<C>(PhantomData), make, Some)
    }

    /// Like [`generate`](Self::generate), with a rubric's cases. `adjust` may change
    /// each case, or leave it out.
    pub fn generate_with<R: Rubric>(
        &self,
        rubric: &R,
        make: impl FnOnce(&mut Random) -> R::Case,
        adjust: impl Fn(R::Case) -> Option<R::Case>,
    ) -> Result<Outcome> {
        let Some(folder) = &self.out else {
            let case = adjust(make(&mut Random::new(self.seed))).context("no such input exists")?;
            Output.write_all(case.input().as_bytes())?;
            return Ok(Outcome::Success);
        };
        let mut files = Vec::new();
        let mut inputs = Vec::new();
        for (name, case) in rubric.cases(Submission::default(), self.seed, self.cases) {
            let Some(case) = adjust(case) else { continue };
            let input = folder.join(format!("{name}.in"));
            files.push((input.clone(), case.input()));
            files.push((input.with_extension("ans"), case.answer()));
            files.extend(case.file().map(|text| (R::Case::file_beside(&input), text)));
            inputs.push(input);
        }
        if !self.force {
            files.iter().try_for_each(|(path, _)| ensure_absent(path))?;
        }
        inputs.iter().try_for_each(|input| ensure_holds_an_input(rubric, input))?;
        create_folder(folder)?;
        files.iter().try_for_each(|(path, contents)| save(path, contents, None))?;
        note(format_args!("Wrote {} to {}", counted(inputs.len(), "case"), shown_path(folder)));
        Ok(Outcome::Success)
    }
}
