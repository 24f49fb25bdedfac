//! Looks at a student's own nodes: builds a lens in, reads its snapshots, finds the first fault, and
//! tells which lines made it.

mod arrays;
mod causes;
mod fault;
mod lens;
mod queries;
mod reading;
mod report;
mod snapshots;
mod watched;

pub use lens::lens;
pub use report::{doubt, sight};
