//! Legal inputs for `check`, and the judgement of a program's answers.

use std::sync::LazyLock;

use checker::{Case, Mismatch, without_chunks};
use common::{Random, counted};

use crate::input::list::built_in;
use crate::lesson::dictionary::NODE_SIZE;

/// The tray of a played game. It has a word of each length that scores differently.
pub const TRAY: &str = "chansretpiloqytu";

/// The size of the lab's own list.
pub const LARGEST: usize = 25_143;

/// A list of this many words has two full nodes, and a part of a third.
pub const PART_FILLED: usize = 2143;

/// With one more letter and C's terminator, a word of this length fits in a `char[16]`.
pub const LONGEST_WORD: usize = 14;

/// Seeds choose by place in this list, so it must never change: the words that only folding gives
/// are left out.
pub static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    // Both lists are sorted, so one pass through each will do.
    let mut folded = include_str!("../../data/folded.txt").lines().peekable();
    built_in()
        .filter(|word| folded.next_if_eq(word).is_none() && word.len() <= LONGEST_WORD)
        .collect()
});

/// A word list, and the words to look up in it.
#[derive(Clone, Debug)]
pub struct TestCase {
    /// Sorted.
    pub words: &'static [&'static str],
    pub queries: Vec<String>,
    /// The rule of the lab that this case is about, if it is not about the answers.
    pub rule: Option<Rule>,
    /// Whether the list's last line has its newline. Only a probe's may lack it.
    pub ends_its_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    FullNodes,
    FewComparisons,
    /// The answers, and then both of those. A saved case does not say which it was about.
    Every,
    /// The queries are a player's entries, and the program's own `main` gets them.
    PlaysTheGame,
}

impl TestCase {
    /// Asks for the words at and around every node's edges, and for `extra` random ones.
    pub fn new(size: usize, extra: usize, random: &mut Random) -> Self {
        let start = random.within(1..=WORDS.len() - size - 1);
        let list = start..start + size;
        let firsts = list.clone().step_by(NODE_SIZE).chain([list.end]);
        let mut places: Vec<usize> = firsts.flat_map(|first| [first - 1, first]).collect();
        places.extend((0..extra).map(|_| start + random.below(size)));

        let mut queries = Vec::new();
        for word in places.into_iter().map(|place| WORDS[place]) {
            let just_after = format!("{word}a");
            let prefix = &word[..word.len() - 1];
            queries.extend([word.to_string(), just_after, prefix.to_string()]);
        }
        queries.retain(|query| !query.is_empty());
        queries.extend(["a", "zzzz"].map(String::from));
        Self::of(&WORDS[list], queries)
    }

    pub fn of(words: &'static [&'static str], queries: Vec<String>) -> Self {
        Self { words, queries, rule: None, ends_its_line: true }
    }

    /// Also asks for every word of the list.
    pub fn asking_for_all(mut self) -> Self {
        self.queries.extend(self.words.iter().map(|word| word.to_string()));
        self
    }

    pub fn is_a_game(&self) -> bool {
        self.rule == Some(Rule::PlaysTheGame)
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.binary_search(&word).is_ok()
    }

    pub fn answer_to(&self, query: &str) -> &'static str {
        if self.has(query) { "1" } else { "0" }
    }

    /// The first of these answers that is wrong.
    pub fn first_wrong(&self, output: &[&str]) -> Option<Mismatch> {
        // Wording every question would take longer than the program does.
        let answered = self.queries.iter().zip(output);
        let right = answered.take_while(|(query, line)| self.answer_to(query) == **line).count();
        let with_answer = |query: &String| {
            let question = format!("\"{query}\" ({})", self.whereabouts(query));
            (question, self.answer_to(query).to_string())
        };
        Mismatch::find(self.queries[right..].iter().map(with_answer), &output[right..])
    }

    /// The list without its end or its start. Whole nodes go first, since that keeps every other
    /// word's place within its node.
    fn shorter_lists(&self) -> Vec<&'static [&'static str]> {
        // The cost of a look-up tells something only on a long list.
        if matches!(self.rule, Some(Rule::FewComparisons | Rule::Every)) {
            return Vec::new();
        }
        let whole_nodes = [16, 8, 4, 2, 1].map(|nodes| nodes * NODE_SIZE);
        let parts_of_a_node = [512, 256, 128, 64, 32, 16, 8, 4, 2, 1];
        let size = self.words.len();
        let cuts = whole_nodes.into_iter().chain(parts_of_a_node).filter(|&cut| cut < size);
        cuts.flat_map(|cut| [&self.words[..size - cut], &self.words[cut..]]).collect()
    }

    /// Where a word is, or would be, counting from 1.
    pub fn whereabouts(&self, query: &str) -> String {
        let word =
            |index| format!("word {} of node {}", index % NODE_SIZE + 1, index / NODE_SIZE + 1);
        match self.words.binary_search(&query) {
            Ok(index) => word(index),
            Err(index) if index == self.words.len() => "absent, after the last word".to_string(),
            Err(index) => format!("absent, just before {}", word(index)),
        }
    }
}

impl Case for TestCase {
    const STARTER_ARGUMENTS: &'static str = TRAY;

    fn edge_cases() -> Vec<(&'static str, Self)> {
        let sizes = [
            ("one-word", 1),
            ("two-words", 2),
            ("ten-words", 10),
            ("nearly-full-node", 999),
            ("full-node", 1000),
            ("one-word-in-last-node", 1001),
            ("two-full-nodes", 2000),
            ("part-filled-last-node", PART_FILLED),
        ];
        sizes.map(|(name, size)| (name, Self::new(size, 10, &mut Random::new(1)))).into()
    }

    fn random(random: &mut Random, size: usize) -> Self {
        Self::new(random.within(1..=10 + size * size / 2), 10 + size, random)
    }

    fn largest(random: &mut Random) -> Self {
        Self::new(LARGEST, 1000, random).asking_for_all()
    }

    fn input(&self) -> String {
        self.queries.join("\n") + if self.is_a_game() { "\n.\n" } else { "\n" }
    }

    fn file(&self) -> Option<String> {
        Some(self.words.join("\n") + if self.ends_its_line { "\n" } else { "" })
    }

    fn answer(&self) -> String {
        self.queries.iter().flat_map(|query| [self.answer_to(query), "\n"]).collect()
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let without_the_rule = self.rule.map(|_| Self { rule: None, ..self.clone() });
        let fewer_queries = without_chunks(&self.queries)
            .filter(|queries| !queries.is_empty())
            .map(|queries| Self { queries, ..*self });
        let fewer_words =
            self.shorter_lists().into_iter().map(|words| Self { words, ..self.clone() });
        without_the_rule.into_iter().chain(fewer_queries).chain(fewer_words)
    }

    fn illustration(&self) -> Option<String> {
        let words = match self.words {
            [first, _, _, _, _, _, _, .., last] => format!("{first} … {last}"),
            all => all.join(" "),
        };
        let list = format!("The word list has {}: {words}", counted(self.words.len(), "word"));
        Some(if self.is_a_game() {
            format!("We played your game on the tray {TRAY}.\n{list}")
        } else {
            list
        })
    }
}
