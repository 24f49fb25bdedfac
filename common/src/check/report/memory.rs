//! Says what a sanitizer found, in plain words and with the student's own line.

use crate::check::gather::place::{Place, quote_source, source_line};
use crate::check::gather::sources::SourceFile;
use crate::check::run::sanitizer::{Finding, MemoryError};
use crate::output::message::counted;
use crate::process::ended::visible;

pub fn error(finding: &Finding, sources: &[SourceFile]) -> String {
    let mut places = finding.places.iter().filter(|place| is_theirs(place, sources));
    let place = places.next();
    let variable = finding.variable.clone().or_else(|| expression(sources, place?));
    let mut text = format!("What happened: {}.\n", visible(&happening(finding, variable)));
    if let Some(place) = place {
        let caller = places
            .find(|caller| caller.line != place.line)
            .map(|caller| format!(", called from {}", at(caller)));
        text += &format!("It was at {}{}:\n", at(place), caller.unwrap_or_default());
        text += &quote_source(sources, place).unwrap_or_default();
    }
    for (what, place) in [("allocated", &finding.allocated), ("freed", &finding.freed)] {
        if let Some(place) = place.as_ref().filter(|place| is_theirs(place, sources)) {
            let line = source_line(sources, place, 0)
                .map(|line| format!(":\n    {}", visible(line.trim())));
            text +=
                &format!("That memory was {what} at {}{}\n", at(place), line.unwrap_or(".".into()));
        }
    }
    text
}

pub fn leak(finding: &Finding, sources: &[SourceFile]) -> String {
    let place = finding.places.iter().find(|place| is_theirs(place, sources));
    let origin = place.map(|place| {
        let lines = quote_source(sources, place).unwrap_or_default();
        format!("What it allocates at {} is never freed.\n{lines}", at(place))
    });
    format!(
        "Leaks: warning: the program leaks memory, which fails no case.\n{}",
        origin.unwrap_or_default()
    )
}

/// A user's own command comes without its sources, and then any place may be the student's.
fn is_theirs(place: &Place, sources: &[SourceFile]) -> bool {
    sources.is_empty() || source_line(sources, place, 0).is_some()
}

fn at(place: &Place) -> String {
    format!("{}:{}", visible(&place.file), place.line)
}

fn happening(finding: &Finding, variable: Option<String>) -> String {
    let named =
        |unnamed: &str| variable.as_ref().map_or(unnamed.to_string(), |name| format!("`{name}`"));
    let sized = |unit| {
        finding.size.map(|size| format!(", which has {}", counted(size, unit))).unwrap_or_default()
    };
    let prefixes = ["_", "interceptor_", "checker__", "check_", "_", "isoc99_", "isoc23_"];
    let bare = |name| prefixes.into_iter().fold(name, str::trim_start_matches);
    let function = finding
        .library
        .split_whitespace()
        .last()
        .and_then(|it| it.split(['.', '(']).next())
        .map(bare);
    let who = function.map_or("the program".to_string(), |name| format!("a call to {name}"));
    let did = if finding.is_write { "wrote" } else { "read" };
    let has = |sign| finding.headline.contains(sign);
    match finding.error {
        MemoryError::Index(index) => {
            format!("index {index} is outside {}{}", named("the array"), sized("element"))
        }
        MemoryError::Overflow => {
            format!("{who} {did} past the end of {}{}", named("a block of memory"), sized("byte"))
        }
        MemoryError::Underflow => {
            format!("{who} {did} before the start of {}", named("a block of memory"))
        }
        MemoryError::UnsetOnHeap => format!(
            "{} came from memory that was never set. malloc does not clear what it gives you",
            named("a value")
        ),
        MemoryError::UnsetLocal => "a local variable was used before it was given a value".into(),
        MemoryError::Wild => {
            format!("{who} followed a pointer that leads nowhere. It may never have been set")
        }
        MemoryError::Null => format!("{who} followed {}, which was NULL", named("a pointer")),
        MemoryError::Freed if has("double-free") => "the same memory was freed twice".into(),
        MemoryError::Freed => format!("{who} {did} memory that had already been freed"),
        MemoryError::StackExhausted => {
            "the stack ran out, through endless recursion or a huge local array".into()
        }
        MemoryError::Other if has("use-after-return") || has("use-after-scope") => {
            format!("{} was used after its function or block had ended", named("a local variable"))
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
        // What is left, such as a division by zero, is plain enough, up to any address.
        MemoryError::Other => {
            let words = finding.headline.split(' ').take_while(|word| !word.contains("0x"));
            let text = words.collect::<Vec<_>>().join(" ");
            text.trim_end_matches(" address").trim_end_matches(" on").to_string()
        }
    }
}

/// The expression that is indexed or followed at a place, where its column makes that clear.
fn expression(sources: &[SourceFile], place: &Place) -> Option<String> {
    let line = source_line(sources, place, 0)?;
    let (before, after) = line.split_at_checked(place.column?.checked_sub(1)?)?;
    let before = if after.starts_with('[') || after.starts_with("->") {
        before
    } else {
        before.strip_suffix("->")?
    };
    let mut depth = 0;
    let start = before.rfind(|c: char| {
        depth += i32::from(c == ']') - i32::from(c == '[');
        depth < 0 || depth == 0 && !(c.is_ascii_alphanumeric() || "_.->[".contains(c))
    });
    let expression = before.get(start.map_or(0, |at| at + 1)..)?;
    let is_plain = expression.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && expression.matches(['-', '>']).count() == 2 * expression.matches("->").count();
    is_plain.then(|| expression.to_string())
}
