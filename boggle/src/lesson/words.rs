//! An array of words that share one text buffer.
//!
//! It is used like a `Vec<String>`, but takes two allocations however many words it holds, so a
//! dictionary loads faster and in less memory.

use std::array;
use std::ops::Index;

/// Holds up to 4 GiB of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    text: String,
    /// Word `i` is `text[edges[i]..edges[i + 1]]`.
    edges: Vec<u32>,
}

impl Words {
    pub fn new() -> Self {
        Self { text: String::new(), edges: vec![0] }
    }

    pub fn len(&self) -> usize {
        self.edges.len() - 1
    }

    #[inline]
    pub fn push(&mut self, word: &str) {
        self.text += word;
        self.edges.push(self.text.len().try_into().expect("at most 4 GiB of words"));
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.edges.windows(2).map(|edges| &self.text[edges[0] as usize..edges[1] as usize])
    }

    /// The words in the order that `strcmp` gives, each once. Costs only one pass if they already
    /// are.
    pub fn sorted(self) -> Self {
        if self.iter().is_sorted_by(|a, b| a < b) {
            return self;
        }
        // The first four bytes, kept beside each index, settle most comparisons.
        let start = |word: &str| {
            u32::from_be_bytes(array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0)))
        };
        let mut order: Vec<(u32, u32)> = self.iter().map(start).zip(0..).collect();
        let word = |entry: &(u32, u32)| &self[entry.1 as usize];
        order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| word(a).cmp(word(b))));
        order.dedup_by_key(|entry| word(entry));
        order.iter().map(word).collect()
    }
}

impl Index<usize> for Words {
    type Output = str;

    #[inline]
    fn index(&self, index: usize) -> &str {
        &self.text[self.edges[index] as usize..self.edges[index + 1] as usize]
    }
}

impl<W: AsRef<str>> FromIterator<W> for Words {
    fn from_iter<I: IntoIterator<Item = W>>(source: I) -> Self {
        let mut words = Self::new();
        source.into_iter().for_each(|word| words.push(word.as_ref()));
        words
    }
}

#[cfg(test)]
mod tests {
    use common::testing::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn behaves_like_a_vector_of_strings(mut model in prop::collection::vec("[abé]{0,5}", 2..30)) {
            let words = Words::from_iter(&model);
            model.sort();
            model.dedup();
            prop_assert!(words.sorted().iter().eq(model));
        }
    }
}
