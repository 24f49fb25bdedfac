//! Builds our C code into a program whose node is the assignment's `dllnode`.

use checker::{Harness, Lens, SourceFile, words};

use super::arrays::with_arrays_recorded;
use crate::check::source::node_type;

/// The first file is the one with `main`.
pub fn lens(files: &[SourceFile]) -> Option<Lens> {
    let is_compiled = |file: &SourceFile| file.is_c() || file.is_cpp();
    let node = node_type(files).filter(|_| is_compiled(&files[0]))?;
    // A struct that one file keeps to itself can be measured only there.
    let owner = files.iter().find(|file| is_compiled(file) && defines_the_struct(file));
    let offsets =
        ["ch", "prev", "next"].map(|member| format!("__builtin_offsetof({node}, {member})"));
    let harness = Harness {
        prelude: include_str!("lens.h").into(),
        host: owner.unwrap_or(&files[0]).name.clone(),
        main: format!(
            "const checker__size_t checker__layout[4] = {{sizeof({node}), {}}};\n",
            offsets.join(", ")
        ),
    };
    let sources = files.iter().map(with_arrays_recorded).collect();
    Some(Lens::new(sources, harness).with_blocks(include_str!("lens.c")))
}

fn defines_the_struct(file: &SourceFile) -> bool {
    let is_its_body = |text: &String| text.ends_with('}') && words(text).last() == Some("dllnode");
    file.declarations().iter().any(is_its_body)
}
