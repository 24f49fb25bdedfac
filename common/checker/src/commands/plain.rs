//! The rubric of an exercise that has only its cases.

use std::marker::PhantomData;
use std::path::Path;
use std::{env, fmt};

use anyhow::{Result, bail};

use crate::judge::case::Case;
use crate::judge::mismatch::Mismatch;
use crate::judge::mistake::Mistake;
use crate::judge::rubric::{Rubric, Skill, fails};
use crate::run::seen::Seen;

const ANSWERS: Skill = Skill("answers");

#[derive(Clone)]
pub struct Plain<C>(pub PhantomData<fn() -> C>);

/// The error of an exercise that cannot read its own inputs.
#[derive(Debug)]
pub struct NoReader;

impl fmt::Display for NoReader {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("this exercise takes no --input")
    }
}

impl<C: Case> Rubric for Plain<C> {
    type Case = C;
    type Model = ();

    const SKILLS: &'static [Skill] = &[ANSWERS];
    const MISTAKES: &'static [Mistake] = &[];
    const LESSON: &'static str = "";

    fn command(&self) -> String {
        let program = env::current_exe().unwrap_or_default();
        format!("{} check", program.file_stem().unwrap_or_default().display())
    }

    fn skill(_: &C) -> Skill {
        ANSWERS
    }

    fn cases(&self, seed: u64, count: u32) -> Vec<(String, C)> {
        C::series(seed, count)
    }

    fn probes(&self) -> Vec<C> {
        Vec::new()
    }

    fn read(&self, _: &Path) -> Result<C> {
        bail!(NoReader)
    }

    fn judge(&self, case: &C, seen: &Seen) -> Option<Mismatch> {
        case.judge(&seen.lines())
    }

    fn predicts(&self, _: &[()], case: &C, seen: &Seen) -> Option<bool> {
        Some(!fails(self, case, seen))
    }
}
