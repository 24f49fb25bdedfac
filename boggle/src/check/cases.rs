//! Legal inputs for `check`, and the judgement of a program's answers.

use std::iter::successors;
use std::ops::Range;
use std::sync::LazyLock;

use common::check::{Case, Mismatch, without_chunks};
use common::{Random, counted};

use crate::input::list::built_in;
use crate::lesson::dictionary::{Dictionary, NODE_SIZE};

/// The size of the lab's own list.
const LARGEST: usize = 25_143;

/// With one more letter and C's terminator, these fit in a `char[16]`. Seeds choose by place in
/// this list, so it must never change: the words that only folding gives are left out.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut folded = include_str!("../../data/folded.txt").lines().peekable();
    built_in().filter(|word| folded.next_if_eq(word).is_none() && word.len() < 15).collect()
});

/// A word list, which is a run of `WORDS`, and the words to look up in it.
#[derive(Clone, Debug)]
pub struct TestCase {
    list: Range<usize>,
    queries: Vec<String>,
}

impl TestCase {
    /// Asks for the words at and around every node's edges, and for `extra` random ones.
    fn new(size: usize, extra: usize, random: &mut Random) -> Self {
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
        Self { list, queries }
    }

    fn words(&self) -> &[&str] {
        &WORDS[self.list.clone()]
    }

    fn answers(&self) -> impl Iterator<Item = String> {
        let dictionary: Dictionary = self.words().iter().collect();
        self.queries.iter().map(move |query| u8::from(dictionary.contains(query)).to_string())
    }

    /// Where a word is, or would be, counting from 1.
    fn whereabouts(&self, query: &str) -> String {
        let word =
            |index| format!("word {} of node {}", index % NODE_SIZE + 1, index / NODE_SIZE + 1);
        match self.words().binary_search(&query) {
            Ok(index) => word(index),
            Err(index) if index == self.list.len() => "absent, after the last word".to_string(),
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
        let mut case = Self::new(LARGEST, 1000, random);
        case.queries.extend(WORDS[case.list.clone()].iter().map(|word| word.to_string()));
        case
    }

    fn input(&self) -> String {
        self.queries.join("\n") + "\n"
    }

    fn file(&self) -> Option<String> {
        Some(self.words().join("\n") + "\n")
    }

    fn answer(&self) -> String {
        self.answers().map(|answer| answer + "\n").collect()
    }

    fn judge(&self, output: &[&str]) -> Option<Mismatch> {
        let questions =
            self.queries.iter().map(|query| format!("\"{query}\" ({})", self.whereabouts(query)));
        Mismatch::find(questions.zip(self.answers()), output)
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let Range { start, end } = self.list;
        let fewer = without_chunks(&self.queries).filter(|queries| !queries.is_empty());
        // Dropping whole nodes keeps every other word's place within its node.
        let halvings =
            |from| successors(Some(from), |cut: &usize| Some(cut / 2)).take_while(|&cut| cut > 0);
        let cuts = halvings(16).map(|nodes| nodes * NODE_SIZE).chain(halvings(512));
        let cuts = cuts.filter(move |&cut| cut < end - start);
        let lists = cuts.flat_map(move |cut| [start..end - cut, start + cut..end]);
        fewer
            .map(move |queries| Self { list: start..end, queries })
            .chain(lists.map(|list| Self { list, queries: self.queries.clone() }))
    }

    fn illustration(&self) -> Option<String> {
        let words = match self.words() {
            [first, _, _, _, _, _, _, .., last] => format!("{first} … {last}"),
            all => all.join(" "),
        };
        Some(format!("The word list has {}: {words}", counted(self.list.len(), "word")))
    }
}
