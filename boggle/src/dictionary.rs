//! The dictionary: a singly linked list of sorted arrays.
//!
//! A list grows as needed, but must be walked one node at a time. An array can be searched by
//! halving, but has a fixed size. A list of arrays has both strengths: one comparison with a
//! node's last word passes a thousand words, and a binary search finishes the job.

use std::fmt;
use std::iter::successors;

use crate::search::{Step, binary_search};
use crate::words::Words;

/// The most words in a node.
pub(crate) const NODE_SIZE: usize = 1000;

/// A set of words, in byte order. Build one with `collect`, from up to 4 GiB of words.
pub struct Dictionary {
    head: Option<Box<Node>>,
    node_size: usize,
}

struct Node {
    /// Never empty, and full unless this is the last node.
    words: Words,
    next: Option<Box<Node>>,
}

impl Dictionary {
    /// Sorts the words if need be. Builds from the back, so each new node simply becomes the head.
    pub(crate) fn new(words: Words, node_size: usize) -> Self {
        let words = words.sorted();
        let mut head = None;
        for start in (0..words.len()).step_by(node_size).rev() {
            let end = words.len().min(start + node_size);
            head = Some(Box::new(Node { words: words.part(start..end), next: head }));
        }
        Self { head, node_size }
    }

    /// Whether the word is here. Costs one comparison for each node reached, and up to 10 more.
    pub fn contains(&self, word: &str) -> bool {
        self.find(word, |_| {}).is_some()
    }

    /// The dictionary's own copy of the word. `watch` sees every comparison.
    pub(crate) fn find<'a>(&'a self, word: &str, watch: impl FnMut(Step<'a>)) -> Option<&'a str> {
        let place = self.start()?.seek(word, watch)?;
        Some(place.word()).filter(|&found| found == word)
    }

    /// The place of the first word, unless there are none.
    pub(crate) fn start(&self) -> Option<Place<'_>> {
        Some(Place { node: self.head.as_deref()?, index: 0 })
    }

    /// Each node's array, in order.
    pub(crate) fn arrays(&self) -> impl Iterator<Item = &Words> {
        successors(self.head.as_deref(), |node| node.next.as_deref()).map(|node| &node.words)
    }

    /// Every word, in order.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.arrays().flat_map(Words::iter)
    }

    /// The invariant: the words rise strictly, and only the last node has room. Costs one pass.
    pub fn check(&self) -> bool {
        let sizes: Vec<usize> = self.arrays().map(Words::len).collect();
        self.words().is_sorted_by(|a, b| a < b)
            && sizes.iter().all(|size| (1..=self.node_size).contains(size))
            && sizes.iter().rev().skip(1).all(|&size| size == self.node_size)
    }
}

/// Where one word is.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    node: &'a Node,
    index: usize,
}

impl<'a> Place<'a> {
    pub fn word(self) -> &'a str {
        &self.node.words[self.index]
    }

    /// From here on, the first word that is not less than `target`.
    pub fn seek(self, target: &str, mut watch: impl FnMut(Step<'a>)) -> Option<Self> {
        let Self { mut node, mut index } = self;
        loop {
            let last = &node.words[node.words.len() - 1];
            let passed = last < target;
            watch(Step::Node { last, passed });
            if !passed {
                break;
            }
            (node, index) = (node.next.as_deref()?, 0);
        }
        // The last word is not too small, so even a miss lands inside this node.
        let (Ok(index) | Err(index)) = binary_search(&node.words, index, target, watch);
        Some(Self { node, index })
    }
}

impl<W: AsRef<str>> FromIterator<W> for Dictionary {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        Self::new(words.into_iter().collect(), NODE_SIZE)
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.words()).finish()
    }
}

/// Left alone, each node would drop the next, recursively, and a long list would overflow the stack.
impl Drop for Dictionary {
    fn drop(&mut self) {
        while let Some(node) = self.head.take() {
            self.head = node.next;
        }
    }
}

#[cfg(test)]
mod tests;
