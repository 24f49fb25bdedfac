//! Says what a sanitizer found, in plain words and with the student's own line.

use common::counted;

use super::lines::{Calls, quote};
use super::parts::Report;
use crate::gather::place::Place;
use crate::gather::sources::SourceFile;
use crate::gather::words::words;
use crate::process::text::visible;
use crate::run::sanitizer::{MemoryError, SanitizerReport};

/// What sanitizers, C libraries and our own code put before a function's name, in the order in
/// which they come off.
const PREFIXES: [&str; 8] =
    ["_", "wrap_", "interceptor_", "checker__", "check_", "_", "isoc99_", "isoc23_"];

/// A line that `is_listed` below is named, but not quoted.
pub fn error(report: &SanitizerReport, sources: &[SourceFile], is_listed: bool) -> Report {
    let calls = Calls::in_stack(&report.places, sources);
    let place = calls.as_ref().map(Calls::innermost);
    let variable = report.variable.clone().or_else(|| expression(sources, place?));
    // A compiler may call another function than the one that was written, such as puts for printf.
    let line = place.and_then(|place| place.source_line(sources));
    let is_written = |name: &&str| match &line {
        Some(line) => words(line).any(|word| word == *name),
        // If every place is in our own code, then so was the call.
        None => sources.is_empty() || report.places.is_empty(),
    };
    let function = function_called(report).filter(is_written);

    let happening = visible(&happening(report, variable, function));
    let mut text = Report::from(format!("What happened: {happening}.\n"));
    if let Some(calls) = calls {
        let quoted = if is_listed { Report::default() } else { quote(calls.innermost(), sources) };
        let end = if quoted.line_count() == 0 { '.' } else { ':' };
        text.push(format!("It was at {}{end}\n", calls.names()));
        text.push(quoted);
    }
    for (what, stack) in [("allocated", &report.allocated), ("freed", &report.freed)] {
        if let Some(calls) = Calls::in_stack(stack, sources) {
            let end = if sources.is_empty() { "." } else { ":" };
            text.push(format!(
                "That memory was {what} at {}{end}\n{}",
                calls.names(),
                calls.each_line()
            ));
        }
    }
    text
}

/// The library function that the program itself called.
fn function_called(report: &SanitizerReport) -> Option<&str> {
    let mut frames = report.library.split_whitespace();
    // Without any lines, we cannot tell where the library's frames end and the program's begin.
    let frame = if report.places.is_empty() {
        frames
            .next()
            .filter(|first| first.starts_with("wrap_") || first.contains("interceptor_"))?
    } else {
        frames.last()?
    };
    let name = frame.split(['.', '(']).next()?;
    Some(PREFIXES.into_iter().fold(name, str::trim_start_matches))
}

fn happening(report: &SanitizerReport, variable: Option<String>, function: Option<&str>) -> String {
    let named = |otherwise: &str| match &variable {
        Some(name) => format!("`{name}`"),
        None => otherwise.to_string(),
    };
    let sized = |unit| match report.size {
        Some(size) => format!(", which has {}", counted(size, unit)),
        None => String::new(),
    };
    let who = match function {
        Some(name) => format!("a call to {name}"),
        None => "the program".to_string(),
    };
    let did = if report.is_write { "wrote" } else { "read" };
    let has = |sign| report.headline.contains(sign);
    match report.error {
        MemoryError::Index(index) => {
            format!("index {index} is outside {}{}", named("the array"), sized("element"))
        }
        MemoryError::Overflow => {
            format!("{who} {did} past the end of {}{}", named("a block of memory"), sized("byte"))
        }
        MemoryError::Underflow => {
            format!("{who} {did} before the start of {}", named("a block of memory"))
        }
        MemoryError::UnsetOnHeap => {
            let value = if has("index ") {
                format!("the index into {}", named("an array"))
            } else if has("member access") {
                named("a pointer")
            } else {
                "a value".into()
            };
            format!(
                "{value} came from memory that was never set. malloc does not clear what it gives you"
            )
        }
        MemoryError::UnsetLocal => "a local variable was used before it was given a value".into(),
        MemoryError::Wild if report.is_write => format!(
            "{who} wrote where it may not. That is either a string in quotes, which cannot be changed, \
             or memory that is not the program's"
        ),
        MemoryError::Wild => {
            format!(
                "{who} used an address that leads nowhere. Look at each pointer and index there"
            )
        }
        MemoryError::Null if report.is_near_null() => format!(
            "{who} used a very small address. That comes from NULL, or from a character or a number \
             that is used as a pointer"
        ),
        MemoryError::Null => format!("{who} followed {}, which was NULL", named("a pointer")),
        MemoryError::Freed if has("double-free") => "the same memory was freed twice".into(),
        MemoryError::Freed => format!("{who} {did} memory that had already been freed"),
        MemoryError::StackExhausted => {
            "the stack ran out, through endless recursion or a huge local array".into()
        }
        MemoryError::OutOfScope => {
            format!("{} was used after its function or block had ended", named("a local variable"))
        }
        MemoryError::Other if has("pointer index expression") || has("of unsigned offset") => {
            "an index is far outside its array".into()
        }
        MemoryError::Other if has("not malloc") => {
            "free was given a pointer that did not come from malloc".into()
        }
        MemoryError::Other if has("allocation") || has("calloc") => {
            "the program asked for an impossible amount of memory".into()
        }
        MemoryError::Other if has("overlap") => {
            format!("{who} copied between two places that overlap")
        }
        // We do not know it, so it is in the sanitizer's own words.
        MemoryError::Other => without_addresses(&report.headline),
    }
}

/// Addresses differ from run to run, and the registers after them mean nothing to a student.
fn without_addresses(headline: &str) -> String {
    let message = [" (pc ", " at pc "]
        .iter()
        .fold(headline, |text, sign| text.split(sign).next().unwrap_or(text));
    let words: Vec<&str> = message
        .split(' ')
        .map(|word| if word.contains("0x") { "(an address)" } else { word })
        .collect();
    words.join(" ")
}

/// The expression that is indexed or followed at a place, where its column makes that clear.
fn expression(sources: &[SourceFile], place: &Place) -> Option<String> {
    let line = place.source_line(sources)?;
    let (before, after) = line.split_at_checked(place.column?.checked_sub(1)?)?;
    // The column is that of the operator, or else of the member after it.
    let is_at_operator = after.starts_with('[') || after.starts_with("->");
    let expression =
        last_operand(if is_at_operator { before } else { before.strip_suffix("->")? });
    let has_only_arrows =
        expression.matches(['-', '>']).count() == 2 * expression.matches("->").count();
    let starts_with_a_name = expression.starts_with(|c: char| c.is_alphabetic() || c == '_');
    (starts_with_a_name && has_only_arrows).then(|| expression.to_string())
}

/// The chain of names, members and indices that some code ends with, such as `grid[r + 1]->next`.
fn last_operand(code: &str) -> &str {
    let mut depth = 0;
    for (at, character) in code.char_indices().rev() {
        match character {
            ']' => depth += 1,
            '[' if depth > 0 => depth -= 1,
            _ if depth > 0 || character.is_ascii_alphanumeric() || "_.->".contains(character) => {}
            _ => return &code[at + character.len_utf8()..],
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::sanitizer::error_in;

    #[test]
    fn a_message_that_we_do_not_know_is_quoted_whole() {
        let said = |message| {
            error(&error_in(&format!("mine.c:3:9: runtime error: {message}")).unwrap(), &[], false)
                .to_string()
        };
        assert!(
            said("addition of unsigned offset to 0x7b overflowed to 0x7a")
                .contains("far outside its array")
        );
        assert_eq!(
            said("leap to 0x7b from 0x7a failed"),
            "What happened: leap to (an address) from (an address) failed.\nIt was at mine.c:3.\n"
        );
    }

    #[test]
    fn a_report_from_a_mac_names_the_function_that_was_called() {
        for own_frame in ["main mine.c:2", "main+0x5c (checked-program:arm64+0x100003f1c)"] {
            let log = format!(
                "==7==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x16d\n\
                 WRITE of size 5 at 0x16d thread T0\n\
                 #0 0x1 in wrap_strcat+0x426 (libclang_rt.asan_osx_dynamic.dylib:arm64e+0x4a3f6)\n\
                 #1 0x2 in {own_frame}\n\
                 #2 0x3 in start+0x17b8 (dyld:arm64e+0xfffffffffff3ab98)"
            );
            let text = error(&error_in(&log).unwrap(), &[], false).to_string();
            assert!(
                text.starts_with("What happened: a call to strcat wrote past the end"),
                "{text}"
            );
        }
    }
}
