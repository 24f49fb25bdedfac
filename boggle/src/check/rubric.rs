//! The skills of a dictionary.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use common::check::{
    Agrees, Audit, Case, Harness, Lens, Look, Mismatch, Mistake, Rubric, Seen, Sight, SourceFile,
    argument_file,
};
use common::{Random, Source, Tokens, counted, grouped};

use super::cases::{LARGEST, Rule, TestCase};
use super::lab::{self, Answers, LONGEST_QUERY, MOST_INPUT};
use super::mistakes::{MISTAKES, Model};
use super::rules::{broken_rule, is_about_a_rule};
use super::{model, nodes};
use crate::input::list::load;
use crate::lesson::dictionary::NODE_SIZE;

#[derive(Clone, Default)]
pub struct BoggleRubric {
    /// Our own `main` drives the program, so its nodes and comparisons can be counted.
    pub(super) is_lab: bool,
    /// Why it does not, although the program looks like the lab.
    why_not: Option<String>,
    /// Whether the lab searches a node word by word, which may make it too slow on a long list.
    is_linear: bool,
    /// What the lab demands, and the program's code does not show.
    lacks: Option<&'static str>,
}

impl BoggleRubric {
    fn answers<'a>(&self, seen: &'a Seen) -> Answers<'a> {
        if self.is_lab {
            Answers::of_lab(seen)
        } else {
            Answers { answers: seen.lines(), ..Answers::default() }
        }
    }

    fn of_rules(&self, size: usize, random: &mut Random) -> Vec<(String, TestCase)> {
        let rules = [("nodes-filled", Rule::FullNodes), ("comparisons", Rule::FewComparisons)];
        let case = |(name, rule): (&str, _)| {
            (name.into(), TestCase { rule: Some(rule), ..TestCase::new(size, 100, random) })
        };
        rules.into_iter().filter(|_| self.is_lab).map(case).collect()
    }
}

impl Rubric for BoggleRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[&str] =
        &["one node", "several nodes", "the largest list", "nodes filled", "few comparisons"];
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const UNWRITTEN: &[Model] = &[Model::NeverFinds, Model::FirstNodeOnly];
    const LESSON: &str = "boggle/README.md";

    fn skill(case: &TestCase) -> usize {
        match (case.rule, case.words.len()) {
            (None, ..=NODE_SIZE) => 0,
            (None, ..20_000) => 1,
            (None, _) => 2,
            (Some(Rule::FullNodes), _) => 3,
            (Some(Rule::FewComparisons), _) => 4,
        }
    }

    fn further_cases(&self, random: &mut Random) -> Vec<(String, TestCase)> {
        self.of_rules(LARGEST, random)
    }

    fn probes(&self) -> Vec<TestCase> {
        let random = &mut Random::new(2);
        let whole = [7, 1000, 3100, 3000, 20_000]
            .map(|size| TestCase::new(size, 30, random).asking_for_all());
        let cut =
            [5, 60].map(|size| TestCase { ends_its_line: false, ..TestCase::new(size, 5, random) });
        let rules = [LARGEST, 5500].into_iter().flat_map(|size| self.of_rules(size, random));
        whole.into_iter().chain(cut).chain(rules.map(|(_, case)| case)).collect()
    }

    /// The words to look up. The list is in `FILE.arg`, as `--save` leaves it, or else the built-in
    /// one.
    fn read(&self, path: &Path) -> Result<TestCase> {
        let (mut tokens, mut queries) = (Tokens::new(Source::open(Some(path))?), Vec::new());
        let mut size = 0;
        while tokens.advance()? {
            let word = tokens.text().to_ascii_lowercase();
            size += word.len() + 1;
            let is_word =
                word.len() <= LONGEST_QUERY && word.bytes().all(|byte| byte.is_ascii_lowercase());
            ensure!(
                is_word && size <= MOST_INPUT,
                tokens.expected("at most 1 MiB of words, of a to z")
            );
            queries.push(word);
        }
        ensure!(!queries.is_empty(), tokens.expected("words to look up"));
        let list = Some(argument_file(path)).filter(|list| list.exists());
        let words = BTreeSet::from_iter(Box::leak(Box::new(load(list.as_deref(), None)?)).iter());
        let words = words.into_iter().filter(|word| list.is_some() || word.len() < 15);
        Ok(TestCase::of(Vec::from_iter(words).leak(), queries))
    }

    fn harness(&mut self, files: &[SourceFile]) -> Option<Harness> {
        let harness = lab::harness(files);
        self.lacks = match harness {
            Some(Ok(_)) => None,
            _ if files[0].is_c() => Some(
                "the lab demands a list of 1,000-word arrays, behind ReadDictionary and WordInDict, and we could not see it",
            ),
            _ => Some("the lab demands C, and this program is not in C"),
        };
        let harness = harness?;
        (self.is_lab, self.why_not) = (harness.is_ok(), harness.clone().err());
        harness.ok()
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        let run = self.answers(seen);
        if is_about_a_rule(case, &run) { broken_rule(case, &run) } else { case.judge(&run.answers) }
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        if self.is_linear && seen.was_stopped() && case.words.len() > 3 * NODE_SIZE {
            return Some(models.contains(&Model::LinearSearch));
        }
        model::predicts(models, case, seen, &self.answers(seen))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        if self.is_lab {
            let case = TestCase::new(200, 10, &mut Random::new(3));
            let seen = ask(&case)?;
            self.is_linear = model::is_linear(&case, &self.answers(&seen));
        }
        Ok(())
    }

    fn lens(&self, files: &[SourceFile]) -> Option<Lens> {
        Some(nodes::lens(files, lab::harness(files)?.ok()?))
    }

    fn look(
        &self,
        case: &TestCase,
        seen: &Seen,
        look: Look<TestCase>,
    ) -> Result<Option<(Sight, Agrees<Model>)>> {
        nodes::sight(case, seen, look)
    }

    fn audit(&self, _passed_all: bool, _look: Look<TestCase>) -> Result<Audit<TestCase>> {
        Ok(self.lacks.map_or(Audit::Clear, |what| Audit::Review(what.into())))
    }

    fn obstacle(&self, seen: &Seen) -> Option<String> {
        self.why_not.clone().filter(|_| !seen.lines().iter().any(|line| ["0", "1"].contains(line)))
    }

    fn remark(&self, case: &TestCase, seen: &Seen) -> Option<String> {
        if case.rule != Some(Rule::FewComparisons) {
            let own_main = "So the program's own main was checked, and its nodes were not counted.";
            return self
                .why_not
                .as_ref()
                .filter(|_| self.obstacle(seen).is_none())
                .map(|why| format!("{why} {own_main}"));
        }
        let run = self.answers(seen);
        let look_up = match *run.comparisons.iter().max()? {
            0 => "Comparisons were not counted, as the program does not use strcmp".to_string(),
            most => format!("A look-up takes up to {}", counted(most, "comparison")),
        };
        Some(format!(
            "{} words make {}. {look_up}.",
            grouped(case.words.len()),
            counted(run.nodes?, "node")
        ))
    }
}
