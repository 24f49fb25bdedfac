//! The last thing that a report says of a failure.

/// A sentence that a direct test of a run has shown to apply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// A few words, for a table of marks.
    pub name: &'static str,
    /// What follows `Hint:`. If it rests on the output alone, it says what the output looks like, and not
    /// what the code does. It never gives the solution.
    pub text: &'static str,
    /// Whether it says only that a step has no effect, as before that is written. The report then names the
    /// next skill, and no later failure.
    pub is_idle_step: bool,
}

impl Hint {
    /// A hint about a bug.
    pub const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, is_idle_step: false }
    }

    /// A hint that a step has no effect.
    pub const fn idle(name: &'static str, text: &'static str) -> Self {
        Self { name, text, is_idle_step: true }
    }
}

/// For a program whose only fault is how it ends.
pub const EXIT_CODE: Hint = Hint::new(
    "non-zero exit code",
    "your answers are right, but the program ends with a non-zero exit code, which means \
        failure. Make sure that main returns int, and ends with `return 0`.",
);
