//! The series of cases that a seed gives.

use std::time::Duration;

use clap::Args;
use common::parse_seconds;

use super::rubric::Rubric;

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_CASES: u32 = 100;

/// The options that choose the cases, and their time.
#[derive(Args, Debug)]
pub struct SuiteArgs {
    /// Picks the random cases
    #[arg(long, default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// How many random cases to run
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    pub cases: u32,
    /// The time allowed for one case [default: 5, or 30 for a large one in Python, Java or a command]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
}

#[derive(Clone)]
pub struct NamedCase<C> {
    pub name: String,
    pub case: C,
}

pub fn cases<R: Rubric>(rubric: &R, seed: u64, count: u32) -> Vec<NamedCase<R::Case>> {
    rubric.cases(seed, count).into_iter().map(|(name, case)| NamedCase { name, case }).collect()
}
