//! A case together with its rubric. This is all that the engine knows of either.

use std::rc::Rc;

use super::case::Case;
use super::mismatch::Mismatch;
use super::rubric::Rubric;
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
    fn remark(&self, seen: &Seen) -> Option<String>;

    fn fails(&self, seen: &Seen) -> bool {
        !seen.succeeded() || self.judge(seen).is_some()
    }
}

pub fn trial<R: Rubric>(rubric: &R, case: R::Case) -> Trial<'_> {
    Rc::new((rubric, case))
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
        let models = Vec::from_iter(mistakes.iter().map(|id| R::MISTAKES[id.0].model));
        self.0.predicts(&models, &self.1, seen)
    }
    fn obstacle(&self, seen: &Seen) -> Option<String> {
        self.0.obstacle(seen)
    }
    fn remark(&self, seen: &Seen) -> Option<String> {
        self.0.remark(&self.1, seen)
    }
}
