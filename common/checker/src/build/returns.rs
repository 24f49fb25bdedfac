//! Lets runs decide whether a missing `return` matters.
//!
//! In C a function may end with no `return`, as long as nothing uses its value. That value is whatever a
//! register holds, which may be the right one by luck, and no sanitizer for C looks for that. So where the
//! compiler warns of such an end, we put a `return` there. It gives 0 in one build and other numbers in
//! another, and a program must pass in both.

use crate::gather::place::Place;
use crate::gather::sources::SourceFile;

/// If this variable holds the index of a missing return, that one gives the other kind of value.
pub const CHANGED_RETURN: &str = "CHECKER__CHANGED_RETURN";

/// What a function gives where it has no `return`.
#[derive(Clone, Copy)]
pub enum ReturnValue {
    NonZero = 0,
    Zero = 1,
}

/// The file, with a `return` before the closing brace of each function that has one of these `ends`. No
/// line changes its number.
pub fn with_returns(
    file: &SourceFile,
    sources: &[SourceFile],
    ends: &[Place],
    value: ReturnValue,
) -> SourceFile {
    let is_in_this_file =
        |end: &Place| end.file_among(sources).is_some_and(|it| it.name == file.name);
    file.with_last_statements(|function| {
        let is_its_end = |end: &Place| is_in_this_file(end) && end.line == function.last_line;
        let index = ends.iter().position(is_its_end).filter(|_| function.name != "main")?;
        Some(format!(
            "{{ int checker__missing_return(int, int); return checker__missing_return({index}, {}); }}",
            value as u8
        ))
    })
}

/// Only a real `main` gives 0 by itself at its end. This is for one that a harness has renamed.
pub fn with_return_from_main(file: &SourceFile) -> SourceFile {
    file.with_last_statements(|function| {
        (function.name == "main" && !file.has_void_main()).then(|| "return 0;".into())
    })
}
