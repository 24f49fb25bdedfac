//! Reading text as people really save it, within firm limits.

mod blocks;
mod encoding;
mod lines;
mod source;
mod split;
#[cfg(test)]
mod tests;
mod tidy;
mod tokens;

pub use blocks::{Block, Blocks, LINE_LIMIT};
pub use lines::Lines;
pub use source::Source;
pub use tokens::Tokens;
