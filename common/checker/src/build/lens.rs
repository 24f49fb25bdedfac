//! A second build of a program, with C code of ours that looks inside it.
//!
//! Its answers are never judged. It writes what it sees to the file `checker__observed`. After a
//! failure it is also watched, and its C code may call on `watch.h`.

use crate::gather::sources::{Harness, SourceFile};

/// What to build.
pub struct Lens {
    pub(crate) sources: Vec<SourceFile>,
    pub(crate) harness: Harness,
}

impl Lens {
    /// `harness` need not replace `main`. The program's own files may have additions.
    pub fn new(sources: Vec<SourceFile>, mut harness: Harness) -> Self {
        harness.prelude.insert_str(0, include_str!("watch.h"));
        Self { sources, harness }
    }

    /// Also records the program's blocks of memory, as `blocks.h` describes, and adds a file with
    /// this code.
    pub fn with_blocks(mut self, code: &str) -> Self {
        self.harness.prelude.insert_str(0, include_str!("blocks.h"));
        let code = format!("{}{code}", include_str!("blocks.c"));
        self.sources.push(SourceFile::new("checker__lens.c", &code));
        self
    }
}
