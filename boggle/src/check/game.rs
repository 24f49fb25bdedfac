//! Plays a game that grew from our starter, and judges it whatever its messages are.
//!
//! Three things must be in what it prints: the score, the words that the player missed, and the tray.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use checker::{Mismatch, SourceFile, words};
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

/// A game that we know how to play.
#[derive(Clone)]
pub struct Game {
    /// Its source code in lower case, which has the words of its messages.
    text: String,
    /// Whether its `main` ends with a `return`. If not, only a real `main` gives the exit code 0.
    pub returns: bool,
}

impl Game {
    /// `None` unless it grew from our starter, and is still given its tray as an argument.
    pub fn of(files: &[SourceFile]) -> Option<Self> {
        let defines = |name: &str| files.iter().any(|file| file.definition(name).is_some());
        let (result, parameters) = files[0].definition("main")?;
        let main = files[0].body("main")?;
        let takes_a_tray = parameters.matches(',').count() == 1 && main.contains("argv[1]");
        if !takes_a_tray || !STARTERS_FUNCTIONS.into_iter().all(defines) {
            return None;
        }
        let last_statement = main.rsplit(';').nth(1).unwrap_or("");
        Some(Self {
            text: files.iter().map(|file| file.text().to_lowercase()).collect(),
            returns: words(last_statement).next() == Some("return") && !result.contains("void"),
        })
    }

    /// The first way in which the output is not that of Part 1.
    pub fn judge(&self, case: &TestCase, output: &str) -> Option<Mismatch> {
        let output = output.to_lowercase();
        let on_tray = words_on_tray(case.words);
        let entered: BTreeSet<&str> = case.queries.iter().map(String::as_str).collect();

        let scoring = on_tray.iter().filter(|word| entered.contains(word.as_str()));
        let score: u32 = scoring.map(|word| points(word.len())).sum();
        let mut numbers = output.split(|c: char| !c.is_ascii_digit());
        if !numbers.any(|number| number.parse() == Ok(score)) {
            let sentence = format!("The score should be {score}, and the game did not print that.");
            return Some(Mismatch::saying(sentence));
        }

        let is_missed = |word: &&String| !entered.contains(word.as_str()) && is_within_reach(word);
        if let Some(word) = on_tray.iter().filter(is_missed).find(|word| !output.contains(*word)) {
            return Some(Mismatch::saying(format!(
                "The computer should find {}, and the game did not print that.",
                quote(word)
            )));
        }

        let is_excused = |word: &&str| {
            on_tray.contains(*word) || entered.contains(word) || self.may_print_anyway(word)
        };
        let printed: BTreeSet<&str> = output.split(|c: char| !c.is_ascii_lowercase()).collect();
        let others: Vec<&str> = printed.into_iter().filter(|word| !is_excused(word)).collect();
        if let Some(false_word) = words_on_tray(&others).pop_first() {
            return Some(Mismatch::saying(format!(
                "The game printed {}, which is on the tray but not in the word list.",
                quote(&false_word)
            )));
        }
        let sentence = "The game should show the tray, with each row on a line of its own.";
        (!shows_the_tray(&output)).then(|| Mismatch::saying(sentence))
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
        let game = Game { text: "puts(\"\\nthe end\");".into(), returns: true };
        let entries = ["chant", "chant", "at", "chance"].map(String::from).into();
        let case = TestCase::of(&["chance", "chant", "chanter", "hen"], entries);
        game.judge(&case, output).map(|wrong| wrong.question)
    }

    #[test]
    fn messages_are_free_but_the_score_and_the_words_are_not() {
        assert_eq!(judged("CHAN\nSRET\nPILO\nQuYTU\n2 puntos\n- HEN\nthe end"), None);
        assert!(judged("CHAN SRET PILO QuYTU\n2\nhen").unwrap().contains("show the tray"));
        assert!(judged("Score: 4\nhen").unwrap().contains("should be 2"));
        assert!(judged("Score: 2").unwrap().contains("should find \"hen\""));
        assert!(judged("Score: 2\nhen srpi").unwrap().contains("printed \"srpi\""));
    }

    #[test]
    fn the_entries_score_for_every_length() {
        let on_tray = words_on_tray(&LIST);
        let scoring = WORDS_ENTERED.into_iter().filter(|&word| on_tray.contains(word));
        let lengths: BTreeSet<usize> = scoring.map(str::len).collect();
        assert!(lengths.into_iter().eq(3..=8));
    }
}
