//! The dictionary: a singly linked list of sorted arrays.
//!
//! A list grows as needed, but must be walked one node at a time. An array can be searched by
//! halving, but has a fixed size. A list of arrays has both strengths: one comparison with a
//! node's last word passes a thousand words, and a binary search finishes the job.

use std::fmt;
use std::iter::successors;

use super::search::{Step, binary_search};
use super::words::Words;

/// The most words in a node.
pub(crate) const NODE_SIZE: usize = 1000;

/// A set of words, in the order that C's `strcmp` gives. Build one with `collect`.
pub struct Dictionary {
    head: Option<Box<Node>>,
    node_size: usize,
}

/// The lab's `WordArrNode`.
struct Node {
    /// Never empty, and full unless this is the last node.
    words: Words,
    next: Option<Box<Node>>,
}

impl Dictionary {
    /// The lab's `ReadDictionary`. Fills each node before it starts another.
    pub(crate) fn new(words: Words, node_size: usize) -> Self {
        let words = words.sorted();
        let mut head = None;
        // The link that the next node will hang from: first the head, then the last node's `next`.
        let mut link = &mut head;
        let mut loaded = 0;
        while loaded < words.len() {
            let mut node = Node { words: Words::new(), next: None };
            while node.words.len() < node_size && loaded < words.len() {
                node.words.push(&words[loaded]);
                loaded += 1;
            }
            link = &mut link.insert(Box::new(node)).next;
        }
        Self { head, node_size }
    }

    /// Whether the word is here. Costs one comparison for each node reached, and up to 10 more.
    pub fn contains(&self, word: &str) -> bool {
        self.find(word, |_| {}).is_some()
    }

    /// The lab's `WordInDict`. Returns our own copy of the word. `watch` sees every comparison.
    pub(crate) fn find<'a>(
        &'a self,
        target: &str,
        mut watch: impl FnMut(Step<'a>),
    ) -> Option<&'a str> {
        let mut current = &self.head;
        while let Some(node) = current {
            let last = &node.words[node.words.len() - 1];
            let passed = last < target;
            watch(Step::Node { last, passed });
            if !passed {
                // If the target is anywhere, it is in this node.
                return match binary_search(&node.words, target, watch) {
                    Ok(index) => Some(&node.words[index]),
                    Err(_) => None,
                };
            }
            current = &node.next;
        }
        None
    }

    /// Each node's array, in order.
    pub(crate) fn arrays(&self) -> impl Iterator<Item = &Words> {
        successors(self.head.as_deref(), |node| node.next.as_deref()).map(|node| &node.words)
    }

    /// Every word, in order.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.arrays().flat_map(Words::iter)
    }

    /// The invariant: each word comes after the one before it, and only the last node has room.
    pub fn check(&self) -> bool {
        let sizes: Vec<usize> = self.arrays().map(Words::len).collect();
        self.words().is_sorted_by(|a, b| a < b)
            && sizes.iter().all(|size| (1..=self.node_size).contains(size))
            && sizes.iter().rev().skip(1).all(|&size| size == self.node_size)
    }
}

/// Takes up to 4 GiB of words, in any order.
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

/// Left alone, each node would drop the next, recursively, and a long list would overflow the
/// stack.
impl Drop for Dictionary {
    fn drop(&mut self) {
        while let Some(node) = self.head.take() {
            self.head = node.next;
        }
    }
}

#[cfg(test)]
#[test]
fn check_notices_a_broken_list() {
    let with_first_node = |words: &[&str]| {
        let mut dictionary = Dictionary::new(Words::from_iter(["a", "b", "c"]), 2);
        dictionary.head.as_mut().unwrap().words = words.iter().collect();
        dictionary.check()
    };
    assert!(with_first_node(&["a", "b"]));
    assert!(!with_first_node(&["a", "d"]) && !with_first_node(&["a"]));
}
