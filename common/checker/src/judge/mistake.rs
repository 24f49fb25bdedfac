//! The mistakes that a report can name.

/// One entry of a catalogue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake<Model = ()> {
    /// What [`Rubric::predicts`](crate::Rubric::predicts) knows it by.
    pub model: Model,
    /// A few words, for a table of marks.
    pub name: &'static str,
    /// What follows `Likely cause:`. It says what to look at, and does not give the solution.
    pub cause: &'static str,
    /// Whether it is only that a step has no effect, as before it is written. The report then names the
    /// next skill, and no later failure.
    pub is_idle_step: bool,
}

impl Mistake {
    /// One that is in no catalogue, and so has no model.
    pub const fn new(name: &'static str, cause: &'static str) -> Self {
        Self { model: (), name, cause, is_idle_step: false }
    }
}

impl<Model> Mistake<Model> {
    /// Only its words, which is all that a verdict keeps.
    pub(crate) fn without_model(&self) -> Mistake {
        Mistake { is_idle_step: self.is_idle_step, ..Mistake::new(self.name, self.cause) }
    }
}

/// Declares the enum `Model` and its table `MISTAKES`, from entries of `Variant, name, cause;`. An entry
/// may end in `, is_idle_step: true`.
///
/// ```
/// checker::catalogue! {
///     LastOnly, "last number only", "only the last number counts. Look at how you add one.";
/// }
/// assert_eq!(MISTAKES[0].model, Model::LastOnly);
/// ```
#[macro_export]
macro_rules! catalogue {
    ($($model:ident, $name:literal, $cause:literal $(, is_idle_step: $idle:literal)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Model { $($model),* }

        pub const MISTAKES: &[$crate::Mistake<Model>] = &[$($crate::Mistake {
            model: Model::$model,
            name: $name,
            cause: $cause,
            is_idle_step: false $(|| $idle)?,
        }),*];
    };
}
