//! An exercise's legal inputs.

use std::path::{Path, PathBuf};

use common::Random;
use common::save::with_ending;

use super::mismatch::Mismatch;
use crate::run::job::Input;

/// One legal input of an exercise. A correct program must pass every value of this type.
pub trait Case: Clone {
    /// For an exercise with a [`Harness`](crate::Harness): what its starter's own `main` needs
    /// before the [`file`](Self::file), to run a saved case.
    const STARTER_ARGUMENTS: &'static str = "";

    /// Small inputs that each aim at one mistake, with names fit for files.
    fn edge_cases() -> Vec<(&'static str, Self)>;

    /// A random input. `size` grows from 0 to 99 over a run, so that small failures come first.
    fn random(random: &mut Random, size: usize) -> Self;

    /// The largest legal input.
    fn largest(random: &mut Random) -> Self;

    /// The edge cases, `count` random ones of growing size, and the largest, each with its name.
    fn series(seed: u64, count: u32) -> Vec<(String, Self)> {
        let mut cases = Vec::new();
        for (name, case) in Self::edge_cases() {
            cases.push((name.into(), case));
        }
        let mut random = Random::new(seed);
        for index in 0..count {
            let size = u64::from(index) * 100 / u64::from(count);
            cases.push((
                format!("random-{:03}", index + 1),
                Self::random(&mut random, size as usize),
            ));
        }
        cases.push(("largest".into(), Self::largest(&mut Random::new(seed))));
        cases
    }

    /// The program's standard input.
    fn input(&self) -> String;

    /// The text of a file whose path the program gets as its last argument.
    fn file(&self) -> Option<String> {
        None
    }

    /// Where the text of that [`file`](Self::file) is kept, beside a saved input.
    fn file_beside(input: &Path) -> PathBuf {
        with_ending(input, ".arg")
    }

    /// What the reference prints.
    fn answer(&self) -> String;

    /// What [`check`](crate::check) makes a rubric from, for an exercise that has none of its own: the
    /// first wrong answer among a program's lines, which have no trailing whitespace.
    fn judge(&self, output: &[&str]) -> Option<Mismatch> {
        let answer = self.answer();
        let numbered = (1..).zip(answer.lines());
        Mismatch::find(
            numbered.map(|(number, line)| (format!("line {number}"), line.into())),
            output,
        )
    }

    /// Strictly simpler inputs, the boldest cuts first.
    fn smaller(&self) -> impl Iterator<Item = Self>;

    /// Inputs that are easier to follow, for when the smallest has been found. They need the same skill.
    fn clearer(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Indented lines that a report shows in place of the input, if that is too long to take in.
    fn described(&self) -> Option<String> {
        None
    }

    /// A drawing or description that helps to understand the input.
    fn illustration(&self) -> Option<String> {
        None
    }

    /// The fix for a compiler error that this exercise is known to invite. It is given the
    /// first error, with the lines that it is about.
    fn compiler_advice(_errors: &str) -> Option<&'static str> {
        None
    }
}

pub fn input_of(case: &impl Case) -> Input {
    Input { stdin: case.input(), file: case.file() }
}
