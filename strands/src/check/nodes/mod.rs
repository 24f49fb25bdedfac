//! Looks at a student's own nodes: builds a lens in, reads its snapshots, and finds the first fault.

mod fault;
pub mod lens;
pub mod sight;
mod snapshots;
