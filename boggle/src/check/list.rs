//! A student's own list, as `lens.c` printed it, and the first thing that is wrong with it.

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use common::{counted, quote, shortened};

use super::comparisons::{FEW_ROWS, abridged};
use super::mistakes::Model::{self, *};
use crate::lesson::dictionary::NODE_SIZE;

pub struct List<'a> {
    pub nodes: Vec<Node<'a>>,
    /// What the last node's `next` holds: `NULL`, `ring`, `freed` or `unset`.
    end: &'a str,
    /// The time, in a trace, at which `ReadDictionary` had returned.
    pub loaded_at: usize,
}

/// A node's words, and the addresses of its parts.
pub struct Node<'a> {
    pub words: Vec<&'a str>,
    whole: Range<u64>,
    array: Range<u64>,
    place_size: u64,
    next: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Word(usize),
    Next,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(index) => write!(f, "words[{index}]"),
            Self::Next => write!(f, "next"),
        }
    }
}

impl<'a> Node<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let mut fields = line.split(' ');
        let numbers: Vec<u64> = fields.next()?.split(',').flat_map(str::parse).collect();
        let [start, next, array, size, array_size, place_size] = numbers[..] else { return None };
        let (whole, array) = (start..start + size, array..array + array_size);
        Some(Self { words: fields.collect(), whole, array, place_size, next })
    }

    pub fn address_of(&self, field: Field) -> u64 {
        match field {
            Field::Word(index) => self.array.start + index as u64 * self.place_size,
            Field::Next => self.next,
        }
    }

    /// Whether the address is that of a member other than `words` and `next`.
    pub fn has_other_member_at(&self, address: u64) -> bool {
        self.whole.contains(&address) && !self.array.contains(&address) && address != self.next
    }
}

pub struct Fault {
    /// Such as `"cat" is missing`.
    pub sentence: String,
    /// The mistakes that could have caused it.
    pub possible: &'static [Model],
    /// Where it is. The nodes are counted from 0.
    pub node: usize,
    pub field: Field,
    pub is_a_changed_word: bool,
}

impl Fault {
    pub fn at(node: usize, field: Field, sentence: String) -> Self {
        Self { sentence, possible: &[], node, field, is_a_changed_word: false }
    }
}

/// A word in lower case, and where the student's list has it, counted from 1.
struct Stored {
    word: String,
    node: usize,
    place: usize,
}

impl<'a> List<'a> {
    /// `right` is the words that it should hold.
    pub fn read(observed: &'a str, right: &[&str]) -> Option<Self> {
        let end = observed.lines().find_map(|line| line.strip_prefix("last "))?;
        let loaded_at =
            observed.lines().find_map(|line| line.strip_prefix("loaded ")?.parse().ok())?;
        let lines = observed.lines().filter_map(|line| line.strip_prefix("node "));
        let mut nodes: Vec<Node> = lines.filter_map(Node::read).collect();
        // On a ring, a node may be printed twice.
        let mut addresses = HashSet::new();
        nodes.retain(|node| addresses.insert(node.whole.start));
        let mut list = Self { nodes, end, loaded_at };
        list.drop_padding(right);
        Some(list)
    }

    /// A loader may fill the spare places of the last node with one word, or mark the end of the list
    /// with one that it does not have, such as "zzz".
    fn drop_padding(&mut self, right: &[&str]) {
        let spare = self
            .nodes
            .iter()
            .map(|node| node.words.len())
            .sum::<usize>()
            .saturating_sub(right.len());
        let Some(Node { words: last, .. }) = self.nodes.last_mut() else { return };
        let Some(kept) = last.len().checked_sub(spare).filter(|_| spare > 0) else { return };
        let filler = last[kept];
        let is_a_mark = right.last().is_some_and(|&word| filler.to_lowercase().as_str() > word);
        if last[kept..].iter().all(|&word| word == filler) && (last.len() == NODE_SIZE || is_a_mark)
        {
            last.truncate(kept);
        }
    }

    /// `right` is the words that it should hold.
    pub fn first_fault(&self, right: &[&str]) -> Option<Fault> {
        self.wrong_word(right).or_else(|| self.wrong_end()).or_else(|| self.wrong_length())
    }

    fn stored(&self) -> Vec<Stored> {
        let mut stored = Vec::new();
        for (node, Node { words, .. }) in (1..).zip(&self.nodes) {
            for (place, word) in (1..).zip(words) {
                stored.push(Stored { word: word.to_lowercase(), node, place });
            }
        }
        stored
    }

    fn wrong_word(&self, right: &[&str]) -> Option<Fault> {
        let stored = self.stored();
        let agreed =
            stored.iter().zip(right).take_while(|(theirs, ours)| theirs.word == **ours).count();
        let is_among = |some: &[Stored], word: &str| some.iter().any(|other| other.word == word);
        let expected = right.get(agreed).copied();
        let should_be = expected.map_or("nothing".into(), quote);

        if let Some(Stored { word, node, place }) = stored.get(agreed) {
            let shown = quote(word);
            let here = |sentence| Fault::at(node - 1, Field::Word(place - 1), sentence);
            let at = format!("word {place} of node {node}");
            if is_among(&stored[..agreed], word) {
                let sentence = format!("{shown} is doubled: it comes again as {at}");
                return Some(here(sentence));
            }
            if expected.is_some_and(|expected| is_among(&stored, expected)) {
                let sentence =
                    format!("{shown} is out of order: it is {at}, where {should_be} should be");
                return Some(here(sentence));
            }
            if right.binary_search(&word.as_str()).is_err() || stored.len() == right.len() {
                let sentence = format!("{at} is changed: it is {shown}, and should be {should_be}");
                let possible = &[NewlineKept, NoRoomForTerminator, NotCopied];
                return Some(Fault { possible, is_a_changed_word: true, ..here(sentence) });
            }
        }
        let possible = &[LastNodeFull, FirstNodeOnly, NeverFinds];
        // It belongs where the next word is, or else after the last: in that node, or in another.
        let (node, field) = match (stored.get(agreed), stored.last()) {
            (Some(next), _) => (next.node - 1, Field::Word(next.place - 1)),
            (None, Some(last)) if last.place < NODE_SIZE => {
                (last.node - 1, Field::Word(last.place))
            }
            _ => (self.nodes.len().saturating_sub(1), Field::Next),
        };
        expected.map(|_| Fault {
            possible,
            ..Fault::at(node, field, format!("{should_be} is missing"))
        })
    }

    fn wrong_end(&self) -> Option<Fault> {
        let what = match self.end {
            "NULL" => return None,
            "ring" => "leads back to an earlier node",
            "freed" => "points to a freed node",
            _ => "is unset",
        };
        let sentence = format!("next of node {} {what}, but should be NULL", self.nodes.len());
        Some(Fault::at(self.nodes.len().saturating_sub(1), Field::Next, sentence))
    }

    /// Only the last node may have room to spare.
    fn wrong_length(&self) -> Option<Fault> {
        let index = self.nodes.iter().position(|node| node.words.len() != NODE_SIZE)?;
        let length = self.nodes[index].words.len();
        if index + 1 == self.nodes.len() && length < NODE_SIZE {
            return None;
        }
        let sentence =
            format!("node {} holds {}, but should hold 1,000", index + 1, counted(length, "word"));
        Some(Fault { possible: &[NodesNotFilled], ..Fault::at(index, Field::Next, sentence) })
    }

    /// One line for each node.
    pub fn table(&self) -> String {
        let mut rows = Vec::new();
        for (number, Node { words, .. }) in (1..).zip(&self.nodes) {
            let mut row = format!("node {number}: {}", counted(words.len(), "word"));
            if let (Some(first), Some(last)) = (words.first(), words.last()) {
                row += &shortened(&format!(", from {first} to {last}"), 70);
            }
            rows.push(row);
        }
        abridged(rows, FEW_ROWS).iter().map(|row| format!("    {row}\n")).collect()
    }
}
