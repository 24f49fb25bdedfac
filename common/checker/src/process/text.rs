//! A program's output as text, with no byte lost, and ways to show that text.

use common::shortened;

/// A byte that is not UTF-8 is kept as the private-use character this far above it.
const STRAY_BYTES: u32 = 0xf700;
/// The most characters of a line that [`visible`] shows.
const MOST_VISIBLE: usize = 240;

/// Output as text, with CRLF as LF.
pub fn output_text(output: &[u8]) -> String {
    let text = match str::from_utf8(output) {
        Ok(text) => text.to_string(),
        Err(_) => with_stray_bytes(output),
    };
    if text.contains('\r') { text.replace("\r\n", "\n") } else { text }
}

fn with_stray_bytes(output: &[u8]) -> String {
    let mut text = String::new();
    for chunk in output.utf8_chunks() {
        text += chunk.valid();
        for &byte in chunk.invalid() {
            text.extend(char::from_u32(STRAY_BYTES + u32::from(byte)));
        }
    }
    text
}

/// The byte that a character stands for, if that byte was not UTF-8.
pub fn stray_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(STRAY_BYTES)?).ok()
}

/// Whether some output has a byte that a terminal would not show.
pub fn has_unseen_bytes(text: &str) -> bool {
    text.contains(|it: char| (it.is_control() && !it.is_whitespace()) || stray_byte(it).is_some())
}

/// [`shortened`], which does all the escaping, and then with stray bytes as `\xfe`.
pub fn shortened_output(text: &str, most: usize) -> String {
    let mut shown = String::new();
    for character in shortened(text, most).chars() {
        match stray_byte(character) {
            Some(byte) => shown += &format!("\\x{byte:02x}"),
            None => shown.push(character),
        }
    }
    shown
}

/// A line of code or of a compiler's message, fit to be shown. Its tabs become spaces.
pub fn visible(line: &str) -> String {
    let start: String = line.chars().take(MOST_VISIBLE + 1).collect();
    shortened_output(&start.replace('\t', "    "), MOST_VISIBLE)
}
