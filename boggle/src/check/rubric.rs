//! How a dictionary is judged.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use checker::{
    Audit, Case, Harness, Lens, Look, Mismatch, Mistake, Rubric, Seen, Sight, Skill, SourceFile,
};
use common::{Random, Source, Tokens, counted, grouped};

use super::answers::Answers;
use super::cases::{LARGEST, LONGEST_WORD, Rule, TestCase};
use super::game::{self, Game};
use super::lab::{LONGEST_QUERY, Lab, MOST_INPUT, calls_the_look_up};
use super::mistakes::{MISTAKES, Model};
use super::rules::{breach, rule_at_issue};
use super::skill::{self, NEARLY_LARGEST};
use super::{filling, model, nodes};
use crate::input::list::load;
use crate::lesson::dictionary::NODE_SIZE;

/// No search of this many words gets by with fewer comparisons than that for every one of them. A scan
/// of their one node does.
const FIRST_PROBE: usize = 200;
const LEAST_TO_SEARCH: usize = 6;
const SEARCH_UNSEEN: &str = "the lab demands a binary search, and we could not see it, because the \
    look-up compares words in some other way than by strcmp";
const NOT_PLAYED: &str = "Your game was not played, as we know only how to play our own starter's. \
    We called ReadDictionary and WordInDict.";
const UNPLAYABLE_INPUT: &str = "This input ends with a full stop, so it is a game. We can play only \
    a game that grew from our starter.";

#[derive(Clone, Default)]
pub struct BoggleRubric {
    /// If our own `main` drives the program, its nodes and comparisons can be counted.
    pub(super) lab: Lab,
    /// The lab's game, if we know how to play it.
    game: Option<Game>,
    /// Whether the lab searches a node word by word, which may make it too slow on a long list.
    is_linear: bool,
    /// Whether the lab finds its words with too few calls of `strcmp` for those to be its whole search.
    is_search_unseen: bool,
    /// What the lab demands, and the program's code does not show.
    unmet_demand: Option<&'static str>,
}

impl BoggleRubric {
    fn is_driven(&self) -> bool {
        matches!(self.lab, Lab::Driven(_))
    }

    fn answers<'a>(&self, seen: &'a Seen) -> Answers<'a> {
        if self.is_driven() { Answers::of_lab(seen) } else { Answers::printed(seen) }
    }

    fn cases_of_rules(&self, size: usize, random: &mut Random) -> Vec<(String, TestCase)> {
        if !self.is_driven() {
            return Vec::new();
        }
        let mut case = |rule| TestCase { rule: Some(rule), ..TestCase::new(size, 100, random) };
        vec![
            ("nodes-filled".into(), case(Rule::FullNodes)),
            ("comparisons".into(), case(Rule::FewComparisons)),
        ]
    }
}

impl Rubric for BoggleRubric {
    type Case = TestCase;
    type Model = Model;

    const SKILLS: &[Skill] = skill::ALL;
    const MISTAKES: &[Mistake<Model>] = MISTAKES;
    const LESSON: &str = "boggle/README.md";

    fn command(&self) -> String {
        "boggle check".into()
    }

    fn skill(case: &TestCase) -> Skill {
        skill::needed_by(case)
    }

    fn cases(&self, seed: u64, count: u32) -> Vec<(String, TestCase)> {
        let mut cases = TestCase::series(seed, count);
        cases.extend(self.cases_of_rules(LARGEST, &mut Random::new(seed)));
        if self.game.is_some() {
            cases.push(("a-whole-game".into(), game::case()));
        }
        cases
    }

    fn probes(&self) -> Vec<TestCase> {
        let random = &mut Random::new(2);
        let mut probes = Vec::new();
        for size in [7, 1000, 3100, 3000, NEARLY_LARGEST] {
            probes.push(TestCase::new(size, 30, random).asking_for_all());
        }
        for size in [5, 60] {
            probes.push(TestCase { ends_its_line: false, ..TestCase::new(size, 5, random) });
        }
        for size in [LARGEST, 5500] {
            probes.extend(self.cases_of_rules(size, random).into_iter().map(|(_, case)| case));
        }
        probes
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

    fn read_sources(&mut self, files: &[SourceFile]) {
        self.lab = Lab::of(files);
        self.game = Game::of(files).filter(|_| self.is_driven());
        self.unmet_demand = if self.is_driven() {
            let unused =
                "the lab demands that the game use WordInDict, and nothing in it calls that";
            (!calls_the_look_up(files)).then_some(unused)
        } else if files[0].is_c() {
            Some(
                "the lab demands a list of 1,000-word arrays, behind ReadDictionary and \
                 WordInDict, and we could not see it",
            )
        } else {
            Some("the lab demands C, and this program is not in C")
        };
    }

    fn harness(&self) -> Option<Harness> {
        let Lab::Driven(harness) = &self.lab else { return None };
        Some(harness.clone())
    }

    fn runs_own_main(case: &TestCase) -> bool {
        case.is_a_game()
    }

    fn lens(&self, files: &[SourceFile]) -> Option<Lens> {
        let Lab::Driven(harness) = &self.lab else { return None };
        Some(nodes::lens(files, harness.clone()))
    }

    fn adapt(&mut self, ask: &mut dyn FnMut(&TestCase) -> Result<Seen>) -> Result<()> {
        if self.is_driven() {
            let case = TestCase::new(FIRST_PROBE, 10, &mut Random::new(3));
            let seen = ask(&case)?;
            let run = self.answers(&seen);
            self.is_linear = model::is_linear(&case, &run);
            self.is_search_unseen = case.first_wrong(&run.answers).is_none()
                && run.comparisons.iter().all(|&count| count < LEAST_TO_SEARCH);
        }
        Ok(())
    }

    fn judge(&self, case: &TestCase, seen: &Seen) -> Option<Mismatch> {
        if case.is_a_game() {
            return match &self.game {
                Some(game) => game.judge(case, &seen.stdout),
                None => Some(Mismatch::saying(UNPLAYABLE_INPUT)),
            };
        }
        let run = self.answers(seen);
        match rule_at_issue(case, &run) {
            Some(rule) => breach(rule, case, &run),
            None if self.is_driven() => case.first_wrong(&run.answers),
            None => {
                let wrong = case.first_wrong(&run.answers)?;
                let mut answers = run.answers;
                answers.retain(|line| ["0", "1"].contains(line));
                Some(if case.first_wrong(&answers).is_none() {
                    wrong.by_extra_lines()
                } else {
                    wrong
                })
            }
        }
    }

    fn predicts(&self, models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
        let is_too_slow = self.is_linear && seen.was_stopped() && case.words.len() > 3 * NODE_SIZE;
        if is_too_slow {
            return Some(models.contains(&Model::LinearSearch));
        }
        if case.is_a_game() {
            return None;
        }
        model::predicts(models, case, seen, &self.answers(seen))
    }

    fn look(&self, case: &TestCase, seen: &Seen, look: Look<TestCase>) -> Result<Option<Sight>> {
        let mut found = nodes::sight(case, seen, look)?;
        let rule = rule_at_issue(case, &self.answers(seen));
        if rule == Some(Rule::FewComparisons) && seen.succeeded() {
            found.get_or_insert_default().fault.get_or_insert("too many comparisons");
        }
        Ok(found)
    }

    fn audit(
        &self,
        _passed_all: bool,
        own: Option<&TestCase>,
        look: Look<TestCase>,
    ) -> Result<Audit<TestCase>> {
        if let Some(wrong) = filling::wrong_list(own, look)? {
            return Ok(wrong);
        }
        let doubt = self.unmet_demand.or(self.is_search_unseen.then_some(SEARCH_UNSEEN));
        Ok(doubt
            .filter(|_| own.is_none())
            .map_or(Audit::Clear, |doubt| Audit::Review(doubt.into())))
    }

    /// A lab that we cannot drive may still answer by its own `main`.
    fn obstacle(&self, seen: &Seen) -> Option<String> {
        let Lab::Undrivable(why) = &self.lab else { return None };
        let answers_by_itself = seen.lines().iter().any(|line| ["0", "1"].contains(line));
        (!answers_by_itself).then(|| why.clone())
    }

    fn remark(&self, case: &TestCase, seen: &Seen) -> Option<String> {
        match &self.lab {
            Lab::Driven(_) if case.rule == Some(Rule::FewComparisons) => {
                counts(case, &self.answers(seen), self.is_search_unseen)
            }
            Lab::Driven(_) if self.game.is_none() => Some(NOT_PLAYED.into()),
            Lab::Undrivable(why) if self.obstacle(seen).is_none() => Some(format!(
                "{why} So the program's own main was checked, and its nodes were not counted."
            )),
            _ => None,
        }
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

/// How many nodes and comparisons the lab has.
fn counts(case: &TestCase, run: &Answers, is_search_unseen: bool) -> Option<String> {
    let nodes = counted(run.nodes?, "node");
    let look_up = match *run.comparisons.iter().max()? {
        0 => "Comparisons were not counted, as the program does not use strcmp".to_string(),
        _ if is_search_unseen => "The calls of strcmp are too few to be the whole search".into(),
        most => format!("A look-up takes up to {}", counted(most, "comparison")),
    };
    Some(format!("{} words make {nodes}. {look_up}.", grouped(case.words.len())))
}
