//! A second build of a program, with C code of an exercise's that looks inside it.
//!
//! Its answers are never judged. It writes what it finds to the file `checker__harness_log`.

use crate::gather::sources::{Harness, SourceFile};

/// What to build.
pub struct Instrumentation {
    /// The program's files, which may have additions, and any of ours.
    pub sources: Vec<SourceFile>,
    /// What is compiled with them.
    pub harness: Harness,
}

impl Instrumentation {
    /// Also records the program's blocks of memory, as `blocks.h` describes, and adds a file with
    /// this code.
    pub fn with_blocks(mut self, code: &str) -> Self {
        self.harness.prelude.insert_str(0, include_str!("blocks.h"));
        let code = format!("{}{code}", include_str!("blocks.c"));
        self.sources.push(SourceFile::new("checker__blocks.c", &code));
        self
    }
}
