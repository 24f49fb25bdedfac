//! A place in the dictionary that only moves forward, so a search can start where the last ended.

use crate::lesson::search::binary_search;

#[derive(Clone, Copy)]
pub struct Cursor<'a, 'n> {
    pub word: &'a str,
    /// The arrays of the node that holds `word`, and of those after it.
    arrays: &'n [&'a [String]],
}

impl<'a, 'n> Cursor<'a, 'n> {
    /// The cursor starts before the first word of the nodes' arrays.
    pub fn new(arrays: &'n [&'a [String]]) -> Self {
        Self { word: "", arrays }
    }

    /// Moves on to the first word that is not less than `target`.
    pub fn seek(self, target: &str) -> Option<Self> {
        if self.word >= target {
            return Some(self);
        }
        let is_passed = |words: &&[String]| words[words.len() - 1].as_str() < target;
        let mut arrays = self.arrays;
        if is_passed(arrays.first()?) {
            arrays = &arrays[arrays.partition_point(is_passed)..];
        }
        // This node's last word is not too small, so even a miss lands inside it.
        let words = arrays.first()?;
        let (Ok(index) | Err(index)) = binary_search(words, target, |_| {});
        Some(Self { word: &words[index], arrays })
    }
}
