//! The rubric of an exercise that has only its cases.

use std::marker::PhantomData;
use std::path::Path;
use std::{env, fmt};

use anyhow::{Result, bail};

use crate::build::submission::Submission;
use crate::judge::case::Case;
use crate::judge::inspector::{Inspector, Run};
use crate::judge::mismatch::Mismatch;
use crate::judge::rubric::{Judge, Rubric};
use crate::judge::skill::Skill;
use crate::run::result::RunResult;

const ANSWERS: Skill = Skill("answers");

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

    const SKILLS: &'static [Skill] = &[ANSWERS];
    const LESSON: &'static str = "";

    fn command(&self) -> String {
        let program = env::current_exe().unwrap_or_default();
        format!("{} check", program.file_stem().unwrap_or_default().display())
    }

    fn cases(&self, _: Submission, seed: u64, count: u32) -> Vec<(String, C)> {
        C::series(seed, count)
    }

    fn read(&self, _: &Path) -> Result<C> {
        bail!(NoReader)
    }

    fn judge(&self, _: Submission, _: Run<C>) -> Result<impl Judge<C>> {
        Ok(Self(PhantomData))
    }
}

impl<C: Case> Judge<C> for Plain<C> {
    fn skill(&self, _: &C) -> Skill {
        ANSWERS
    }

    fn first_wrong(&self, case: &C, result: &RunResult) -> Option<Mismatch> {
        case.judge(&result.lines())
    }
}

impl<C> Inspector<C> for Plain<C> {}
