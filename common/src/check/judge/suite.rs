//! The series of cases that a seed gives.

use std::time::Duration;

use clap::Args;

use super::case::Case;
use super::rubric::Rubric;
use crate::input::seconds::parse_seconds;
use crate::random::Random;

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_CASES: u32 = 100;

/// The options that `check` and `grade` share.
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

/// The edge cases, `count` random ones of growing size, the largest, then the rubric's further ones.
pub fn cases<R: Rubric>(rubric: &R, seed: u64, count: u32) -> Vec<NamedCase<R::Case>> {
    let mut cases = Vec::new();
    for (name, case) in R::Case::edge_cases() {
        cases.push(NamedCase { name: name.into(), case });
    }
    let mut random = Random::new(seed);
    for index in 0..count {
        let size = u64::from(index) * 100 / u64::from(count);
        let case = R::Case::random(&mut random, size as usize);
        cases.push(NamedCase { name: format!("random-{:03}", index + 1), case });
    }
    cases
        .push(NamedCase { name: "largest".into(), case: R::Case::largest(&mut Random::new(seed)) });
    for (name, case) in rubric.further_cases(&mut Random::new(seed)) {
        cases.push(NamedCase { name, case });
    }
    cases
}
