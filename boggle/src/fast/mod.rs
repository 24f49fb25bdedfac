//! Scoring trays in bulk. A property test holds it equal to `solve`.

pub mod score;
mod search;
#[cfg(test)]
mod tests;
pub mod trie;
