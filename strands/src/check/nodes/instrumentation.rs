//! Builds our C code into a program whose node is the assignment's `dllnode`.

use checker::{Harness, Instrumentation, SourceFile};

use crate::check::source::NodeType;

pub fn instrumentation(files: &[SourceFile], node: &NodeType) -> Instrumentation {
    let harness = Harness {
        prelude: include_str!("snapshots.h").into(),
        host: node.owner.clone(),
        ending: format!("const checker__size_t checker__layout[4] = {};\n", node.layout),
    };
    Instrumentation { sources: files.to_vec(), harness }.with_blocks(include_str!("snapshots.c"))
}
