//! How a Strands program is judged.

use std::path::Path;

use anyhow::Result;
use checker::{Audit, Case, Lens, Look, Mismatch, Mistake, Rubric, Seen, Sight, Skill, SourceFile};
use common::{Random, Source, note};

use super::judge::judge;
use super::mistakes::{MISTAKES, Model};
use super::skill;
use super::{model, nodes, random, source, spelled};
use crate::input::puzzle::Puzzle;
use crate::input::{Reader, Terms};

#[derive(Clone, Default)]
pub struct StrandsRubric {
    code: Code,
}

/// What the program's source code shows.
#[derive(Clone, Copy, Default)]
enum Code {
    /// We were given only a command.
    #[default]
    Unseen,
    HasTheStruct,
    /// It lacks something that the assignment demands, which this sentence names.
    Lacks(&'static str),
}

impl Rubric for StrandsRubric {
    type Case = Puzzle;
    type Model = Model;

    const SKILLS: &[Skill] = skill::ALL;
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const LESSON: &str = "strands/README.md";

    fn command(&self) -> String {
        "strands check".into()
    }

    fn skill(case: &Puzzle) -> Skill {
        skill::needed_by(case)
    }

    fn needs(case: &Puzzle, skill: Skill) -> bool {
        match skill {
            skill::PRINTING => true,
            skill::REVERSING => case.reverses(),
            skill::JOINING => case.joins(),
            _ => skill::needed_by(case) == skill,
        }
    }

    fn cases(&self, seed: u64, count: u32) -> Vec<(String, Puzzle)> {
        let mut cases = Puzzle::series(seed, count);
        cases.extend(random::single_skills(&mut Random::new(seed)));
        cases
    }

    fn probes(&self) -> Vec<Puzzle> {
        [spelled::illegal_probes(), spelled::probes()].concat()
    }

    /// A program has to handle only what the assignment allows, so the input must be strictly legal.
    fn read(&self, path: &Path) -> Result<Puzzle> {
        let mut reader = Reader::new(Source::open(Some(path))?, Terms::STRICT);
        let board = reader.board()?;
        let count = reader.query_count()?;
        let mut now = board.clone();
        let mut queries = Vec::new();
        reader.each_query(board.grid(), count, |_, query| {
            query.apply(&mut now)?;
            queries.push(query);
            Ok(())
        })?;
        if let Some(warning) = reader.finish()? {
            note(warning);
        }
        Ok(Puzzle::new(board, queries))
    }

    fn read_sources(&mut self, files: &[SourceFile]) {
        self.code = source::unmet_demand(files).map_or(Code::HasTheStruct, Code::Lacks);
    }

    fn judge(&self, case: &Puzzle, seen: &Seen) -> Option<Mismatch> {
        judge(case, seen)
    }

    fn lens(&self, files: &[SourceFile]) -> Option<Lens> {
        nodes::lens(files)
    }

    fn look(&self, case: &Puzzle, seen: &Seen, look: Look<Puzzle>) -> Result<Option<Sight>> {
        nodes::sight(case, seen, look)
    }

    fn audit(
        &self,
        passed_all: bool,
        own: Option<&Puzzle>,
        look: Look<Puzzle>,
    ) -> Result<Audit<Puzzle>> {
        let doubt = match self.code {
            _ if own.is_some() => None,
            Code::Lacks(demand) => Some(demand),
            Code::HasTheStruct if passed_all => nodes::doubt(&spelled::every_step(), look)?,
            _ => None,
        };
        Ok(doubt.map_or(Audit::Clear, |doubt| Audit::Review(doubt.into())))
    }

    fn predicts(&self, models: &[Model], case: &Puzzle, seen: &Seen) -> Option<bool> {
        model::predicts(models, case, seen)
    }
}
