//! Shows how a line is split, and what a C program's byte reversal would do to it.

use common::{counted, printable};

use crate::lesson::reverse::{reverse, units};

/// Longer lines and units are shown only up to here.
const MOST_UNITS: usize = 40;
const MOST_BYTES: usize = 160;

/// The lines that follow a reversed line.
pub fn describe(line: &[u8]) -> String {
    let count = units(line).count();
    let shown: Vec<&[u8]> = units(line).take(MOST_UNITS).collect();
    let boxes: String = shown.iter().map(|unit| format!("[{}]", legible(unit))).collect();
    let characters = counted(count, "character");
    let bytes = counted(line.len(), "byte");
    let more = if count > MOST_UNITS { "…" } else { "" };
    let mut text = format!("  {characters} in {bytes}: {boxes}{more}\n");

    for (place, unit) in shown.iter().enumerate() {
        if !unit.is_ascii() && !shown[..place].contains(unit) {
            let hex: String = unit.iter().take(32).map(|byte| format!(" {byte:02x}")).collect();
            let more = if unit.len() > 32 { " …" } else { "" };
            text += &format!("  [{}] is{hex}{more}\n", legible(unit));
        }
    }

    let mirrored: Vec<u8> = line.iter().rev().copied().collect();
    if mirrored == reverse(line) {
        text + "  reversing the bytes would give the same\n"
    } else {
        text + &format!("  reversing the bytes would give {}\n", legible(&mirrored))
    }
}

/// Text as it is, and other bytes as `\xNN`.
pub fn legible(bytes: &[u8]) -> String {
    let chunks = bytes[..bytes.len().min(MOST_BYTES)].utf8_chunks();
    let text = chunks
        .map(|chunk| format!("{}{}", printable(chunk.valid()), chunk.invalid().escape_ascii()));
    text.collect::<String>() + if bytes.len() > MOST_BYTES { "…" } else { "" }
}
