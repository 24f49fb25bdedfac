//! How a Strands program is judged.

use std::path::Path;

use anyhow::Result;
use checker::{
    Audit, Case, Hint, Inspection, Inspector, Instrumentation, Judge, Mismatch, Passed, Rubric,
    Run, RunResult, Skill, SourceFile, Submission,
};
use common::{Random, Source, note};

use super::source::NodeType;
use super::{hints, judge, nodes, random, skill, source, spelled};
use crate::input::puzzle::Puzzle;
use crate::input::{Reader, Terms};

pub struct StrandsRubric;

impl Rubric for StrandsRubric {
    type Case = Puzzle;

    const SKILLS: &[Skill] = skill::ALL;
    const LESSON: &str = "strands/README.md";

    fn command(&self) -> String {
        "strands check".into()
    }

    fn cases(&self, _: Submission, seed: u64, count: u32) -> Vec<(String, Puzzle)> {
        let mut cases = Puzzle::series(seed, count);
        cases.extend(random::single_skills(&mut Random::new(seed)));
        cases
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

    fn judge(&self, program: Submission, _: Run<Puzzle>) -> Result<impl Judge<Puzzle>> {
        let Some(survey) = program.survey else { return Ok(StrandsJudge::default()) };
        let node = NodeType::of(survey)?;
        Ok(StrandsJudge { unmet_demand: source::unmet_demand(survey, node.as_ref()), node })
    }
}

/// The judges of two programs differ only in what their source code has shown. A command has none.
#[derive(Default)]
struct StrandsJudge {
    node: Option<NodeType>,
    /// A sentence that names what the assignment demands, and the program lacks.
    unmet_demand: Option<&'static str>,
}

impl Judge<Puzzle> for StrandsJudge {
    fn skill(&self, case: &Puzzle) -> Skill {
        skill::needed_by(case)
    }

    fn first_wrong(&self, case: &Puzzle, result: &RunResult) -> Option<Mismatch> {
        judge::first_wrong(case, result)
    }

    fn needs(&self, case: &Puzzle, _: &RunResult, simpler: Skill) -> bool {
        match simpler {
            skill::PRINTING => true,
            skill::REVERSING => case.reverses(),
            skill::JOINING => case.joins(),
            _ => false,
        }
    }

    fn hint(&self, case: &Puzzle, result: &RunResult, run: Run<Puzzle>) -> Result<Option<Hint>> {
        hints::hint(case, result, run)
    }
}

impl Inspector<Puzzle> for StrandsJudge {
    fn instrumentation(&self, files: &[SourceFile]) -> Option<Instrumentation> {
        Some(nodes::instrumentation(files, self.node.as_ref()?))
    }

    fn inspect(&self, case: &Puzzle, result: &RunResult, run: Run<Puzzle>) -> Result<Inspection> {
        nodes::inspect(case, result, run)
    }

    fn audit(&self, passed: Passed<Puzzle>, run: Run<Puzzle>) -> Result<Audit<Puzzle>> {
        let doubt = match passed {
            Passed::OwnInput(_) => None,
            _ if self.unmet_demand.is_some() => self.unmet_demand,
            Passed::EverySkill if self.node.is_some() => nodes::doubt(&spelled::every_step(), run)?,
            _ => None,
        };
        Ok(doubt.map_or(Audit::Clear, Audit::Review))
    }
}
