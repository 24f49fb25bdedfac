//! A guess at what is wrong with a program: one mistake of the catalogue, or two.

use crate::judge::mistake::Mistake;
use crate::judge::rubric::{Rubric, fails};
use crate::run::seen::Seen;

/// How a run bears on some mistakes.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Predicted,
    Contradicted,
    /// The models cannot say.
    Unknown,
}

/// One run of the program.
pub struct Evidence<'a, R: Rubric> {
    pub rubric: &'a R,
    pub case: &'a R::Case,
    pub seen: &'a Seen,
}

impl<R: Rubric> Evidence<'_, R> {
    pub fn fit(&self, models: &[R::Model]) -> Fit {
        match self.rubric.predicts(models, self.case, self.seen) {
            Some(true) => Fit::Predicted,
            Some(false) => Fit::Contradicted,
            None => Fit::Unknown,
        }
    }
}

struct Suspect<Model> {
    mistake: Mistake<Model>,
    /// Whether a further failure could not have been predicted without it.
    is_needed: bool,
}

pub struct Theory<Model> {
    /// The mistakes that earlier failures have shown. They are part of every theory.
    established: Vec<Model>,
    suspects: Vec<Suspect<Model>>,
}

impl<Model: Copy + PartialEq> Theory<Model> {
    pub fn new(established: &[Model], suspects: &[Mistake<Model>]) -> Self {
        let suspects = suspects.iter().map(|&mistake| Suspect { mistake, is_needed: false });
        Self { established: established.to_vec(), suspects: suspects.collect() }
    }

    /// How many new mistakes it supposes.
    pub fn size(&self) -> usize {
        self.suspects.len()
    }

    pub fn suspects(&self) -> Vec<Mistake<Model>> {
        self.suspects.iter().map(|suspect| suspect.mistake).collect()
    }

    pub fn models(&self) -> Vec<Model> {
        let suspected = self.suspects.iter().map(|suspect| suspect.mistake.model);
        self.established.iter().copied().chain(suspected).collect()
    }

    pub fn needs_every_suspect(&self) -> bool {
        self.suspects.iter().all(|suspect| suspect.is_needed)
    }

    /// Weighs one more run. Only one that `is_further`, and so not the failure that the theory was
    /// made for, can show that a suspect is needed.
    pub fn weigh<R: Rubric<Model = Model>>(&mut self, run: &Evidence<R>, is_further: bool) -> Fit {
        let models = self.models();
        let fit = run.fit(&models);
        if fit == Fit::Predicted && is_further && fails(run.rubric, run.case, run.seen) {
            for suspect in &mut self.suspects {
                let mut others = models.clone();
                others.retain(|&model| model != suspect.mistake.model);
                if run.fit(&others) == Fit::Contradicted {
                    suspect.is_needed = true;
                }
            }
        }
        fit
    }
}
