//! Turns the skills that passed into a mark.

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::check::explain::verdict::{SkillResult, Verdict};
use crate::output::message::quote;

/// The heading in `--help` of the options that a student does not need.
pub const MARKING: &str = "Marking, for instructors";

/// The options that `check --results` and `grade` share.
#[derive(Args, Debug)]
pub struct SchemeArgs {
    /// How much a skill counts, as in 'joining=2'. May be repeated [default: 1 each]
    #[arg(long, value_name = "SKILL=N", value_parser = weight, help_heading = MARKING)]
    weight: Vec<(String, f64)>,
    /// The mark for passing every skill [default: 100]
    #[arg(long, value_name = "N", value_parser = positive, help_heading = MARKING)]
    out_of: Option<f64>,
}

fn weight(text: &str) -> Result<(String, f64), &'static str> {
    let parts =
        text.rsplit_once('=').and_then(|(skill, weight)| Some((skill.into(), number(weight)?)));
    parts.ok_or("expected a skill, then =, then a number from 0 to 1,000,000")
}

fn positive(text: &str) -> Result<f64, &'static str> {
    number(text).filter(|&number| number > 0.0).ok_or("expected a number above 0, up to 1,000,000")
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (0.0..=1e6).contains(number))
}

pub struct Scheme {
    /// One for each skill.
    pub weights: Vec<f64>,
    /// What the user gave as the full mark.
    pub chosen: Option<f64>,
}

impl SchemeArgs {
    pub fn scheme(&self, skills: &[&str]) -> Result<Scheme> {
        let plain = |name: &str| name.trim().to_lowercase().replace(['-', '_'], " ");
        let mut weights = vec![1.0; skills.len()];
        for (name, weight) in &self.weight {
            let Some(skill) = skills.iter().position(|skill| plain(skill) == plain(name)) else {
                let skills = skills.join(", ");
                bail!("--weight: no skill is called {}; the skills are: {skills}", quote(name));
            };
            weights[skill] = *weight;
        }
        ensure!(weights.iter().any(|&weight| weight > 0.0), "--weight leaves no skill that counts");
        Ok(Scheme { weights, chosen: self.out_of })
    }
}

impl Scheme {
    pub fn out_of(&self) -> f64 {
        self.chosen.unwrap_or(100.0)
    }

    /// From 0 to 1. Skills that were not checked do not count.
    pub fn fraction(&self, verdict: &Verdict) -> f64 {
        let passed = self.weight_of(verdict, SkillResult::Passed);
        let checked = passed + self.weight_of(verdict, SkillResult::Failed);
        if checked > 0.0 { passed / checked } else { f64::from(verdict.passed()) }
    }

    fn weight_of(&self, verdict: &Verdict, result: SkillResult) -> f64 {
        let mut total = 0.0;
        for (skill, weight) in verdict.skills.iter().zip(&self.weights) {
            if skill.result == result {
                total += weight;
            }
        }
        total
    }

    /// The mark as it is written: a whole number out of 100, unless the user chose the full mark.
    pub fn mark(&self, fraction: f64) -> f64 {
        self.chosen.map_or((100.0 * fraction).round(), |full| hundredths(full * fraction))
    }
}

pub fn hundredths(mark: f64) -> f64 {
    (100.0 * mark).round() / 100.0
}
