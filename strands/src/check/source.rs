//! What a program's code says of its nodes.

use checker::{SourceFile, words};

/// How the code names the node's type, if it has the assignment's struct and members.
pub fn node_type(files: &[SourceFile]) -> Option<&'static str> {
    let code: String = files.iter().map(SourceFile::code).collect();
    let words: Vec<&str> = words(&code).collect();
    let has_tag = words.windows(2).any(|pair| pair == ["struct", "dllnode"]);
    let has_names = ["dllnode", "ch", "prev", "next"].iter().all(|name| words.contains(name));
    has_names.then_some(if has_tag { "struct dllnode" } else { "dllnode" })
}

/// What the assignment demands, if the code lacks it.
pub fn unmet_demand(files: &[SourceFile]) -> Option<&'static str> {
    if !files[0].is_c() {
        Some("the assignment demands C, and this program is not in C")
    } else if node_type(files).is_none() {
        Some(
            "the assignment demands a struct dllnode with ch, prev and next, and we could not see one",
        )
    } else {
        None
    }
}
