//! The dictionary: a singly linked list of sorted arrays.
//!
//! A list grows as needed, but must be walked one node at a time. An array can be searched by
//! binary search, but has a fixed size. A list of arrays has both strengths: one comparison with a
//! node's last word passes a thousand words, and a binary search finishes the job.
//!
//! If you know C: a `Box` is memory from `malloc` that is freed for us, and `Option<Box<Node>>` is
//! a `Node *` that may be `NULL`. A `Vec` is an array that knows its length. `a < b` on two strings
//! is `strcmp(a, b) < 0`.

use std::fmt;

use super::search::{Step, binary_search};

/// The most words in a node.
pub const NODE_SIZE: usize = 1000;

/// A set of words, in the order that C's `strcmp` gives. Build one with `collect`.
pub struct Dictionary {
    pub(super) head: Option<Box<Node>>,
    node_size: usize,
}

/// The lab's `WordArrNode`.
pub(super) struct Node {
    /// Never empty, and full unless this is the last node.
    pub words: Vec<String>,
    next: Option<Box<Node>>,
}

impl Dictionary {
    /// The lab's `ReadDictionary`. Takes the words in any order, and keeps each once.
    pub(crate) fn new(mut all: Vec<&str>, node_size: usize) -> Self {
        all.sort_unstable();
        all.dedup(); // Repeats now stand side by side, and this drops them.
        let mut head = None;
        // `end` points at the empty link at the end of the list, as `&last->next` does in C.
        let mut end = &mut head;
        for group in all.chunks(node_size) {
            let mut words = Vec::with_capacity(group.len());
            for &word in group {
                words.push(String::from(word));
            }
            // `insert` fills the link, and gives us the node that it now holds.
            let node = end.insert(Box::new(Node { words, next: None }));
            end = &mut node.next;
        }
        Self { head, node_size }
    }

    /// Whether the word is here. Costs one comparison for each node reached, and up to 10 more.
    ///
    /// ```
    /// let dictionary: boggle::Dictionary = ["dog", "ant", "cat"].into_iter().collect();
    /// assert!(dictionary.contains("cat"));
    /// assert!(!dictionary.contains("ca"));
    /// ```
    pub fn contains(&self, word: &str) -> bool {
        self.find(word, |_| {}).is_some() // `|_| {}` is a function that does nothing.
    }

    /// The lab's `WordInDict`. It passes each node whose last word comes before the target. The next node is
    /// the only one that could hold the target, so a binary search of that one gives the answer.
    ///
    /// On a first reading, leave out `watch` and `'a`. `watch` is a function that is told of every
    /// comparison, which is how `--trace` sees them. The `'a` says that the words that it sees, and the one
    /// that is returned, are the dictionary's own.
    ///
    /// ```
    /// let dictionary: boggle::Dictionary = ["ant", "cat", "dog"].into_iter().collect();
    /// let mut comparisons = 0;
    /// assert_eq!(dictionary.find("cat", |_| comparisons += 1), Some("cat"));
    /// assert_eq!(comparisons, 2); // With the node's last word, and then with its middle one.
    /// ```
    pub fn find<'a>(&'a self, target: &str, mut watch: impl FnMut(Step<'a>)) -> Option<&'a str> {
        let mut current = &self.head;
        while let Some(node) = current {
            let last = node.words[node.words.len() - 1].as_str();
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
    pub(crate) fn arrays(&self) -> Vec<&[String]> {
        let mut arrays = Vec::new();
        let mut current = &self.head;
        while let Some(node) = current {
            arrays.push(node.words.as_slice());
            current = &node.next;
        }
        arrays
    }

    /// Every word, in order.
    ///
    /// ```
    /// let dictionary: boggle::Dictionary = ["dog", "ant", "cat"].into_iter().collect();
    /// let words: Vec<&str> = dictionary.words().collect();
    /// assert_eq!(words, ["ant", "cat", "dog"]);
    /// ```
    pub fn words(&self) -> impl Iterator<Item = &str> {
        // `flatten` goes through one array after another.
        self.arrays().into_iter().flatten().map(String::as_str)
    }

    /// The invariant: each word comes after the one before it, and only the last node has room.
    ///
    /// ```
    /// let dictionary: boggle::Dictionary = ["dog", "ant", "cat"].into_iter().collect();
    /// assert!(dictionary.check());
    /// ```
    pub fn check(&self) -> bool {
        let arrays = self.arrays();
        for (index, words) in arrays.iter().enumerate() {
            let fewest = if index + 1 == arrays.len() { 1 } else { self.node_size };
            if words.len() < fewest || words.len() > self.node_size {
                return false;
            }
        }
        self.words().is_sorted_by(|a, b| a < b)
    }
}

/// Frees the nodes. Left alone, each would free the next by recursion, and a long list would
/// overflow the stack.
impl Drop for Dictionary {
    fn drop(&mut self) {
        let mut current = self.head.take(); // `take` leaves `None` behind.
        while let Some(node) = current {
            current = node.next; // The node is freed here, once its `next` has been moved out.
        }
    }
}

/// Lets `collect` make a dictionary, from words in any order. `W` may be `String` or `&str`.
impl<W: AsRef<str>> FromIterator<W> for Dictionary {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let words: Vec<W> = words.into_iter().collect();
        Self::new(words.iter().map(W::as_ref).collect(), NODE_SIZE)
    }
}

/// Lets `{:?}` print a dictionary.
impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.words()).finish()
    }
}
