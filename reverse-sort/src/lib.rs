//! Two exam answers: [`reverse()`] a line, and get points [`sorted`] by three comparators.
//!
//! ```
//! use reverse_sort::{Point, by_distance, reverse, sorted};
//!
//! assert_eq!(reverse("café".as_bytes()), "éfac".as_bytes());
//!
//! let (far, near) = (Point::new(3.0, 4.0).unwrap(), Point::new(-1.0, 0.5).unwrap());
//! assert_eq!(sorted(&[far, near], by_distance), [near, far]);
//! ```

mod cli;
mod lines;
mod points;
mod reverse;
mod sort;

pub use cli::run;
pub use reverse::reverse;
pub use sort::{Point, by_decreasing_y, by_distance, by_increasing_x, sorted};
