//! Cuts what a compiler said down to what a student can act on.

use std::path::Path;

use super::cures::{Advice, NAME_IS_TAKEN, cure};
use super::linkers::in_gnu_words;
use crate::gather::place::Place;
use crate::gather::sources::{CompileError, Language, SourceFile};
use crate::process::text::visible;

const COMPILER_SIGNS: [&str; 2] = ["error", "fatal error"];
const LINKER_SIGNS: [&str; 2] = ["undefined reference", "multiple definition"];
/// These only say that there were errors.
const CLOSING_SIGNS: [&str; 3] = ["returned 1", "command failed", "aborting"];

/// The most lines that are shown of warnings, of Python's error, and of rustc's.
const MOST_WARNINGS: usize = 20;
const MOST_OF_PYTHON: usize = 12;
const MOST_OF_RUSTC: usize = 40;

/// The first error, with the lines that it is about and its cure.
pub fn first_error(said: &str, sources: &[SourceFile], advice: Advice) -> CompileError {
    let said = in_gnu_words(&said.replace(['‘', '’'], "'"), sources);
    let mut error = match said.lines().find(is_error) {
        None => unmarked_error(&said),
        Some(line) if sources[0].language() == Some(Language::Rust) => rustc_error(&said, line),
        Some(line) => {
            let advice = if clashes_with_a_header(&said, line) { NAME_IS_TAKEN } else { advice };
            one_line_error(line, sources, advice)
        }
    };
    let name = visible(&sources[0].name);
    error.text = format!("{name} does not compile\n\n{}", error.text.trim_end());

    if error_count(&said) > 1 {
        error.text += "\n\nMend this error first: the later ones may follow from it.";
    }
    error
}

pub fn error_count(said: &str) -> usize {
    let is_closing = |line: &&str| CLOSING_SIGNS.iter().any(|sign| line.contains(sign));
    said.lines().filter(is_error).filter(|line| !is_closing(line)).count()
}

fn is_error(line: &&str) -> bool {
    let has_sign = |sign: &&str| line.contains(&format!(": {sign}")) || line.starts_with(sign);
    !line.starts_with(' ')
        && !line.contains("warning:")
        && COMPILER_SIGNS.iter().chain(&LINKER_SIGNS).any(has_sign)
}

/// Whether an error is about two declarations of one name, of which one is in a system's header. The
/// student's own files are named without their folder.
fn clashes_with_a_header(said: &str, error: &str) -> bool {
    let after = said.lines().skip_while(|&line| line != error).skip(1);
    let mut notes = after.take_while(|line| !is_error(line) && !line.contains(": warning: "));
    let is_in_a_header = |line: &str| Path::new(line).is_absolute();
    notes
        .find(|line| line.contains(": note: previous de"))
        .is_some_and(|note| is_in_a_header(note) != is_in_a_header(error))
}

/// Python's one error takes several lines, and ends with its name.
fn unmarked_error(said: &str) -> CompileError {
    let lines: Vec<String> = said.trim_end().lines().take(MOST_OF_PYTHON).map(visible).collect();
    let brief = lines.last().cloned().unwrap_or_default();
    CompileError { brief, text: lines.join("\n"), ..CompileError::default() }
}

/// rustc quotes the source itself, and its `help:` lines often hold the fix.
fn rustc_error(said: &str, first_line: &str) -> CompileError {
    let from_there = said.lines().skip_while(|&line| line != first_line);
    let paragraph = from_there.take_while(|line| !line.is_empty()).take(MOST_OF_RUSTC);
    let lines: Vec<String> = paragraph.map(visible).collect();
    CompileError { brief: briefly(first_line), text: lines.join("\n"), ..CompileError::default() }
}

/// An error from a C compiler, from its linker or from javac.
fn one_line_error(line: &str, sources: &[SourceFile], advice: Advice) -> CompileError {
    let (place, message) = split_place(line);
    // Without a place, a linker's line starts with the name of a temporary file.
    let mut text = visible(if place.is_some() { line } else { message }) + "\n";
    let mut code = String::new();
    if let Some(place) = &place {
        text.extend(place.quote(sources).into_iter().map(|(_, row)| row));
        code.extend(place.source_line(sources));
    }
    if let Some(cure) = cure(line, &code, sources[0].is_c(), advice) {
        text += &format!("\n{cure}\n");
    }
    let named_last = sources.iter().find(|file| line.ends_with(&format!(" in {}", file.name)));
    let file = place.map(|place| place.file).or(named_last.map(|file| file.name.clone()));
    CompileError { brief: briefly(message), text, file }
}

/// Where an error is, if its line says, and its message.
fn split_place(line: &str) -> (Option<Place>, &str) {
    if let Some((start, message)) = line.split_once(": ")
        && let Some(place) = Place::read(start)
    {
        return (Some(place), message);
    }
    // A linker writes `mine.c:7:(.text+0x1d): undefined reference`.
    let place = line.split(":(").next().and_then(Place::read);
    let start = LINKER_SIGNS.iter().find_map(|sign| line.find(sign)).unwrap_or(0);
    (place, &line[start..])
}

fn briefly(message: &str) -> String {
    visible(message.trim_start_matches("fatal ").trim_start_matches("error: "))
}

/// The first lines of a compiler's warnings.
pub fn warnings(said: &str) -> Vec<String> {
    // Beside any warning, an older gcc remarks on those of our options that it does not know.
    let is_about_ours = |line: &&str| {
        line.contains("may have been intended to silence") || *line == "At top level:"
    };
    let mut lines = said.trim_end().lines().filter(|line| !is_about_ours(line));
    let mut shown: Vec<String> = lines.by_ref().take(MOST_WARNINGS).map(visible).collect();
    if lines.next().is_some() {
        shown.push("… and more warnings".into());
    }
    shown
}
