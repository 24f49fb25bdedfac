//! Puts the errors of other linkers into the words of GNU's, which are one line each.

use crate::gather::sources::SourceFile;

/// Apple's linker names a symbol on the line after its error, and with an underscore before it.
pub fn in_gnu_words(said: &str, sources: &[SourceFile]) -> String {
    let mut text = String::new();
    let mut lines = said.lines().peekable();
    while let Some(line) = lines.next() {
        if line.contains("Undefined symbols") {
            continue;
        }
        if let Some(symbol) = line.strip_suffix(", referenced from:") {
            text += &format!("undefined reference to `{}'", c_name(symbol));
        } else if let Some((_, symbol)) = line.split_once("error: undefined symbol: ") {
            text += &format!("undefined reference to `{symbol}'");
        } else if let Some(symbol) = duplicate_in(line) {
            text += &format!("multiple definition of `{}'", c_name(symbol));
            let mut last_file = None;
            while let Some(object) = lines.next_if(|line| line.starts_with(' ')) {
                last_file = last_file.max(source_of(object, sources));
            }
            if let Some(index) = last_file {
                text += &format!(" in {}", sources[index].name);
            }
        } else {
            text += line;
        }
        text.push('\n');
    }
    text
}

fn duplicate_in(line: &str) -> Option<&str> {
    line.strip_prefix("duplicate symbol ")?.strip_suffix(" in:")
}

fn c_name(symbol: &str) -> &str {
    let name = symbol.trim().trim_matches(['"', '\'']);
    name.strip_prefix('_').unwrap_or(name)
}

/// The index of the file that an object such as `/tmp/util-3f9a1c.o` was compiled from.
fn source_of(object: &str, sources: &[SourceFile]) -> Option<usize> {
    let (stem, _) = object.rsplit('/').next()?.rsplit_once('-')?;
    let is_it = |file: &SourceFile| {
        file.name.rsplit('/').next().and_then(|name| name.split('.').next()) == Some(stem)
    };
    sources.iter().rposition(|file| file.language().is_some() && is_it(file))
}
