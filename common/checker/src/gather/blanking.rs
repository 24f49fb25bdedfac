//! Blanks out the parts of C code that only look like code.

/// The text with spaces in place of its comments, strings, preprocessor lines and slashes. It keeps
/// its length and its lines, so a place in one is the same place in the other.
pub fn only_code(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['/', '"', '\'', '#']) {
        let (kept, blanked) = rest.split_at(start);
        rest = after_first_part(blanked);
        code += kept;
        let skipped = blanked[..blanked.len() - rest.len()].bytes();
        code.extend(skipped.map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    code + rest
}

/// What follows the comment, string, preprocessor line or slash that the text starts with.
fn after_first_part(text: &str) -> &str {
    if let Some(comment) = text.strip_prefix("/*") {
        comment.split_once("*/").map_or("", |(_, after)| after)
    } else if let Some(comment) = text.strip_prefix("//") {
        after_unescaped('\n', comment)
    } else if let Some(directive) = text.strip_prefix('#') {
        // A comment that starts on a preprocessor line may end on a later one.
        let line = directive.lines().next().unwrap_or("");
        match line.rfind("/*") {
            Some(open) if !line[open..].contains("*/") => &directive[open..],
            _ => after_unescaped('\n', directive),
        }
    } else if let Some(string) = text.strip_prefix('"') {
        after_unescaped('"', string)
    } else if let Some(character) = text.strip_prefix('\'') {
        after_unescaped('\'', character)
    } else {
        &text[1..]
    }
}

/// What follows the first `end` or line feed that has no backslash before it.
fn after_unescaped(end: char, text: &str) -> &str {
    let mut is_escaped = false;
    for (at, character) in text.char_indices() {
        if !is_escaped && (character == end || character == '\n') {
            return &text[at + 1..];
        }
        is_escaped = match character {
            '\\' => !is_escaped,
            '\r' => is_escaped,
            _ => false,
        };
    }
    ""
}
