//! Why a board or a join is refused.

use std::error::Error;
use std::fmt;

use super::grid::Position;

/// Why nodes do not form a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// There is not exactly one node for each cell.
    WrongNodeCount,
    /// This cell links to one that it does not touch.
    NotAdjacent(Position),
    /// The first cell's `next` is the second, whose `prev` does not lead back.
    NextDisagrees(Position, Position),
    /// The first cell's `prev` is the second, whose `next` does not lead back.
    PrevDisagrees(Position, Position),
    /// The word through this cell has no first letter.
    Ring(Position),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut disagree = |link, from, to, back| {
            write!(
                f,
                "the tables disagree: {link} of {from} is {to}, so expected {back} of {to} to be \
                    {from}"
            )
        };
        match self {
            Self::NextDisagrees(from, to) => disagree("next", from, to, "prev"),
            Self::PrevDisagrees(from, to) => disagree("prev", from, to, "next"),
            Self::WrongNodeCount => write!(f, "expected one node for each cell"),
            Self::NotAdjacent(cell) => write!(f, "{cell} links to a cell that it does not touch"),
            Self::Ring(cell) => {
                write!(
                    f,
                    "the links through {cell} form a ring; expected a first and a last letter"
                )
            }
        }
    }
}

impl Error for BoardError {}

/// Why two cells cannot be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinError {
    /// The first cell has a `next`.
    NotALastLetter,
    /// The second cell has a `prev`.
    NotAFirstLetter,
    /// The cells are the two ends of one word.
    SameWord,
    /// The cells do not touch.
    NotAdjacent,
}

impl fmt::Display for JoinError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotALastLetter => "the first cell must be the last letter of its word",
            Self::NotAFirstLetter => "the second cell must be the first letter of its word",
            Self::SameWord => "the cells must be in different words, or they would form a ring",
            Self::NotAdjacent => "the cells must be adjacent",
        })
    }
}

impl Error for JoinError {}
