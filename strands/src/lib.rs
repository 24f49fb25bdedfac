//! Strands: a letter grid whose words are doubly linked lists. [`Board`] is the place to start.
//!
//! ```
//! use strands::{Board, Grid, Node};
//!
//! let grid = Grid::new(1, 2).unwrap();
//! let mut board = Board::new(grid, vec![Node::alone(b'n'), Node::alone(b'o')])?;
//! let (n, o) = (grid.cell(0, 0).unwrap(), grid.cell(0, 1).unwrap());
//! board.join(n, o)?;
//! board.reverse(n);
//! assert_eq!(board.word(n), "on");
//! # anyhow::Ok(())
//! ```

mod board;
mod both_ends;
mod cases;
mod cli;
mod commands;
mod draw;
mod errors;
mod grid;
mod invariant;
mod parse;
mod picture;
mod query;
mod trace;

pub use board::{Board, Node};
pub use cli::run;
pub use errors::{BoardError, JoinError};
pub use grid::{CellId, Grid, Position};
