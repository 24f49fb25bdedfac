//! Puts numbers and the user's own text into messages, safely and briefly.

use std::env;
use std::path::{MAIN_SEPARATOR, Path};

/// The text with its control and invisible characters escaped, so it cannot upset a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        let invisible = matches!(character,
            '\u{200b}' | '\u{200e}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{feff}' | '\u{fffe}'..='\u{ffff}');
        if character.is_control() || invisible {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The first `most` characters, [`printable`], with `…` if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// The text [`shortened`] and in double quotes.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

/// A path, [`shortened`] for a message.
pub fn shown_path(path: &Path) -> String {
    shortened(&path.to_string_lossy(), 300)
}

/// The text as one word of a shell command, in quotes if it needs them.
pub fn shell_word(text: &str) -> String {
    // Windows takes a slash in a path too, and a backslash would be escaped.
    let text = text.replace(MAIN_SEPARATOR, "/");
    shlex::try_quote(&text).map_or_else(|_| quote(&text), String::from)
}

/// A command as this user would type it, from what follows `cargo run -p`, such as `boggle -- dict`.
/// An installed program gives it without cargo.
pub fn command_line(command: &str) -> String {
    match env::var_os("CARGO_MANIFEST_DIR") {
        Some(_) => format!("cargo run -p {command}"),
        None => command.replacen(" -- ", " ", 1),
    }
}

/// A number with its thousands apart: `25,143`.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with a noun whose plural ends in s: `1 node`, `26 nodes`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_escaped_and_shortened() {
        assert_eq!(quote("a\x1b[2J\0\u{202e}é"), r#""a\u{1b}[2J\0\u{202e}é""#);
        assert_eq!(quote(&"é".repeat(41)), format!("\"{}…\"", "é".repeat(40)));
    }

    #[test]
    fn numbers_read_as_english() {
        assert_eq!(counted(1, "node"), "1 node");
        assert_eq!(counted(10_000_050, "point"), "10,000,050 points");
    }
}
