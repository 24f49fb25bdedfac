//! The series of cases, and writing it out for a judge.

use std::fs;
use std::io::Write;
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::Case;
use crate::output::message::file_name;
use crate::{Outcome, Output, Random, counted, note, save};

pub(super) const DEFAULT_SEED: u64 = 1;
pub(super) const DEFAULT_CASES: u32 = 100;

/// The edge cases, `count` random ones of growing size, then the largest, each with its name.
pub(super) fn cases<C: Case>(seed: u64, count: u32) -> impl Iterator<Item = (String, C)> {
    let edges = C::edge_cases().into_iter().map(|(name, case)| (name.to_string(), case));
    let mut random = Random::new(seed);
    let randoms = (0..count).map(move |index| {
        let size = u64::from(index) * 100 / u64::from(count);
        (format!("random-{:03}", index + 1), C::random(&mut random, size as usize))
    });
    let largest = iter::once_with(move || ("largest".into(), C::largest(&mut Random::new(seed))));
    edges.chain(randoms).chain(largest)
}

/// The part of `generate`'s command line that all exercises share.
#[derive(Args, Debug)]
pub struct GenerateArgs {
    /// The same seed gives the same data on every platform
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Write the checker's whole suite into this folder, as NAME.in and NAME.ans
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that are already in the folder
    #[arg(long, requires = "out")]
    force: bool,
}

impl GenerateArgs {
    /// Writes the suite if `--out` was given, and otherwise prints the one input that `make` makes.
    pub fn generate<C: Case>(&self, make: impl FnOnce(&mut Random) -> C) -> Result<Outcome> {
        match &self.out {
            Some(folder) => self.write_suite::<C>(folder)?,
            None => Output.write_all(make(&mut Random::new(self.seed)).input().as_bytes())?,
        }
        Ok(Outcome::Success)
    }

    fn write_suite<C: Case>(&self, folder: &Path) -> Result<()> {
        let mut files = Vec::new();
        for (name, case) in cases::<C>(self.seed, DEFAULT_CASES) {
            files.push((folder.join(format!("{name}.in")), case.input()));
            files.push((folder.join(format!("{name}.ans")), case.answer()));
        }
        for (path, _) in &files {
            ensure!(
                self.force || path.symlink_metadata().is_err(),
                "{} already exists, so nothing was written; --force replaces it",
                file_name(path)
            );
        }
        let name = file_name(folder);
        fs::create_dir_all(folder).with_context(|| format!("cannot create the folder {name}"))?;
        for (path, contents) in &files {
            save(path, contents, None)?;
        }
        note(format_args!("Wrote {} to {name}", counted(files.len() / 2, "case")));
        Ok(())
    }
}
