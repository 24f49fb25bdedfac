//! The skills of a Strands program.

use std::path::Path;

use anyhow::Result;
use common::check::{Agrees, Audit, Harness, Lens, Look, Mistake, Rubric, Seen, Sight, SourceFile};
use common::{Random, Source, note};

use super::input::TestCase;
use super::mistakes::{MISTAKES, Model};
use super::nodes::lens::{lens, node_type};
use super::nodes::sight::{doubt, sight};
use super::{make, model, source};
use crate::input::query::Query;
use crate::input::{Reader, Terms};

#[derive(Clone, Default)]
pub struct StrandsRubric {
    /// Changing a copy looks just like doing nothing, so it is named only if the code has a copy.
    pub(super) copies_a_node: bool,
    /// Whether we have the program's code, and what the assignment demands that it lacks.
    pub(super) has_code: bool,
    pub(super) lacks: Option<&'static str>,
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
        self.has_code = true;
        self.lacks = match node_type(files) {
            _ if !files[0].is_c() => Some("the assignment demands C, and this program is not in C"),
            None => Some(
                "the assignment demands a struct dllnode with ch, prev and next, and we could not see one",
            ),
            Some(_) => None,
        };
        None
    }

    fn lens(&self, files: &[SourceFile]) -> Option<Lens> {
        lens(files)
    }

    fn look(
        &self,
        case: &TestCase,
        seen: &Seen,
        look: Look<TestCase>,
    ) -> Result<Option<(Sight, Agrees<Model>)>> {
        sight(case, seen, look)
    }

    fn audit(&self, passed_all: bool, look: Look<TestCase>) -> Result<Audit<TestCase>> {
        let is_open = self.has_code && self.lacks.is_none() && passed_all;
        let doubt = if is_open { doubt(&make::every_step(), look)? } else { self.lacks };
        Ok(doubt.map_or(Audit::Clear, |doubt| Audit::Review(doubt.into())))
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        let ruled_out = if self.copies_a_node { Self::UNWRITTEN } else { &[Model::ChangesCopy] };
        if models.iter().any(|model| ruled_out.contains(model)) {
            return Some(false);
        }
        model::predicts(models, case, seen)
    }
}
