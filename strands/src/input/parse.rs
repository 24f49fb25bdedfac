//! A board from a string, for small examples.

use std::io::Cursor;
use std::str::FromStr;

use anyhow::{Error, Result, ensure};
use common::Source;

use super::{Reader, Terms};
use crate::lesson::board::Board;

/// Reads a board as the assignment writes it, without queries: the size, the letters, the codes for
/// `next`, and the codes for `prev`.
///
/// ```
/// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
/// assert_eq!(board.heads().count(), 1);
/// assert!("1 3  cat  4 4 -1  -1 3 3  1 1 0 0".parse::<strands::Board>().is_err());
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let source = Source::new("the text", Cursor::new(text.to_string()));
        let mut reader = Reader::new(source, Terms::RELAXED);
        let board = reader.board()?;
        ensure!(!reader.tokens.advance()?, reader.tokens.expected("nothing after the board"));
        Ok(board)
    }
}
