//! Looks at a student's own nodes: builds a lens in, reads its snapshots, and finds the first fault.

mod agreement;
mod fault;
mod lens;
mod report;
mod snapshots;

pub use lens::lens;
pub use report::{doubt, sight};
