//! A case together with its rubric. This is all that the engine knows of either.

use std::rc::Rc;

use anyhow::Result;

use super::case::Case;
use super::mismatch::Mismatch;
use super::rubric::{Mistake, Rubric};
use super::sight::{Agrees, Look, Sight};
use crate::check::run::seen::Seen;

pub type Trial<'a> = Rc<dyn Question<'a> + 'a>;

/// A mistake, by its place in the exercise's catalogue.
#[derive(Clone, Copy, PartialEq)]
pub struct MistakeId(pub usize);

/// Each method is the one of its name in [`Case`] or [`Rubric`].
pub trait Question<'a> {
    fn input(&self) -> String;
    fn file(&self) -> Option<String>;
    fn illustration(&self) -> Option<String>;
    fn smaller(&self) -> Box<dyn Iterator<Item = Trial<'a>> + '_>;
    fn skill(&self) -> usize;
    fn judge(&self, seen: &Seen) -> Option<Mismatch>;
    fn predicts(&self, mistakes: &[MistakeId], seen: &Seen) -> Option<bool>;
    fn obstacle(&self, seen: &Seen) -> Option<String>;
    fn look(
        &self,
        seen: &Seen,
        look: Look<Trial<'a>>,
    ) -> Result<Option<(Sight, Agrees<MistakeId>)>>;
    fn remark(&self, seen: &Seen) -> Option<String>;

    fn fails(&self, seen: &Seen) -> bool {
        !seen.succeeded() || self.judge(seen).is_some()
    }
}

pub fn trial<R: Rubric>(rubric: &R, case: R::Case) -> Trial<'_> {
    Rc::new((rubric, case))
}

fn models<Model: Copy>(catalogue: &[Mistake<Model>], ids: &[MistakeId]) -> Vec<Model> {
    ids.iter().map(|id| catalogue[id.0].model).collect()
}

impl<'a, R: Rubric> Question<'a> for (&'a R, R::Case) {
    fn input(&self) -> String {
        self.1.input()
    }
    fn file(&self) -> Option<String> {
        self.1.file()
    }
    fn illustration(&self) -> Option<String> {
        self.1.illustration()
    }
    fn smaller(&self) -> Box<dyn Iterator<Item = Trial<'a>> + '_> {
        Box::new(self.1.smaller().map(|case| trial(self.0, case)))
    }
    fn skill(&self) -> usize {
        R::skill(&self.1)
    }
    fn judge(&self, seen: &Seen) -> Option<Mismatch> {
        self.0.judge(&self.1, seen)
    }
    fn predicts(&self, mistakes: &[MistakeId], seen: &Seen) -> Option<bool> {
        self.0.predicts(&models(R::MISTAKES, mistakes), &self.1, seen)
    }
    fn look(
        &self,
        seen: &Seen,
        look: Look<Trial<'a>>,
    ) -> Result<Option<(Sight, Agrees<MistakeId>)>> {
        let (found, all) =
            (self.0.look(&self.1, seen, &|case| look(&trial(self.0, case.clone())))?, R::MISTAKES);
        Ok(found.map(|(sight, agrees)| {
            (sight, Box::new(move |ids: &[_]| agrees(&models(all, ids))) as _)
        }))
    }
    fn obstacle(&self, seen: &Seen) -> Option<String> {
        self.0.obstacle(seen)
    }
    fn remark(&self, seen: &Seen) -> Option<String> {
        self.0.remark(&self.1, seen)
    }
}
