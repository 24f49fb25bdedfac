//! Many words in one text buffer.
//!
//! A file may repeat a short word millions of times. Kept like this, each takes only 4 bytes more.

/// Holds up to 4 GiB of text.
#[derive(Default)]
pub struct Words {
    text: String,
    /// Where each word ends, and the next begins.
    ends: Vec<u32>,
}

impl Words {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn push(&mut self, word: &str) {
        self.text += word;
        self.ends.push(self.text.len().try_into().expect("at most 4 GiB of words"));
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&end| &self.text[std::mem::replace(&mut start, end as usize)..end as usize])
    }
}

impl<W: AsRef<str>> FromIterator<W> for Words {
    fn from_iter<I: IntoIterator<Item = W>>(source: I) -> Self {
        let mut words = Self::default();
        source.into_iter().for_each(|word| words.push(word.as_ref()));
        words
    }
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn behaves_like_a_vector_of_strings(model in prop::collection::vec("[abé]{0,5}", 2..30)) {
            prop_assert!(Words::from_iter(&model).iter().eq(&model));
        }
    }
}
