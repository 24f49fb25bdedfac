//! A trie: a tree with one node for each prefix, so that a look-up costs the word's length.
//!
//! The usual node has 26 pointers and takes over 200 bytes. Here all nodes live in one array, a
//! node's children sit side by side, and a bit mask says which of them exist: 8 bytes a node.
//! The nodes are laid out level by level, so the few that every search passes stay in the cache.

use std::collections::VecDeque;

use anyhow::{Context, Result};

use crate::lesson::words::Words;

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
        let shared =
            |(a, b): (&str, &str)| a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
        let letters: usize = words.iter().map(str::len).sum();
        let size = 1 + letters - words.iter().zip(words.iter().skip(1)).map(shared).sum::<usize>();
        let mut nodes = Vec::new();
        nodes.try_reserve_exact(size).context("the word list's trie does not fit in memory")?;

        // Each waiting node stands for the run of words that share its `depth` letters.
        let mut waiting = VecDeque::from([(0, words.len() as u32, 0u32)]);
        while let Some((start, end, depth)) = waiting.pop_front() {
            let mut node =
                TrieNode { bits: 0, first_child: (nodes.len() + 1 + waiting.len()) as u32 };
            for index in start..end {
                let word = &words[index as usize];
                let Some(letter) = word.as_bytes().get(depth as usize).map(|byte| byte - b'a')
                else {
                    node.bits |= points(index as usize) << LETTERS;
                    continue;
                };
                match waiting.back_mut() {
                    Some((_, end, _)) if node.child(letter).is_some() => *end += 1,
                    _ => waiting.push_back((index, index + 1, depth + 1)),
                }
                node.bits |= 1 << letter;
            }
            nodes.push(node);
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

#[cfg(test)]
mod tests {
    use common::testing::seeded;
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
