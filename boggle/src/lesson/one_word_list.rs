//! The design that the dictionary improves on: a sorted linked list with one word in each node.
//!
//! A look-up visits every word before its target, and a miss visits them all. That is too slow for
//! a dictionary, but just right for the few words that a player has found, which arrive one at a
//! time and in any order.

use std::iter::successors;

/// A sorted list of words.
///
/// The `'a` says that the list only points at its words, which belong to the dictionary.
///
/// ```
/// let mut list = boggle::lesson::one_word_list::OneWordList::default();
/// list.insert("dog");
/// list.insert("ant");
/// assert_eq!(list.words().collect::<Vec<_>>(), ["ant", "dog"]);
/// ```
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
        // `link` is C's `WordNode **`. It points at the head, and then at one `next` after another,
        // so that putting a word first needs no case of its own.
        let mut link = &mut self.head;
        while comes_before(link, word) {
            // This test is always true, and is here for the borrow checker. If one `while let`
            // opened the link and left the loop with `break`, the link would still count as
            // borrowed below. So `comes_before` only looks, and we open the link just to move on.
            if let Some(node) = link {
                link = &mut node.next;
            }
        }
        if let Some(node) = link
            && node.word == word
        {
            return;
        }
        let rest = link.take(); // `take` leaves `None` behind.
        *link = Some(Box::new(Node { word, next: rest }));
    }

    /// The lab's `WordInList`. Costs one comparison, and one call of `visit`, for each node.
    pub fn contains(&self, word: &str, mut visit: impl FnMut()) -> bool {
        let mut current = &self.head;
        while let Some(node) = current {
            visit();
            if node.word == word {
                return true;
            }
            current = &node.next;
        }
        false
    }

    /// The words, for a `for` loop: the head's, then its successor's, and so on.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        // `as_deref` turns a link into an `Option<&Node>`, which looks at the node without owning it.
        successors(self.head.as_deref(), |node| node.next.as_deref()).map(|node| node.word)
    }

    /// A list of these words. It takes the last first, so sorted words each go to the front, in one step.
    pub fn of(words: impl DoubleEndedIterator<Item = &'a str>) -> Self {
        let mut list = Self::default();
        for word in words.rev() {
            list.insert(word);
        }
        list
    }
}

/// Whether the link leads to a node whose word comes before this one.
fn comes_before(link: &Option<Box<Node>>, word: &str) -> bool {
    match link {
        Some(node) => node.word < word,
        None => false,
    }
}

/// A loop, because the automatic drop would recurse once for each word.
impl Drop for OneWordList<'_> {
    fn drop(&mut self) {
        let mut current = self.head.take();
        while let Some(node) = current {
            current = node.next;
        }
    }
}
