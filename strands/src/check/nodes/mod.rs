//! Looks at a student's own nodes: builds our C code in, reads its snapshots, and finds the first fault.

mod fault;
mod focus;
mod inspection;
mod instrumentation;
mod snapshots;

pub use inspection::{doubt, inspect};
pub use instrumentation::instrumentation;
