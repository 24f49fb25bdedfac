//! A student's own list, as `list.c` printed it, and the first thing that is wrong with it.

use std::collections::HashSet;

use common::{counted, quote, shortened};

use crate::lesson::dictionary::NODE_SIZE;

/// A long table keeps this many rows from its start, and as many from its end.
const FEW_ROWS: usize = 2;

pub struct List<'a> {
    /// Each node's words.
    pub nodes: Vec<Vec<&'a str>>,
    /// What the last node's `next` holds: `NULL`, `ring`, `freed` or `unset`.
    end: &'a str,
}

/// A word in lower case, and where the student's list has it, counted from 1.
struct Stored {
    word: String,
    node: usize,
    place: usize,
}

impl<'a> List<'a> {
    /// `right` is the words that it should hold.
    pub fn read(log: &'a str, right: &[&str]) -> Option<Self> {
        let end = log.lines().find_map(|line| line.strip_prefix("last "))?;
        // Each node's line starts with its address. On a ring, a node may be printed twice.
        let mut addresses = HashSet::new();
        let words = |line: &'a str| {
            let mut fields = line.strip_prefix("node ")?.split(' ');
            addresses.insert(fields.next()?).then(|| fields.collect())
        };
        let mut list = Self { nodes: log.lines().filter_map(words).collect(), end };
        list.drop_padding(right);
        Some(list)
    }

    /// A loader may fill the spare places of the last node with one word, or mark the end of the list
    /// with one that it does not have, such as "zzz".
    fn drop_padding(&mut self, right: &[&str]) {
        let spare = self.nodes.iter().map(Vec::len).sum::<usize>().saturating_sub(right.len());
        let Some(last) = self.nodes.last_mut() else { return };
        let Some(kept) = last.len().checked_sub(spare).filter(|_| spare > 0) else { return };
        let filler = last[kept];
        let is_a_mark = right.last().is_some_and(|&word| filler.to_lowercase().as_str() > word);
        if last[kept..].iter().all(|&word| word == filler) && (last.len() == NODE_SIZE || is_a_mark)
        {
            last.truncate(kept);
        }
    }

    /// A sentence such as `"cat" is missing`. `right` is the words that the list should hold.
    pub fn first_fault(&self, right: &[&str]) -> Option<String> {
        self.wrong_word(right).or_else(|| self.wrong_end()).or_else(|| self.wrong_length())
    }

    fn stored(&self) -> Vec<Stored> {
        let mut stored = Vec::new();
        for (node, words) in (1..).zip(&self.nodes) {
            for (place, word) in (1..).zip(words) {
                stored.push(Stored { word: word.to_lowercase(), node, place });
            }
        }
        stored
    }

    fn wrong_word(&self, right: &[&str]) -> Option<String> {
        let stored = self.stored();
        let agreed =
            stored.iter().zip(right).take_while(|(theirs, ours)| theirs.word == **ours).count();
        let is_among = |some: &[Stored], word: &str| some.iter().any(|other| other.word == word);
        let expected = right.get(agreed).copied();
        let should_be = expected.map_or("nothing".into(), quote);

        if let Some(Stored { word, node, place }) = stored.get(agreed) {
            let shown = quote(word);
            let at = format!("word {place} of node {node}");
            if is_among(&stored[..agreed], word) {
                return Some(format!("{shown} is doubled: it comes again as {at}"));
            }
            if expected.is_some_and(|expected| is_among(&stored, expected)) {
                return Some(format!(
                    "{shown} is out of order: it is {at}, where {should_be} should be"
                ));
            }
            if right.binary_search(&word.as_str()).is_err() || stored.len() == right.len() {
                return Some(format!("{at} is changed: it is {shown}, and should be {should_be}"));
            }
        }
        expected.map(|_| format!("{should_be} is missing"))
    }

    fn wrong_end(&self) -> Option<String> {
        let what = match self.end {
            "NULL" => return None,
            "ring" => "leads back to an earlier node",
            "freed" => "points to a freed node",
            _ => "is unset",
        };
        Some(format!("next of node {} {what}, but should be NULL", self.nodes.len()))
    }

    /// Only the last node may have room to spare.
    fn wrong_length(&self) -> Option<String> {
        let index = self.nodes.iter().position(|words| words.len() != NODE_SIZE)?;
        let length = self.nodes[index].len();
        let is_allowed = index + 1 == self.nodes.len() && length < NODE_SIZE;
        (!is_allowed).then(|| {
            format!("node {} holds {}, but should hold 1,000", index + 1, counted(length, "word"))
        })
    }

    /// One line for each node, without the middle of a long list.
    pub fn table(&self) -> String {
        let mut rows = Vec::new();
        for (number, words) in (1..).zip(&self.nodes) {
            let mut row = format!("node {number}: {}", counted(words.len(), "word"));
            if let (Some(first), Some(last)) = (words.first(), words.last()) {
                row += &shortened(&format!(", from {first} to {last}"), 70);
            }
            rows.push(row);
        }
        let left_out = rows.len().saturating_sub(2 * FEW_ROWS);
        if left_out > 1 {
            rows.splice(FEW_ROWS..FEW_ROWS + left_out, [format!("… {left_out} more")]);
        }
        rows.iter().map(|row| format!("    {row}\n")).collect()
    }
}
