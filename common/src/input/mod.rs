//! Reading text as people really save it, within firm limits.

pub mod blocks;
pub mod encoding;
pub mod folder;
pub mod limit;
pub mod lines;
pub mod missing;
pub mod seconds;
pub mod source;
mod split;
#[cfg(test)]
mod tests;
mod tidy;
pub mod tokens;
