//! The series of cases that a seed gives.

use std::time::Duration;

use clap::Args;
use common::parse_seconds;

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_CASES: u32 = 100;

/// The options that choose the cases, and their time.
#[derive(Args, Debug)]
pub struct SuiteArgs {
    /// Picks the random cases [default: 1]
    #[arg(long)]
    seed: Option<u64>,
    /// How many random cases to run [default: 100]
    #[arg(long, value_name = "N")]
    cases: Option<u32>,
    /// The time allowed for one case [default: 5, or 30 for a large one in Python, Java or a command]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
}

impl SuiteArgs {
    /// The suite, changed by the options that were given.
    pub fn applied_to(&self, suite: Suite) -> Suite {
        Suite {
            seed: self.seed.unwrap_or(suite.seed),
            cases: self.cases.unwrap_or(suite.cases),
            timeout: self.timeout.or(suite.timeout),
        }
    }
}

/// The cases that a program is given, and their time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suite {
    /// It picks the random cases.
    pub seed: u64,
    /// How many random cases there are.
    pub cases: u32,
    /// The time for one case, if that is not the usual one.
    pub timeout: Option<Duration>,
}

impl Default for Suite {
    fn default() -> Self {
        Self { seed: DEFAULT_SEED, cases: DEFAULT_CASES, timeout: None }
    }
}

#[derive(Clone)]
pub struct NamedCase<C> {
    pub name: String,
    pub case: C,
}

pub fn named<C>(cases: Vec<(String, C)>) -> Vec<NamedCase<C>> {
    cases.into_iter().map(|(name, case)| NamedCase { name, case }).collect()
}
