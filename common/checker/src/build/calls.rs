//! Makes each function of a program log its calls, by `calls.c`.

use crate::gather::functions::Function;
use crate::gather::sources::SourceFile;

/// What `memory.c` is built as, beside a traced program.
pub const MEMORY_LIBRARY: &str = "checker__memory.so";

/// Which of the program's two builds a traced one is like.
#[derive(Clone, Copy, PartialEq)]
pub enum Tracing {
    Plain,
    WithSanitizers,
}

/// A function of the student's, and the index of its file.
pub struct Definition {
    pub file: usize,
    pub function: Function,
}

/// All the functions in these files. The log names each by its index in this list.
pub fn definitions(sources: &[SourceFile]) -> Vec<Definition> {
    let mut all = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        if source.is_c_or_cpp() || source.language().is_none() {
            all.extend(
                source.functions().into_iter().map(|function| Definition { file, function }),
            );
        }
    }
    all
}

/// The files, with a variable at the start of each function whose life is that of the call. No line changes
/// its number.
pub fn with_logged_calls(sources: &[SourceFile]) -> Vec<SourceFile> {
    let mut texts: Vec<String> = sources.iter().map(SourceFile::text).collect();
    // From the last to the first, so that an insertion moves no place that is still to be used.
    for (index, Definition { file, function }) in definitions(sources).iter().enumerate().rev() {
        let variable = format!(
            "unsigned checker__call __attribute__((cleanup(checker__leave))) = checker__enter({index});"
        );
        texts[*file].insert_str(function.start, &variable);
    }
    sources.iter().zip(texts).map(|(file, text)| SourceFile::new(&file.name, &text)).collect()
}
