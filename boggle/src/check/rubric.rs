//! The cases of a dictionary, and the harness that drives the lab.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use checker::{Case, Harness, Judge, Rubric, Run, Skill, Submission, Survey};
use common::{Random, Source, Tokens};

use super::cases::{LARGEST, LONGEST_WORD, Rule, TestCase};
use super::judge::BoggleJudge;
use super::lab::{LONGEST_QUERY, Lab, MOST_INPUT};
use super::{game, skill};
use crate::input::list::load;

pub struct BoggleRubric;

impl Rubric for BoggleRubric {
    type Case = TestCase;

    const SKILLS: &[Skill] = skill::ALL;
    const LESSON: &str = "boggle/README.md";

    fn command(&self) -> String {
        "boggle check".into()
    }

    /// Only our own `main` can count a program's nodes and comparisons, or play its game.
    fn cases(&self, program: Submission, seed: u64, count: u32) -> Vec<(String, TestCase)> {
        let mut cases = TestCase::series(seed, count);
        if program.harness.is_some() {
            let random = &mut Random::new(seed);
            for (name, rule) in
                [("nodes-filled", Rule::FullNodes), ("comparisons", Rule::FewComparisons)]
            {
                cases.push((
                    name.into(),
                    TestCase { rule: Some(rule), ..TestCase::new(LARGEST, 100, random) },
                ));
            }
            cases.push(("a-whole-game".into(), game::case()));
        }
        cases
    }

    /// The words to look up, or with a full stop after them a game's entries. The list is in `FILE.arg`,
    /// as `--save` leaves it, or else the built-in one.
    fn read(&self, path: &Path) -> Result<TestCase> {
        let mut queries = read_queries(path)?;
        let rule = queries.pop_if(|last| last == ".").map_or(Rule::Every, |_| Rule::PlaysTheGame);
        let own_list = Some(TestCase::file_beside(path)).filter(|list| list.exists());
        // A case's words live as long as the program, as those of the built-in list do.
        let list = Box::leak(Box::new(load(own_list.as_deref(), None)?));
        let mut sorted: BTreeSet<&str> = list.iter().collect();
        if own_list.is_none() {
            sorted.retain(|word| word.len() <= LONGEST_WORD);
        }
        let words: Vec<&str> = sorted.into_iter().collect();
        Ok(TestCase { rule: Some(rule), ..TestCase::of(words.leak(), queries) })
    }

    fn harness(&self, survey: &Survey) -> Result<Option<Harness>> {
        let Lab::Driven(harness) = Lab::of(survey)? else { return Ok(None) };
        Ok(Some(harness))
    }

    fn judge(&self, program: Submission, run: Run<TestCase>) -> Result<impl Judge<TestCase>> {
        BoggleJudge::of(program, run)
    }
}

fn read_queries(path: &Path) -> Result<Vec<String>> {
    let mut tokens = Tokens::new(Source::open(Some(path))?);
    let mut queries: Vec<String> = Vec::new();
    let mut size = 0;
    while tokens.advance()? {
        let word = tokens.text().to_ascii_lowercase();
        size += word.len() + 1;
        let is_word =
            word.len() <= LONGEST_QUERY && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let has_ended = queries.last().is_some_and(|last| last == ".");
        let ends_a_game = word == "." && !queries.is_empty();
        ensure!(
            (is_word || ends_a_game) && !has_ended && size <= MOST_INPUT,
            tokens.expected("at most 1 MiB of words, of a to z")
        );
        queries.push(word);
    }
    ensure!(!queries.is_empty(), tokens.expected("words to look up"));
    Ok(queries)
}
