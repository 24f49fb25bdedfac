//! What can be read off a program's C code.

use common::check::{SourceFile, words};

/// Whether some variable or parameter is a whole node, and not a pointer to one or an array of them.
pub fn copies_a_node(files: &[SourceFile]) -> bool {
    let code: String = files.iter().map(SourceFile::code).collect();
    // A node's type is a struct with a pointer to its own kind, under its tag or a typedef's name.
    let names =
        code.split("struct").filter_map(|rest| rest.split_once('{')).flat_map(|(tag, rest)| {
            let is_tag = tag.split_whitespace().count() == 1 && !tag.contains(['(', ')']);
            let alias = code
                .split_once(&format!("struct{tag}{{{rest}"))
                .and_then(|(_, after)| after.split_once('}'));
            let alias = alias.and_then(|(_, after)| words(after.split([';', '*']).next()?).next());
            is_tag.then_some([words(tag).next(), alias]).into_iter().flatten().flatten()
        });
    Vec::from_iter(names)
        .iter()
        .any(|name| declared(&code, name).any(|(_, after)| after.starts_with(['=', ',', ')', ';'])))
}

/// Each name that is declared with this type and no star, and the code that follows the name.
pub fn declared<'a>(code: &'a str, kind: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    code.match_indices(kind).filter_map(move |(at, _)| {
        let (before, rest) =
            (&code[..at], code[at + kind.len()..].strip_prefix(char::is_whitespace)?.trim_start());
        let (name, after) = rest.split_at(rest.find(|c| !is_name(c))?);
        let is_typedef = before.rsplit([';', '{', '}']).next()?.contains("typedef");
        (!name.is_empty() && !before.ends_with(is_name) && !is_typedef)
            .then(|| (name, after.trim_start()))
    })
}
