//! The mistakes that a report can name.

/// One entry of a catalogue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake<Model> {
    /// What [`Rubric::predicts`](crate::check::Rubric::predicts) knows it by.
    pub model: Model,
    /// A few words, for a table of marks.
    pub name: &'static str,
    /// What follows `Likely cause:`. It says what to look at, and does not give the solution.
    pub cause: &'static str,
}

impl<Model> Mistake<Model> {
    /// Only its words, which is all that a verdict keeps.
    pub(crate) fn without_model(&self) -> Mistake<()> {
        Mistake { model: (), name: self.name, cause: self.cause }
    }
}

/// Declares the enum `Model` and its table `MISTAKES`, from entries of `Variant, name, cause;`.
///
/// ```
/// common::catalogue! {
///     LastOnly, "last number only", "only the last number counts. Look at how you add one.";
/// }
/// assert_eq!(MISTAKES[0].model, Model::LastOnly);
/// ```
#[macro_export]
macro_rules! catalogue {
    ($($model:ident, $name:literal, $cause:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Model { $($model),* }

        pub const MISTAKES: &[$crate::check::Mistake<Model>] =
            &[$($crate::check::Mistake { model: Model::$model, name: $name, cause: $cause }),*];
    };
}
