//! Turns the skills that passed into a mark.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use common::quote;

use crate::explain::verdict::SkillResult;
use crate::judge::skill::Skill;

/// The heading in `--help` of the options that a student does not need.
pub const MARKING: &str = "Marking, for instructors";
const USUAL_SCALE: f64 = 100.0;

/// The options that choose a [`Scheme`].
#[derive(Args, Debug)]
pub struct SchemeArgs {
    /// How much a skill counts, as in 'joining=2'. May be repeated [default: 1 each]
    #[arg(long, value_name = "SKILL=N", help_heading = MARKING)]
    weight: Vec<String>,
    /// The mark for passing every skill [default: 100]
    #[arg(long, value_name = "N", value_parser = positive, help_heading = MARKING)]
    out_of: Option<f64>,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    number(text).filter(|&number| number > 0.0).ok_or("expected a number above 0, up to 1,000,000")
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (0.0..=1e6).contains(number))
}

impl SchemeArgs {
    /// The scheme with the changes that these options ask for.
    pub fn applied_to(&self, scheme: Scheme) -> Result<Scheme> {
        let scheme = Scheme { chosen: self.out_of.or(scheme.chosen), ..scheme };
        scheme.reweighted(self.weight.iter().map(String::as_str)).context("--weight")
    }
}

/// How much each skill counts, and what a mark is out of.
#[derive(Clone)]
pub struct Scheme {
    /// The exercise's skills.
    pub skills: &'static [Skill],
    /// This has a weight for each skill.
    pub weights: Vec<f64>,
    /// What the user gave as the full mark.
    pub chosen: Option<f64>,
}

impl Scheme {
    /// Out of 100, with the skills counting equally.
    pub fn usual(skills: &'static [Skill]) -> Self {
        Self { skills, weights: vec![1.0; skills.len()], chosen: None }
    }

    /// The same with other weights, each written as `joining=2`.
    pub fn reweighted<'a>(mut self, changes: impl Iterator<Item = &'a str>) -> Result<Self> {
        let plain = |name: &str| name.trim().to_lowercase().replace(['-', '_'], " ");
        for change in changes {
            let (name, weight) = change.rsplit_once('=').unwrap_or_default();
            let Some(weight) = number(weight) else {
                let found = quote(change);
                bail!("expected a skill, then =, then a number from 0 to 1,000,000, found {found}");
            };
            let names: Vec<&str> = self.skills.iter().map(|skill| skill.0).collect();
            let Some(place) = names.iter().position(|known| plain(known) == plain(name)) else {
                bail!("no skill is called {}; the skills are: {}", quote(name), names.join(", "));
            };
            self.weights[place] = weight;
        }
        ensure!(
            self.weights.iter().any(|&weight| weight > 0.0),
            "that leaves no skill that counts"
        );
        Ok(self)
    }

    /// The full mark.
    pub fn out_of(&self) -> f64 {
        self.chosen.unwrap_or(USUAL_SCALE)
    }

    /// The share of the mark that is earned, from 0 to 1. Skills that were not checked do not count. If none counts, it is all or nothing.
    pub fn fraction(&self, result: impl Fn(Skill) -> SkillResult) -> f64 {
        let passed = self.weight_of(|skill| result(skill) == SkillResult::Passed);
        let checked = self.weight_of(|skill| result(skill) != SkillResult::NotChecked);
        if checked > 0.0 {
            return passed / checked;
        }
        let has = |wanted| self.skills.iter().any(|&skill| result(skill) == wanted);
        f64::from(has(SkillResult::Passed) && !has(SkillResult::Failed))
    }

    /// The points that a skill is worth, where the skills that were checked share them.
    pub fn worth(&self, skill: Skill, result: impl Fn(Skill) -> SkillResult) -> f64 {
        let checked = self.weight_of(|other| result(other) != SkillResult::NotChecked);
        let own = self.weight_of(|other| other == skill);
        if checked > 0.0 { self.out_of() * own / checked } else { 0.0 }
    }

    fn weight_of(&self, counts: impl Fn(Skill) -> bool) -> f64 {
        let mut total = 0.0;
        for (&skill, weight) in self.skills.iter().zip(&self.weights) {
            if counts(skill) {
                total += weight;
            }
        }
        total
    }

    /// The mark as it is written: a whole number out of 100, unless the user chose the full mark.
    pub fn mark(&self, fraction: f64) -> f64 {
        match self.chosen {
            Some(full) => (100.0 * (full * fraction)).round() / 100.0,
            None => (USUAL_SCALE * fraction).round(),
        }
    }
}
