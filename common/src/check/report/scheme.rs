//! Turns the skills that passed into a mark.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use crate::check::explain::verdict::{Skill, SkillResult, Verdict};
use crate::output::message::quote;

/// The heading in `--help` of the options that a student does not need.
pub const MARKING: &str = "Marking, for instructors";

/// The options that `check --results` and `grade` share.
#[derive(Args, Debug)]
pub struct SchemeArgs {
    /// How much a skill counts, as in 'joining=2'. May be repeated [default: 1 each]
    #[arg(long, value_name = "SKILL=N", value_parser = weight, help_heading = MARKING)]
    weight: Vec<Weight>,
    /// The mark for passing every skill [default: 100]
    #[arg(long, value_name = "N", value_parser = positive, help_heading = MARKING)]
    out_of: Option<f64>,
}

#[derive(Clone, Debug)]
struct Weight {
    skill: String,
    weight: f64,
}

fn weight(text: &str) -> Result<Weight, &'static str> {
    let parts = text.rsplit_once('=');
    let read = parts
        .and_then(|(skill, weight)| Some(Weight { skill: skill.into(), weight: number(weight)? }));
    read.ok_or("expected a skill, then =, then a number from 0 to 1,000,000")
}

fn positive(text: &str) -> Result<f64, &'static str> {
    number(text).filter(|&number| number > 0.0).ok_or("expected a number above 0, up to 1,000,000")
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (0.0..=1e6).contains(number))
}

#[derive(Clone)]
pub struct Scheme {
    /// One for each skill.
    pub weights: Vec<f64>,
    /// What the user gave as the full mark.
    pub chosen: Option<f64>,
}

impl SchemeArgs {
    pub fn scheme(&self, skills: &[&str]) -> Result<Scheme> {
        let weights =
            reweighted(vec![1.0; skills.len()], &self.weight, skills).context("--weight")?;
        Ok(Scheme { weights, chosen: self.out_of })
    }

    /// The scheme that a sheet records, unless a flag contradicts it.
    pub fn confirm(&self, recorded: Scheme, skills: &[&str]) -> Result<Scheme> {
        let own = recorded.out_of();
        if let Some(out_of) = self.out_of.filter(|&out_of| out_of != own) {
            bail!("its scores are out of {own}, so leave out --out-of {out_of}");
        }
        let weights =
            reweighted(recorded.weights.clone(), &self.weight, skills).context("--weight")?;
        ensure!(
            weights == recorded.weights,
            "its weights are {}, so leave out --weight",
            recorded.weights_as_text(skills)
        );
        Ok(Scheme { weights, chosen: self.out_of.or(recorded.chosen) })
    }
}

fn reweighted(mut weights: Vec<f64>, changes: &[Weight], skills: &[&str]) -> Result<Vec<f64>> {
    let plain = |name: &str| name.trim().to_lowercase().replace(['-', '_'], " ");
    for Weight { skill, weight } in changes {
        let Some(index) = skills.iter().position(|known| plain(known) == plain(skill)) else {
            bail!("no skill is called {}; the skills are: {}", quote(skill), skills.join(", "));
        };
        weights[index] = *weight;
    }
    ensure!(weights.iter().any(|&weight| weight > 0.0), "that leaves no skill that counts");
    Ok(weights)
}

impl Scheme {
    pub const USUAL_SCALE: f64 = 100.0;

    /// `weights` is from [`weights_as_text`](Self::weights_as_text).
    pub fn read(out_of: f64, weights: &str, skills: &[&str]) -> Result<Self> {
        let Ok(changes) = weights.split('|').map(weight).collect::<Result<Vec<_>, _>>() else {
            bail!("expected weights such as \"{}=1\", found {}", skills[0], quote(weights));
        };
        let weights = reweighted(vec![1.0; skills.len()], &changes, skills)?;
        Ok(Self { weights, chosen: Some(out_of) })
    }

    /// Such as `printing=1 | joining=2`. It has nothing that a spreadsheet takes for a separator.
    pub fn weights_as_text(&self, skills: &[&str]) -> String {
        let each =
            skills.iter().zip(&self.weights).map(|(skill, weight)| format!("{skill}={weight}"));
        each.collect::<Vec<_>>().join(" | ")
    }

    pub fn out_of(&self) -> f64 {
        self.chosen.unwrap_or(Self::USUAL_SCALE)
    }

    /// Whether the two have one scale and the same weights. They may round differently.
    pub fn is_like(&self, other: &Self) -> bool {
        self.out_of() == other.out_of() && self.weights == other.weights
    }

    /// From 0 to 1.
    pub fn fraction(&self, verdict: &Verdict) -> f64 {
        self.fraction_of(&verdict.skills, verdict.passed())
    }

    /// Skills that were not checked do not count. If none counts, it is all or nothing.
    pub fn fraction_of(&self, skills: &[Skill], has_passed: bool) -> f64 {
        let passed = self.weight_of(skills, SkillResult::Passed);
        let checked = passed + self.weight_of(skills, SkillResult::Failed);
        if checked > 0.0 { passed / checked } else { f64::from(has_passed) }
    }

    fn weight_of(&self, skills: &[Skill], result: SkillResult) -> f64 {
        let mut total = 0.0;
        for (skill, weight) in skills.iter().zip(&self.weights) {
            if skill.result == result {
                total += weight;
            }
        }
        total
    }

    /// The mark as it is written: a whole number out of 100, unless the user chose the full mark.
    pub fn mark(&self, fraction: f64) -> f64 {
        self.chosen
            .map_or((Self::USUAL_SCALE * fraction).round(), |full| hundredths(full * fraction))
    }

    /// Whether a mark is this fraction on this scale, in either way of rounding: 67 or 66.67.
    pub fn may_write(&self, fraction: f64, mark: f64) -> bool {
        let exact = self.out_of() * fraction;
        mark == hundredths(exact) || (self.out_of() == Self::USUAL_SCALE && mark == exact.round())
    }
}

pub fn hundredths(mark: f64) -> f64 {
    (100.0 * mark).round() / 100.0
}
