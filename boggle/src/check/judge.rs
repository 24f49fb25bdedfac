//! How a dictionary is judged.

use anyhow::Result;
use checker::{
    Audit, Hint, Inspection, Inspector, Instrumentation, Judge, Mismatch, Passed, Run, RunResult,
    Skill, SourceFile, Submission,
};
use common::{Random, counted, grouped};

use super::answers::Answers;
use super::cases::{Rule, TestCase};
use super::game::Game;
use super::lab::{Lab, calls_the_look_up};
use super::rules::{breach, is_linear, rule_at_issue};
use super::{filling, hints, inspection, skill};

/// No search of this many words gets by with fewer comparisons than that for every one of them. A scan
/// of their one node does.
const FIRST_PROBE: usize = 200;
const LEAST_TO_SEARCH: usize = 6;
const SEARCH_UNSEEN: &str = "the lab demands a binary search, and we could not see it, because the \
    look-up compares words in some other way than by strcmp";
const LIST_UNSEEN: &str = "the lab demands a list of 1,000-word arrays, behind ReadDictionary and \
    WordInDict, and we could not see it";
const UNCALLED: &str =
    "we could not call ReadDictionary and WordInDict, which may be no fault of theirs";
const NOT_IN_C: &str = "the lab demands C, and this program is not in C";
const LOOK_UP_UNUSED: &str =
    "the lab demands that the game use WordInDict, and nothing in it calls that";
const NOT_PLAYED: &str = "Your game was not played, as we know only how to play our own starter's. \
    We called ReadDictionary and WordInDict.";
const GAME_UNSEEN: &str = "the lab demands a game, and we could not play this one";
const UNPLAYABLE_INPUT: &str = "This input ends with a full stop, so it is a game. We can play only \
    a game that grew from our starter.";

pub struct BoggleJudge {
    lab: Lab,
    /// The lab's game, if we know how to play it.
    game: Option<Game>,
    /// Whether the lab searches a node word by word, which may make it too slow on a long list.
    is_linear: bool,
    /// What the lab demands, and we could not see.
    doubt: Option<&'static str>,
    /// Whether the lab finds its words with too few calls of `strcmp` for those to be its whole search.
    is_search_unseen: bool,
}

impl BoggleJudge {
    pub fn of(program: Submission, run: Run<TestCase>) -> Result<Self> {
        let Submission { sources, survey, harness, harness_error } = program;
        let (Some(survey), Some(harness)) = (survey, harness) else {
            let lab = match (harness_error, survey) {
                (Some(error), _) => Lab::Uncallable(format!(
                    "We call your functions from our own main, which needs the names and types that the lab \
                     fixes. With that main, the compiler says: {error}."
                )),
                (None, Some(survey)) => Lab::of(survey)?,
                (None, None) => Lab::No,
            };
            let doubt =
                sources.first().map(|file| if file.is_c() { LIST_UNSEEN } else { NOT_IN_C });
            return Ok(Self { lab, game: None, is_linear: false, doubt, is_search_unseen: false });
        };
        let case = TestCase::new(FIRST_PROBE, 10, &mut Random::new(3));
        let result = run(&case)?;
        let found = Answers::of_lab(&result);
        let is_search_unseen = case.first_wrong(&found.answers).is_none()
            && found.comparisons.iter().all(|&count| count < LEAST_TO_SEARCH);
        let unused = (!calls_the_look_up(survey)).then_some(LOOK_UP_UNUSED);
        Ok(Self {
            lab: Lab::Driven(harness.clone()),
            game: Game::of(survey, run)?,
            is_linear: is_linear(&case, &found),
            doubt: unused.or(is_search_unseen.then_some(SEARCH_UNSEEN)),
            is_search_unseen,
        })
    }

    fn answers<'a>(&self, result: &'a RunResult) -> Answers<'a> {
        match self.lab {
            Lab::Driven(_) => Answers::of_lab(result),
            _ => Answers::printed(result),
        }
    }

    /// How many nodes and comparisons the lab has.
    fn counts(&self, case: &TestCase, found: &Answers) -> Option<String> {
        let nodes = counted(found.nodes?, "node");
        let look_up = match *found.comparisons.iter().max()? {
            0 => "Comparisons were not counted, as the program does not use strcmp".to_string(),
            _ if self.is_search_unseen => {
                "The calls of strcmp are too few to be the whole search".into()
            }
            most => format!("A look-up takes up to {}", counted(most, "comparison")),
        };
        Some(format!("{} words make {nodes}. {look_up}.", grouped(case.words.len())))
    }
}

impl Judge<TestCase> for BoggleJudge {
    fn skill(&self, case: &TestCase) -> Skill {
        skill::needed_by(case)
    }

    fn subject(&self, case: &TestCase) -> Option<&'static str> {
        case.is_a_game().then_some("the game")
    }

    fn can_run(&self, case: &TestCase) -> bool {
        !case.is_a_game() || self.game.is_some()
    }

    fn review(&self) -> Option<&'static str> {
        matches!(self.lab, Lab::Uncallable(_)).then_some(UNCALLED)
    }

    fn first_wrong(&self, case: &TestCase, result: &RunResult) -> Option<Mismatch> {
        if case.is_a_game() {
            let Some(game) = &self.game else { return Some(Mismatch::saying(UNPLAYABLE_INPUT)) };
            return game
                .first_fault(case, &result.stdout)
                .map(|fault| Mismatch::saying(fault.sentence));
        }
        let found = self.answers(result);
        if let Some(rule) = rule_at_issue(case, &found) {
            return breach(rule, case, &found);
        }
        let wrong = case.first_wrong(&found.answers)?;
        let mut digits = found.answers;
        digits.retain(|line| ["0", "1"].contains(line));
        Some(match &self.lab {
            Lab::Driven(_) => wrong,
            // A lab that we cannot drive may still answer by its own `main`.
            Lab::Unfinished(why) if digits.is_empty() => {
                Mismatch::obstacle("a part that the assignment asks for is missing", why)
            }
            Lab::Uncallable(why) if digits.is_empty() => {
                Mismatch::obstacle("we could not call the lab's functions", why)
            }
            _ if case.first_wrong(&digits).is_none() => wrong.by_extra_lines(),
            _ => wrong,
        })
    }

    /// A rule is tested only by a run that comes to its end, and finds some words.
    fn needs(&self, case: &TestCase, result: &RunResult, _: Skill) -> bool {
        !result.finished() || rule_at_issue(case, &self.answers(result)).is_none()
    }

    fn hint(
        &self,
        case: &TestCase,
        result: &RunResult,
        run: Run<TestCase>,
    ) -> Result<Option<Hint>> {
        let found = self.answers(result);
        let is_too_slow = result.was_stopped() && skill::needed_by(case) != skill::ONE_NODE;
        let rule = rule_at_issue(case, &found).filter(|_| result.finished());
        let compares_too_much = rule == Some(Rule::FewComparisons);
        if (is_too_slow && self.is_linear)
            || (compares_too_much && (self.is_linear || found.is_linear))
        {
            return Ok(Some(hints::LINEAR_SEARCH));
        }
        if case.is_a_game() || rule.is_some() {
            return Ok(None);
        }
        let ask = |case: &TestCase| {
            Ok(self.answers(&run(case)?).answers.iter().map(|it| *it == "1").collect())
        };
        hints::hint(case, result, &ask)
    }

    fn remark(&self, case: &TestCase, result: &RunResult) -> Option<String> {
        match &self.lab {
            Lab::Driven(_) if case.rule == Some(Rule::FewComparisons) => {
                self.counts(case, &self.answers(result))
            }
            Lab::Driven(_) if case.rule == Some(Rule::FullNodes) && self.game.is_none() => {
                (!self.fails(case, result)).then(|| NOT_PLAYED.into())
            }
            Lab::Unfinished(why) | Lab::Uncallable(why)
                if result.lines().iter().any(|line| ["0", "1"].contains(line)) =>
            {
                Some(format!(
                    "{why} So the program's own main was checked, and its nodes were not counted."
                ))
            }
            _ => None,
        }
    }
}

impl Inspector<TestCase> for BoggleJudge {
    fn instrumentation(&self, files: &[SourceFile]) -> Option<Instrumentation> {
        let Lab::Driven(harness) = &self.lab else { return None };
        Some(inspection::instrumentation(files, harness.clone()))
    }

    fn inspect(
        &self,
        case: &TestCase,
        result: &RunResult,
        run: Run<TestCase>,
    ) -> Result<Inspection> {
        if case.is_a_game() {
            let fault = self.game.as_ref().and_then(|game| game.first_fault(case, &result.stdout));
            return Ok(Inspection {
                fault: (fault.is_some() && result.succeeded()).then_some("wrong game"),
                focus: fault.map_or(Vec::new(), |it| it.focus),
                ..Inspection::default()
            });
        }
        let mut found = inspection::inspect(case, result, run)?;
        if result.succeeded()
            && rule_at_issue(case, &self.answers(result)) == Some(Rule::FewComparisons)
        {
            found.fault.get_or_insert("too many comparisons");
        }
        Ok(found)
    }

    fn audit(&self, passed: Passed<TestCase>, run: Run<TestCase>) -> Result<Audit<TestCase>> {
        let own = if let Passed::OwnInput(case) = passed { Some(case) } else { None };
        if let Some(wrong) = filling::wrong_list(own, run)? {
            return Ok(wrong);
        }
        let doubt = self.doubt.or(self.game.is_none().then_some(GAME_UNSEEN));
        Ok(doubt
            .filter(|_| own.is_none() && self.review().is_none())
            .map_or(Audit::Clear, Audit::Review))
    }
}
