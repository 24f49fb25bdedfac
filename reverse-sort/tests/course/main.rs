//! What the pages, the solutions and the practice claim.
#![cfg(unix)]

mod reverse;
mod sort;
