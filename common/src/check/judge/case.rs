//! An exercise's legal inputs.

use super::mismatch::Mismatch;
use crate::check::run::runner::Input;
use crate::random::Random;

/// One legal input of an exercise. A correct program must pass every value of this type.
pub trait Case: Clone {
    /// For an exercise with a [`Harness`](crate::check::Harness): what its starter's own `main` needs
    /// before the [`file`](Self::file), to run a saved case.
    const STARTER_ARGUMENTS: &'static str = "";

    /// Small inputs that each aim at one mistake, with names fit for files.
    fn edge_cases() -> Vec<(&'static str, Self)>;

    /// A random input. `size` grows from 0 to 99 over a run, so that small failures come first.
    fn random(random: &mut Random, size: usize) -> Self;

    /// The largest legal input.
    fn largest(random: &mut Random) -> Self;

    /// The program's standard input.
    fn input(&self) -> String;

    /// The text of a file whose path the program gets as its last argument.
    fn file(&self) -> Option<String> {
        None
    }

    /// What the reference prints.
    fn answer(&self) -> String;

    /// The first wrong answer in a program's output, whose lines have no trailing whitespace.
    fn judge(&self, output: &[&str]) -> Option<Mismatch>;

    /// Strictly simpler inputs, the boldest cuts first.
    fn smaller(&self) -> impl Iterator<Item = Self>;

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
