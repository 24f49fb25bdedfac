//! Legal inputs for `check`, and the judgement of a program's answers.

use std::iter::successors;
use std::sync::LazyLock;

use common::check::{Case, Mismatch, without_chunks};
use common::{Random, counted};

use crate::input::list::built_in;
use crate::lesson::dictionary::NODE_SIZE;

/// The size of the lab's own list.
pub const LARGEST: usize = 25_143;

/// With one more letter and C's terminator, these fit in a `char[16]`. Seeds choose by place in
/// this list, so it must never change: the words that only folding gives are left out.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut folded = include_str!("../../data/folded.txt").lines().peekable();
    built_in().filter(|word| folded.next_if_eq(word).is_none() && word.len() < 15).collect()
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
}

impl TestCase {
    /// Asks for the words at and around every node's edges, and for `extra` random ones.
    pub fn new(size: usize, extra: usize, random: &mut Random) -> Self {
        let start = random.within(1..=WORDS.len() - size - 1);
        let list = start..start + size;
        let firsts = list.clone().step_by(NODE_SIZE).chain([list.end]);
        let mut places: Vec<usize> = firsts.flat_map(|first| [first - 1, first]).collect();
        places.extend((0..extra).map(|_| start + random.below(size)));

        // Around each word: one that sorts just after it, and one that is its prefix.
        let near =
            |word: &str| [word.to_string(), format!("{word}a"), word[..word.len() - 1].to_string()];
        let mut queries: Vec<String> =
            places.into_iter().flat_map(|place| near(WORDS[place])).collect();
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

    fn answers(&self) -> impl Iterator<Item = String> {
        self.queries
            .iter()
            .map(|query| u8::from(self.words.binary_search(&&**query).is_ok()).to_string())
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
    fn edge_cases() -> Vec<(&'static str, Self)> {
        let sizes = [
            ("one-word", 1),
            ("two-words", 2),
            ("ten-words", 10),
            ("nearly-full-node", 999),
            ("full-node", 1000),
            ("one-word-in-last-node", 1001),
            ("two-full-nodes", 2000),
            ("part-filled-last-node", 2143),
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
        self.queries.join("\n") + "\n"
    }

    fn file(&self) -> Option<String> {
        Some(self.words.join("\n") + if self.ends_its_line { "\n" } else { "" })
    }

    fn answer(&self) -> String {
        self.answers().map(|answer| answer + "\n").collect()
    }

    fn judge(&self, output: &[&str]) -> Option<Mismatch> {
        // Wording every question would take longer than the program does.
        let right = self.answers().zip(output).take_while(|(answer, line)| answer == *line).count();
        let question = |query: &String| format!("\"{query}\" ({})", self.whereabouts(query));
        let questions = self.queries[right..].iter().map(question);
        Mismatch::find(questions.zip(self.answers().skip(right)), &output[right..])
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let (words, size) = (self.words, self.words.len());
        let fewer = without_chunks(&self.queries).filter(|queries| !queries.is_empty());
        // Dropping whole nodes keeps every other word's place within its node.
        let halvings =
            |from| successors(Some(from), |cut: &usize| Some(cut / 2)).take_while(|&cut| cut > 0);
        let cuts = halvings(16).map(|nodes| nodes * NODE_SIZE).chain(halvings(512));
        // The cost of a look-up tells something only on a long list.
        let cuts = cuts.filter(move |&cut| cut < size && self.rule != Some(Rule::FewComparisons));
        let lists = cuts.flat_map(move |cut| [&words[..size - cut], &words[cut..]]);
        let answers_alone = self.rule.map(|_| Self { rule: None, ..self.clone() });
        answers_alone
            .into_iter()
            .chain(fewer.map(move |queries| Self { queries, ..*self }))
            .chain(lists.map(|words| Self { words, ..self.clone() }))
    }

    fn illustration(&self) -> Option<String> {
        let words = match self.words {
            [first, _, _, _, _, _, _, .., last] => format!("{first} … {last}"),
            all => all.join(" "),
        };
        Some(format!("The word list has {}: {words}", counted(self.words.len(), "word")))
    }
}
