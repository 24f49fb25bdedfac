//! The skills of a Strands program.

use std::path::Path;

use anyhow::Result;
use common::check::{Harness, Mistake, Rubric, Seen, SourceFile};
use common::{Random, Source, note};

use super::input::TestCase;
use super::mistakes::{MISTAKES, Model};
use super::{make, model, source};
use crate::input::query::Query;
use crate::input::{Reader, Terms};

#[derive(Clone, Default)]
pub struct StrandsRubric {
    /// Changing a copy looks just like doing nothing, so it is named only if the code has a copy.
    pub(super) copies_a_node: bool,
}

impl Rubric for StrandsRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[&str] =
        &["printing", "reversing", "joining", "all three together", "the largest size"];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const UNWRITTEN: &[Model] = &[Model::ReversalIdle, Model::JoinIdle];
    const LESSON: &str = "strands/README.md";

    fn skill(TestCase { board, queries }: &TestCase) -> usize {
        let reverses = queries.iter().any(|query| matches!(query, Query::Reverse(_)));
        let joins = queries.iter().any(|query| matches!(query, Query::Join(..)));
        match (reverses, joins) {
            _ if board.grid().rows().max(board.grid().cols()) > 30 => 4,
            (true, true) => 3,
            (false, true) => 2,
            (true, false) => 1,
            (false, false) => 0,
        }
    }

    fn further_cases(&self, random: &mut Random) -> Vec<(String, TestCase)> {
        make::single_skills(random)
    }

    fn probes(&self) -> Vec<TestCase> {
        make::probes()
    }

    /// A program has to handle only what the assignment allows, so the input must be strictly
    /// legal.
    fn read(&self, path: &Path) -> Result<TestCase> {
        let mut reader = Reader::new(Source::open(Some(path))?, Terms::STRICT);
        let (board, mut queries) = (reader.board()?, Vec::new());
        let (mut now, count) = (board.clone(), reader.query_count()?);
        reader.each_query(board.grid(), count, |_, query| {
            query.apply(&mut now).map(|()| queries.push(query))
        })?;
        reader.finish()?.into_iter().for_each(note);
        Ok(TestCase { board, queries })
    }

    fn harness(&mut self, files: &[SourceFile]) -> Option<Harness> {
        self.copies_a_node = source::copies_a_node(files);
        None
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        let ruled_out = if self.copies_a_node { Self::UNWRITTEN } else { &[Model::ChangesCopy] };
        if models.iter().any(|model| ruled_out.contains(model)) {
            return Some(false);
        }
        model::predicts(models, case, seen)
    }
}
