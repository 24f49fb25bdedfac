//! What the student's own functions did in the step that went wrong.

use crate::gather::place::Place;
use crate::run::gdb::{Request, Steps};

/// A report has no more rows of one function than this.
pub const MOST_ROWS: usize = 27;

#[derive(Default)]
pub struct Trace {
    /// A function comes before those that it called.
    pub calls: Vec<TracedCall>,
    /// Why there are no values, if gdb gave none.
    pub gdb_trouble: Option<GdbTrouble>,
    /// How many bytes the program had printed, but not yet flushed, when it was cut short.
    pub lost_output: usize,
}

pub enum GdbTrouble {
    NotInstalled,
    /// This was the last line that it printed, which may be empty.
    Failed(String),
}

pub struct TracedCall {
    /// The names of the function and of its file.
    pub function: String,
    pub file: String,
    pub request: Request,
    /// Whether it also does other steps, as `main` does, so that only its lines in this one matter.
    pub is_a_caller: bool,
    /// What gdb found, if it ran.
    pub steps: Option<Steps>,
}

impl TracedCall {
    /// Whether this line is in its function.
    pub fn holds(&self, place: &Place) -> bool {
        let Request { first_line, lines, .. } = &self.request;
        place.file == self.file && (*first_line..first_line + lines.len()).contains(&place.line)
    }
}
