//! Builds our C code into a program whose node is the assignment's `dllnode`.

use common::check::{Harness, Lens, SourceFile, words};

use crate::check::source::declared;

/// How the code names the node's type, if it has the assignment's struct and members.
pub fn node_type(files: &[SourceFile]) -> Option<&'static str> {
    let code = String::from_iter(files.iter().map(SourceFile::code));
    let words = Vec::from_iter(words(&code));
    let has_tag = words.windows(2).any(|pair| pair == ["struct", "dllnode"]);
    let has_names = ["dllnode", "ch", "prev", "next"].iter().all(|name| words.contains(name));
    has_names.then_some(if has_tag { "struct dllnode" } else { "dllnode" })
}

/// The first file is the one with `main`.
pub fn lens(files: &[SourceFile]) -> Option<Lens> {
    let kind = node_type(files).filter(|_| files[0].is_c() || files[0].is_cpp())?;
    // A struct that one file keeps to itself can be measured only there.
    let has_struct = |file: &&SourceFile| {
        file.declarations()
            .iter()
            .any(|text| text.ends_with('}') && words(text).last() == Some("dllnode"))
    };
    let host = files
        .iter()
        .filter(|file| file.is_c() || file.is_cpp())
        .find(has_struct)
        .unwrap_or(&files[0]);
    let offsets =
        ["ch", "prev", "next"].map(|member| format!("offsetof({kind}, {member})")).join(", ");
    let harness = Harness {
        prelude: include_str!("lens.h").into(),
        host: host.name.clone(),
        main: format!("const size_t checker__layout[4] = {{sizeof({kind}), {offsets}}};\n"),
    };
    let sources = files.iter().map(with_arrays_watched).collect();
    Some(Lens { sources, harness }.with_blocks(include_str!("lens.c")))
}

/// An array of nodes does not come from `malloc`, so a call after its declaration records it.
fn with_arrays_watched(file: &SourceFile) -> SourceFile {
    let (code, mut text) = (file.code(), file.text());
    let arrays = declared(&code, "dllnode").filter(|(_, after)| after.starts_with('['));
    for (name, after) in Vec::from_iter(arrays).into_iter().rev() {
        let (before, Some(length)) = (&code[..code.len() - after.len()], after.find(';')) else {
            continue;
        };
        let depth = |open, close| before.matches(open).count() != before.matches(close).count();
        let statement = before.rsplit([';', '{', '}']).next().unwrap_or("");
        let has = |word| words(statement).any(|other| other == word);
        let is_member = before.rsplit_once('{').is_some_and(|(start, rest)| {
            !rest.contains('}')
                && words(start.rsplit([';', '}', ')']).next().unwrap_or(""))
                    .any(|word| ["struct", "class"].contains(&word))
        });
        if depth('(', ')') || is_member || has("extern") {
            continue;
        }
        let is_unset = depth('{', '}') && !has("static") && !after[..length].contains('=');
        let mut call = format!("checker__watch({name}, sizeof {name}, {});", u8::from(is_unset));
        if !depth('{', '}') {
            call = format!(
                "__attribute__((constructor)) static void checker__{name}(void) {{ {call} }}"
            );
        }
        text.insert_str(before.len() + length + 1, &call);
    }
    SourceFile::new(&file.name, &text)
}
