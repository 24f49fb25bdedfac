//! Plays a game that grew from our starter, and judges it whatever its messages are.
//!
//! Three things must be in what it prints: the score, the words that the player missed, and the tray.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::Result;
use checker::{Focus, NamedCall, Run, Survey};
use common::quote;

use super::cases::{LARGEST, Rule, TRAY, TestCase, WORDS};
use crate::game::rules::{Rules, points};
use crate::game::solve::solve;
use crate::game::tray::Tray;
use crate::lesson::dictionary::{Dictionary, NODE_SIZE};

const SIDE: usize = 4;
/// The longest path that the starter's computer tries.
const COMPUTER_TILES: usize = 6;
/// A game is our starter's if it still has these functions.
const STARTERS_FUNCTIONS: [&str; 4] = ["PlayBoggle", "Objection", "OnTray", "Explore"];

/// Words of each length, one with Qu, and some that are not on the tray or would use a tile twice.
/// The search for "tilt" has to give up the first T, and needs it again at the end.
const WORDS_ENTERED: [&str; 11] = [
    "ant", "tilt", "quip", "chant", "quiet", "pirate", "chanter", "chanters", "chips", "tent",
    "zebra",
];
/// A repeat, one that is too short, and one that is on the tray but is no word.
const OTHERS_ENTERED: [&str; 3] = ["pirate", "at", "srpi"];

/// Words from all over the alphabet, and the ones that the player knows.
static LIST: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let spread = WORDS.iter().step_by(3).take(LARGEST - WORDS_ENTERED.len());
    let mut list: Vec<&str> = spread.copied().collect();
    for word in WORDS_ENTERED {
        if let Err(place) = list.binary_search(&word) {
            list.insert(place, word);
        }
    }
    list
});

/// The first way in which a game's output is not that of Part 1.
pub struct GameFault {
    pub sentence: String,
    /// The starter's functions that have a hand in it.
    pub focus: Vec<Focus>,
}

/// A game that we know how to play.
pub struct Game {
    /// Its source code in lower case, which has the words of its messages.
    text: String,
}

impl Game {
    /// `None` unless it grew from our starter, and is still given its tray as an argument.
    pub fn of(survey: &Survey, run: Run<TestCase>) -> Result<Option<Self>> {
        if !STARTERS_FUNCTIONS.iter().all(|name| survey.unit_defining(name).is_some()) {
            return Ok(None);
        }
        // For this entry `driver.c` gives the game a tray that cannot be read.
        let result = run(&TestCase { words: &["ant"], queries: vec!["?".into()], ..case() })?;
        let takes_a_tray = !result.finished() && !result.was_stopped();
        let text = survey.sources.iter().map(|file| file.text().to_lowercase()).collect();
        Ok(takes_a_tray.then_some(Self { text }))
    }

    pub fn first_fault(&self, case: &TestCase, output: &str) -> Option<GameFault> {
        let output = output.to_lowercase();
        let call =
            |function, earlier_calls| Focus::CallAlone(NamedCall { function, earlier_calls });
        let (sentence, focus) = if let Some(sentence) = wrong_score(case, &output) {
            let last_entry = case.queries.len() - 1;
            (sentence, vec![call("Points", 0), call("Objection", last_entry), call("OnTray", 0)])
        } else if let Some(sentence) = self.wrong_missed_word(case, &output) {
            (sentence, vec![call("Explore", 0)])
        } else if !shows_the_tray(&output) {
            let sentence = "The game should show the tray, with each row on a line of its own.";
            (sentence.into(), vec![call("PrintTray", 0), call("PlayBoggle", 0)])
        } else {
            return None;
        };
        Some(GameFault { sentence, focus })
    }

    /// A word that the computer should have found and did not, or the other way round.
    fn wrong_missed_word(&self, case: &TestCase, output: &str) -> Option<String> {
        let is_entered = |word: &str| case.queries.iter().any(|entry| entry == word);
        let on_tray = words_on_tray(case.words);
        let missed: Vec<&String> =
            on_tray.iter().filter(|word| !is_entered(word) && is_within_reach(word)).collect();
        if let Some(word) = missed.iter().find(|word| !output.contains(word.as_str())) {
            return Some(format!(
                "The computer should find {}, and the game did not print that.",
                quote(word)
            ));
        }

        let mut printed: Vec<&str> = output.split(|c: char| !c.is_ascii_lowercase()).collect();
        printed.retain(|word| !is_entered(word) && !self.may_print_anyway(word));
        printed.sort();
        let mut others = printed.clone();
        others.retain(|word| !on_tray.contains(*word));
        others.dedup();
        if let Some(word) = words_on_tray(&others).pop_first() {
            return Some(format!(
                "The game printed {}, which is on the tray but not in the word list.",
                quote(&word)
            ));
        }
        if let Some(word) =
            others.iter().find(|word| case.has(word) && paths(word, Tiles::Reused) > 0)
        {
            return Some(format!(
                "The game printed {}, which would need one tile twice.",
                quote(word)
            ));
        }
        // A game may list its words several times over, but not each as often as the tray spells it.
        let times = |word: &str| printed.iter().filter(|&&other| other == word).count();
        let counted = missed.iter().filter(|word| times(word) > 0);
        let repeated = counted.clone().find(|word| times(word) > 1)?;
        let is_once_a_path =
            counted.clone().all(|word| times(word) == paths(word, Tiles::UsedOnce));
        is_once_a_path.then(|| {
            format!("The game printed {} once for each path that spells it.", quote(repeated))
        })
    }

    /// Whether these letters could be part of a message, or of the tray as it is shown.
    fn may_print_anyway(&self, letters: &str) -> bool {
        self.text.contains(letters) || TRAY.replace('q', "qu").contains(letters)
    }
}

pub fn case() -> TestCase {
    let entries = WORDS_ENTERED.into_iter().chain(OTHERS_ENTERED).map(String::from).collect();
    TestCase { rule: Some(Rule::PlaysTheGame), ..TestCase::of(&LIST, entries) }
}

fn wrong_score(case: &TestCase, output: &str) -> Option<String> {
    let scoring = words_on_tray(case.words).into_iter().filter(|word| case.queries.contains(word));
    let score: u32 = scoring.map(|word| points(word.len())).sum();
    let is_printed =
        output.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(score));
    (!is_printed).then(|| format!("The score should be {score}, and the game did not print that."))
}

#[derive(Clone, Copy, PartialEq)]
enum Tiles {
    UsedOnce,
    Reused,
}

/// How many paths on the tray spell a word.
fn paths(word: &str, tiles: Tiles) -> usize {
    let touch = |a: usize, b: usize| {
        (a / SIDE).abs_diff(b / SIDE) <= 1 && (a % SIDE).abs_diff(b % SIDE) <= 1
    };
    let mut paths: Vec<Vec<usize>> = vec![Vec::new()];
    for letter in word.replace("qu", "q").chars() {
        let mut longer = Vec::new();
        for path in &paths {
            for (tile, _) in TRAY.match_indices(letter) {
                let is_free = tiles == Tiles::Reused || !path.contains(&tile);
                if is_free && path.last().is_none_or(|&last| touch(last, tile)) {
                    longer.push([&path[..], &[tile]].concat());
                }
            }
        }
        paths = longer;
    }
    paths.len()
}

/// Those of some sorted words that are long enough, and on the tray.
fn words_on_tray(sorted: &[&str]) -> BTreeSet<String> {
    let dictionary = Dictionary::new(sorted.to_vec(), NODE_SIZE);
    let solution = solve(&Tray::new(SIDE, TRAY.into()), &dictionary, Rules::STANDARD);
    let found = solution.expect("a tray of 16 tiles has few paths").0;
    found.into_keys().map(String::from).collect()
}

/// Whether each row's letters are on a later line than the row before, with any signs between them.
fn shows_the_tray(output: &str) -> bool {
    let letters =
        |line: &str| line.replace(|c: char| !c.is_ascii_lowercase(), "").replace("qu", "q");
    let mut lines = output.lines().map(letters);
    let mut rows = (0..SIDE).map(|row| &TRAY[row * SIDE..][..SIDE]);
    rows.all(|row| lines.any(|line| line.contains(row)))
}

fn is_within_reach(word: &str) -> bool {
    word.replace("qu", "q").len() <= COMPUTER_TILES
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(output: &str) -> Option<String> {
        let game = Game { text: "puts(\"\\nthe end\");".into() };
        let entries = ["chant", "chant", "at", "chance"].map(String::from).into();
        let case = TestCase::of(&["chance", "chant", "chanter", "hen", "lot", "tent"], entries);
        game.first_fault(&case, output).map(|fault| fault.sentence)
    }

    #[test]
    fn messages_are_free_but_the_score_and_the_words_are_not() {
        assert_eq!(judged("CHAN\nSRET\nPILO\nQuYTU\n2 puntos\n- HEN, LOT\nhen lot\nthe end"), None);
        assert!(judged("2\nhen lot lot").unwrap().contains("\"lot\" once for each path"));
        assert!(judged("2\nhen lot tent").unwrap().contains("one tile twice"));
        assert!(judged("CHAN SRET PILO QuYTU\n2\nhen lot").unwrap().contains("show the tray"));
        assert!(judged("Score: 4\nhen").unwrap().contains("should be 2"));
        assert!(judged("Score: 2").unwrap().contains("should find \"hen\""));
        assert!(judged("Score: 2\nhen lot srpi").unwrap().contains("printed \"srpi\""));
    }

    #[test]
    fn the_entries_score_for_every_length() {
        let on_tray = words_on_tray(&LIST);
        let scoring = WORDS_ENTERED.into_iter().filter(|&word| on_tray.contains(word));
        let lengths: BTreeSet<usize> = scoring.map(str::len).collect();
        assert!(lengths.into_iter().eq(3..=8));
    }
}
