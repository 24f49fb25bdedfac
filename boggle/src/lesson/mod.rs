//! The data structure and its algorithms, and nothing else. Start with [`dictionary`].

pub mod dictionary;
pub mod one_word_list;
pub mod search;
#[cfg(test)]
mod tests;
