//! Cuts what a compiler said down to what a student can act on.

use super::Unbuildable;
use super::sources::SourceFile;
use crate::check::report::excerpt::{quote_source, visible};
use crate::check::run::sanitizer::Place;

/// A sign in an error, as gcc or clang words it, and its cure. The first that fits is given.
const CURES: [(&[&str], &str); 15] = [
    (
        &["check_main.c"],
        "The program is driven by our own main, which needs the names and types that the \
            assignment fixes.",
    ),
    (
        &["variably modified"],
        "In C, even a const variable cannot be the size of a global array. Make the size a \
            #define.",
    ),
    (
        &["variable-sized object"],
        "An array whose size is a variable cannot have `= {…}`. Fill it with a loop or memset.",
    ),
    (
        &["No such file", "file not found"],
        "Hand in your own headers with the program, and use no header that only one system has, \
            such as conio.h.",
    ),
    (&["reference to `main'", "\"_main\""], "The program has no main function."),
    (
        &["undefined reference", "Undefined symbols"],
        "That function is used but never defined. Check its spelling, and hand in every .c file.",
    ),
    (
        &["multiple definition", "duplicate symbol", "redefinition"],
        "That name is defined twice. A header should only declare it, and needs an include guard.",
    ),
    (
        &["stray '", "unexpected character", "non-ASCII"],
        "That character is not C. Curly quotes and long dashes come from pasting: type it again.",
    ),
    (
        &["at end of input", "expected '}'"],
        "A closing brace is missing, perhaps far above this line.",
    ),
    (
        &["expected ';'", "or ';' before", "';', 'asm'", "expected ',' or ';'"],
        "A semicolon is missing, usually at the end of the line before.",
    ),
    (
        &["unknown type name"],
        "Declare the type before this line. Without a typedef, write `struct` before its name.",
    ),
    (
        &["undeclared", "not declared"],
        "Check the name's spelling, declare it before this line, or include its header.",
    ),
    (
        &["conflicting types"],
        "The function differs from its prototype, or is called above its definition without one.",
    ),
    (
        &[
            "did you mean to use '->'",
            "invalid type argument of '->'",
            "is not a pointer",
            "is a pointer",
        ],
        "Use -> after a pointer, and a dot after a struct.",
    ),
    (&["no member named"], "Compare the member's name with the struct's definition."),
];

/// The first error, with the lines that it is about and its cure.
pub fn first_error(
    program: &str,
    said: &str,
    sources: &[SourceFile],
    advice: fn(&str) -> Option<&'static str>,
) -> Unbuildable {
    let said = said.replace(['‘', '’'], "'");
    let signs =
        ["error", "fatal error", "undefined reference", "multiple definition", "Undefined symbols"];
    let is_error = |line: &&str| {
        !line.starts_with(' ')
            && !line.contains("warning:")
            && signs
                .iter()
                .any(|sign| line.contains(&format!(": {sign}")) || line.starts_with(sign))
    };
    let Some(error) = said.lines().find(is_error) else {
        // Python's one error takes several lines, and ends with its name.
        let lines: Vec<String> = said.trim_end().lines().take(12).map(visible).collect();
        let brief = lines.last().cloned().unwrap_or_default();
        return Unbuildable::DoesNotCompile(
            brief,
            format!("{} does not compile\n\n{}", visible(program), lines.join("\n")),
        );
    };

    let (place, brief) = match error.split_once(": ") {
        Some((place, rest)) if Place::read(place).is_some() => (Place::read(place), rest),
        _ => (
            None,
            signs[2..].iter().find_map(|sign| error.find(sign)).map_or(error, |at| &error[at..]),
        ),
    };
    let place = place.or_else(|| error.split(":(").next().and_then(Place::read));
    let quoted = place.as_ref().and_then(|place| quote_source(sources, place));
    // A linker's line starts with the name of a temporary file.
    let shown = if place.is_some() { error } else { brief };
    let mut text = format!(
        "{} does not compile\n\n{}\n{}",
        visible(program),
        visible(shown),
        quoted.as_deref().unwrap_or("")
    );
    let marked = quoted
        .iter()
        .flat_map(|lines| lines.lines())
        .find(|line| line.trim_start().starts_with('>'));
    let general = CURES.iter().find(|(signs, _)| signs.iter().any(|sign| error.contains(sign)));
    if let Some(cure) =
        advice(&format!("{error}\n{}", marked.unwrap_or(""))).or(general.map(|cure| cure.1))
    {
        text += &format!("\n{cure}\n");
    }
    if said
        .lines()
        .filter(is_error)
        .filter(|line| {
            !line.contains("returned 1")
                && !line.contains("command failed")
                && !line.contains("aborting")
        })
        .count()
        > 1
    {
        text += "\nMend this error first: the later ones may follow from it.";
    }
    let brief = brief.trim_start_matches("fatal ").trim_start_matches("error: ");
    Unbuildable::DoesNotCompile(visible(brief), text.trim_end().to_string())
}

/// The first lines of a compiler's warnings.
pub fn warnings(said: &str) -> Vec<String> {
    let mut lines: Vec<String> = said.trim_end().lines().take(21).map(visible).collect();
    if let Some(last) = lines.get_mut(20) {
        *last = "… and more warnings".into();
    }
    lines
}
