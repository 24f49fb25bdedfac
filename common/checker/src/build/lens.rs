//! A second build of a program, with C code of ours that looks inside it.
//!
//! It has no sanitizers, and its answers are never judged. It writes what it sees to the file
//! `checker__observed`.

use crate::gather::sources::{Harness, SourceFile};

/// What to build.
pub struct Lens {
    /// The program's files, perhaps with additions.
    pub sources: Vec<SourceFile>,
    /// What comes before each file, and after one. It need not replace `main`.
    pub harness: Harness,
}

impl Lens {
    /// Also records the program's blocks of memory, as `blocks.h` describes, and adds a file with
    /// this code.
    pub fn with_blocks(mut self, code: &str) -> Self {
        self.harness.prelude.insert_str(0, include_str!("blocks.h"));
        let code = format!("{}{code}", include_str!("blocks.c"));
        self.sources.push(SourceFile::new("checker__lens.c", &code));
        self
    }
}
