//! The design that the dictionary improves on: a sorted linked list with one word in each node.
//!
//! A look-up must visit every word before its target. That is too slow for a dictionary, but just
//! right for the few words that a player has found, which arrive one at a time and in any order.

use std::iter::successors;

#[derive(Default)]
pub struct OneWordList<'a> {
    head: Option<Box<Node<'a>>>,
}

/// The lab's `WordNode`.
struct Node<'a> {
    word: &'a str,
    next: Option<Box<Node<'a>>>,
}

impl<'a> OneWordList<'a> {
    /// Adds a word in its place, unless it is there. Costs one step for each smaller word.
    pub fn insert(&mut self, word: &'a str) {
        // `link` is C's pointer to a pointer: the head, or some node's `next`.
        let mut link = &mut self.head;
        while link.as_ref().is_some_and(|node| node.word < word) {
            link = &mut link.as_mut().expect("the loop has just seen this node").next;
        }
        if link.as_ref().is_none_or(|node| node.word != word) {
            *link = Some(Box::new(Node { word, next: link.take() }));
        }
    }

    /// The lab's `WordInList`. Costs one comparison, and one call of `visit`, for each node.
    pub fn contains(&self, word: &str, mut visit: impl FnMut()) -> bool {
        for here in self.words() {
            visit();
            if here >= word {
                return here == word;
            }
        }
        false
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        successors(self.head.as_deref(), |node| node.next.as_deref()).map(|node| node.word)
    }

    /// Inserts from the back, so that sorted words cost one step each.
    pub fn of(words: impl DoubleEndedIterator<Item = &'a str>) -> Self {
        let mut list = Self::default();
        words.rev().for_each(|word| list.insert(word));
        list
    }
}

/// A loop, because the automatic drop would recurse once for each word.
impl Drop for OneWordList<'_> {
    fn drop(&mut self) {
        while let Some(node) = self.head.take() {
            self.head = node.next;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use common::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_long_list_is_walked_and_dropped_without_recursion() {
        let words: Vec<String> = (0..300_000).map(|n| format!("{n:06}")).collect();
        let mut visits = 0;
        assert!(
            OneWordList::of(words.iter().map(String::as_str)).contains("200000", || visits += 1)
        );
        assert_eq!(visits, 200_001);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn behaves_like_a_sorted_set(words in prop::collection::vec("[a-c]{0,3}", 0..40)) {
            let (mut list, mut model) = (OneWordList::default(), BTreeSet::new());
            for word in &words {
                prop_assert_eq!(list.contains(word, || {}), !model.insert(word.as_str()));
                list.insert(word);
                prop_assert!(list.words().eq(model.iter().copied()));
            }
        }
    }
}
