//! Builds our C code into a program whose node is the assignment's `dllnode`.

use checker::{Harness, Instrumentation, SourceFile, words};

use super::arrays::with_arrays_recorded;
use crate::check::source::node_type;

/// The first file is the one with `main`.
pub fn instrumentation(files: &[SourceFile]) -> Option<Instrumentation> {
    let node = node_type(files).filter(|_| files.first().is_some_and(SourceFile::is_c_or_cpp))?;
    // A struct that one file keeps to itself can be measured only there.
    let owner = files.iter().find(|file| file.is_c_or_cpp() && defines_the_struct(file));
    let offsets =
        ["ch", "prev", "next"].map(|member| format!("__builtin_offsetof({node}, {member})"));
    let harness = Harness {
        prelude: include_str!("snapshots.h").into(),
        host: owner.unwrap_or(&files[0]).name.clone(),
        main: format!(
            "const checker__size_t checker__layout[4] = {{sizeof({node}), {}}};\n",
            offsets.join(", ")
        ),
    };
    let sources = files.iter().map(with_arrays_recorded).collect();
    Some(Instrumentation { sources, harness }.with_blocks(include_str!("snapshots.c")))
}

fn defines_the_struct(file: &SourceFile) -> bool {
    let is_its_body = |text: &String| text.ends_with('}') && words(text).last() == Some("dllnode");
    file.declarations().iter().any(is_its_body)
}
