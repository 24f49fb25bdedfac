//! Strands: a letter grid whose words are doubly linked lists.
//!
//! Read in this order:
//!
//! 1. `examples/strands.c` or `examples/strands_solution.rs`: a whole solution, by itself.
//! 2. [`lesson::board`]: the nodes, printing, reversing and joining that this program runs.
//! 3. [`lesson::grid`] and [`Board::check`]: which cells touch, and what is always true.
//!
//! The rest stands around the lesson: `input/` reads, `show/` draws, `check/` tests a student's
//! program, `fast.rs` does without lists, `make/` lays out new boards, and `cli/` has the commands.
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

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod check;
mod cli;
mod fast;
mod input;
pub mod lesson;
mod make;
mod show;

pub use cli::run;
pub use lesson::board::{Board, Node};
pub use lesson::errors::{BoardError, JoinError};
pub use lesson::grid::{CellId, Grid, Position};
