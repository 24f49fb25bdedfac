//! Two exam answers: [`reverse()`] a line, and get points [`sorted`] by three comparators.
//!
//! Read in this order:
//!
//! 1. `examples/`: each whole solution by itself, in C and in Rust.
//! 2. [`lesson::reverse`] and [`lesson::sort`]: the code that this program runs.
//! 3. [`lesson::insertion`]: a sort that you could write yourself.
//!
//! The rest stands around the lessons: `input/` reads points, `show/` draws, `check/` tests a
//! student's program, `fast/` speeds up bulk work, and `cli/` has the commands.
//!
//! ```
//! use reverse_sort::{Point, by_distance, reverse, sorted};
//!
//! assert_eq!(reverse("café".as_bytes()), "éfac".as_bytes());
//!
//! let (far, near) = (Point::new(3.0, 4.0).unwrap(), Point::new(-1.0, 0.5).unwrap());
//! assert_eq!(sorted(&[far, near], by_distance), [near, far]);
//! ```

// These macros panic on a closed pipe: use `Output` and `note`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod check;
mod cli;
mod fast;
mod input;
pub mod lesson;
mod show;

pub use cli::run;
pub use lesson::reverse::reverse;
pub use lesson::sort::{Point, by_decreasing_y, by_distance, by_increasing_x, sorted};
