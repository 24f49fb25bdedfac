//! A trie: a tree with one node for each prefix, so that a look-up costs the word's length.
//!
//! The usual node has 26 pointers and takes over 200 bytes. Here all nodes live in one array, a
//! node's children sit side by side, and a bit mask says which of them exist: 8 bytes a node.
//! The nodes are laid out level by level, so the few that every search passes stay in the cache.

use std::mem;

use anyhow::{Context, Result};

use crate::input::words::Words;

const LETTERS: u32 = 26;

#[derive(Clone, Copy, Default)]
pub struct TrieNode {
    /// Bit 0 is set if there is a child for a, and so on. Above those bits are the points.
    bits: u32,
    first_child: u32,
}

impl TrieNode {
    /// The letters that have a child, as a mask.
    pub fn letters(self) -> u32 {
        self.bits & ((1 << LETTERS) - 1)
    }

    /// What the word that ends here is worth, or 0 if none does.
    pub fn points(self) -> u32 {
        self.bits >> LETTERS
    }

    /// The index of the child for a letter (0 is a), if there is one.
    pub fn child(self, letter: u8) -> Option<usize> {
        (self.bits >> letter & 1 == 1).then(|| self.known_child((1 << letter) - 1))
    }

    /// The index of a child that exists, given the mask of all the letters before its own.
    pub fn known_child(self, earlier_letters: u32) -> usize {
        (self.first_child + (self.bits & earlier_letters).count_ones()) as usize
    }
}

pub struct Trie {
    /// The root is first.
    pub nodes: Vec<TrieNode>,
}

impl Trie {
    /// Takes sorted words of a to z, and the points of each index, up to 15. Costs a step a letter.
    ///
    /// A word that was cut short before a letter may keep its place in the order.
    pub fn new(words: &Words, points: impl Fn(usize) -> u32) -> Result<Self> {
        // A word adds a node for each letter after those that it shares with the word before.
        let mut before = "";
        let shared = |word| {
            let pairs = mem::replace(&mut before, word).bytes().zip(str::bytes(word));
            pairs.take_while(|(a, b)| a == b).count() as u32
        };
        let shared: Vec<u32> = words.iter().map(shared).collect();

        // Count the nodes of each level, and so find where each level starts.
        let mut next: Vec<u32> = zeros(words.iter().map(str::len).max().unwrap_or(0) + 2)?;
        next[0] = 1;
        for (word, &shared) in words.iter().zip(&shared) {
            next[shared as usize + 1..=word.len()].iter_mut().for_each(|count| *count += 1);
        }
        let size = next.iter_mut().fold(0, |start, level| start + mem::replace(level, start));

        // From here on, `next[depth]` is that level's first free node.
        let mut nodes: Vec<TrieNode> = zeros(size as usize)?;
        nodes[0].first_child = 1;
        next[0] = 1;
        for (index, (word, &shared)) in words.iter().zip(&shared).enumerate() {
            for (depth, byte) in word.bytes().enumerate().skip(shared as usize) {
                nodes[next[depth] as usize - 1].bits |= 1 << (byte - b'a');
                nodes[next[depth + 1] as usize].first_child = next[depth + 2];
                next[depth + 1] += 1;
            }
            nodes[next[word.len()] as usize - 1].bits |= points(index) << LETTERS;
        }
        Ok(Self { nodes })
    }

    /// Whether a word of a to z is here. Calls `visit` at each node that a letter is tested in.
    pub fn contains(&self, word: &str, mut visit: impl FnMut()) -> bool {
        let end = word.bytes().try_fold(self.nodes[0], |node, byte| {
            visit();
            node.child(byte - b'a').map(|index| self.nodes[index])
        });
        end.is_some_and(|node| node.points() > 0)
    }
}

fn zeros<T: Clone + Default>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).context("the word list's trie does not fit in memory")?;
    items.resize(count, T::default());
    Ok(items)
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::collection::{btree_set, vec};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn behaves_like_a_set(model in btree_set("[abz]{1,4}", 0..50), targets in vec("[abcz]{0,5}", 40)) {
            let trie = Trie::new(&model.iter().collect(), |_| 15).unwrap();
            for word in targets.iter().chain(&model) {
                prop_assert_eq!(trie.contains(word, || {}), model.contains(word));
            }
        }
    }
}
