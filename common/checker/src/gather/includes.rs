//! Mends the `#include` lines that work only on a Mac or on Windows.
//!
//! There, a file is found whatever the case of its letters, and on Windows also with `\` for `/`.

use super::paths::ending_like;
use super::sources::SourceFile;
use crate::process::text::visible;

#[rustfmt::skip]
const STANDARD_HEADERS: [&str; 12] = [
    "assert.h", "ctype.h", "float.h", "limits.h", "math.h", "stdbool.h",
    "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h",
];

/// The files as they would be written for Linux, and a note for each name that had to change.
pub fn mend_includes(sources: &[SourceFile]) -> (Vec<SourceFile>, Vec<String>) {
    let mut mended = Vec::new();
    let mut notes = Vec::new();
    for file in sources {
        let mut bytes = Vec::new();
        for line in file.bytes.split_inclusive(|&byte| byte == b'\n') {
            let text = String::from_utf8_lossy(line);
            let Some((written, real)) = misspelling(&text, sources) else {
                bytes.extend(line);
                continue;
            };
            bytes.extend(text.replacen(written, &real, 1).bytes());
            let note = visible(&format!(
                "note: {written} was taken for {real}. On Linux, an #include must spell a file's \
                 name exactly"
            ));
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        mended.push(SourceFile { bytes, ..file.clone() });
    }
    (mended, notes)
}

/// The name that a line includes, and its right spelling, if the two differ.
fn misspelling<'a>(line: &'a str, sources: &[SourceFile]) -> Option<(&'a str, String)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let written = rest.split(['"', '<', '>']).nth(1)?;
    let with_slashes = written.replace('\\', "/");
    let path = without_dots(&with_slashes);
    let dots = &with_slashes[..with_slashes.len() - path.len()];

    let names = sources.iter().map(|file| file.name.as_str()).chain(STANDARD_HEADERS);
    let spellings: Vec<&str> = names.filter_map(|name| ending_like(name, path)).collect();
    let spelling = if spellings.contains(&path) { path } else { spellings.first()? };
    let real = format!("{dots}{spelling}");
    (real != written).then_some((written, real))
}

/// A path without the `./` and `../` that it starts with.
fn without_dots(mut path: &str) -> &str {
    while let Some(rest) = path.strip_prefix("./").or(path.strip_prefix("../")) {
        path = rest;
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_linux_would_not_find_is_changed() {
        let sources = ["lib/util.h", "List.h", "list.h"].map(|name| SourceFile::new(name, ""));
        let mended = |line| misspelling(line, &sources).map(|(_, real)| real);
        assert_eq!(mended("#include \"Util.h\"").as_deref(), Some("util.h"));
        assert_eq!(mended("# include \"..\\Lib\\util.h\"").as_deref(), Some("../lib/util.h"));
        assert_eq!(mended("#include <Stdio.h>").as_deref(), Some("stdio.h"));
        for line in [
            "#include \"list.h\"",
            "#include \"List.h\"",
            "#include \"Til.h\"",
            "#include <Windows.h>",
        ] {
            assert_eq!(mended(line), None, "{line}");
        }
    }
}
