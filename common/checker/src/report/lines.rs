//! Points at the student's own lines: where a program was, and what the compiler warns of.

use common::grouped;

use super::parts::{Report, Tone};
use crate::build::warnings::{Warning, WarningKind};
use crate::gather::place::Place;
use crate::gather::sources::SourceFile;
use crate::process::text::visible;
use crate::run::sanitizer::Leak;

const MOST_CALLERS: usize = 2;
const MOST_LEAKS: usize = 4;
const MOST_WARNINGS: usize = 2;

/// A line of the student's, and then the lines that called it.
pub struct Calls<'a> {
    places: Vec<&'a Place>,
    sources: &'a [SourceFile],
}

impl<'a> Calls<'a> {
    /// `None` if nothing in the stack is the student's. A user's own command comes without its
    /// sources, and then any place may be.
    pub fn in_stack(stack: &'a [Place], sources: &'a [SourceFile]) -> Option<Self> {
        let is_theirs = |place: &&Place| sources.is_empty() || place.source_line(sources).is_some();
        let mut places: Vec<&Place> = stack.iter().filter(is_theirs).collect();
        places.dedup_by(|a, b| a.is_on_line_of(b));
        places.truncate(1 + MOST_CALLERS);
        (!places.is_empty()).then_some(Self { places, sources })
    }

    pub fn innermost(&self) -> &'a Place {
        self.places[0]
    }

    /// Names the places, as in `mine.c:9, called from mine.c:30`.
    pub fn names(&self) -> String {
        let names: Vec<String> = self.places.iter().map(ToString::to_string).collect();
        names.join(", called from ")
    }

    /// Each line's code. Where memory comes from a helper, its callers say what the memory was for.
    pub fn each_line(&self) -> String {
        self.places.iter().map(|place| one_line(place, self.sources)).collect()
    }
}

pub fn one_line(place: &Place, sources: &[SourceFile]) -> String {
    match place.source_line(sources) {
        Some(line) => format!("    {:4} | {}\n", place.line, visible(line.trim())),
        None => String::new(),
    }
}

/// A line among its neighbours.
pub fn quote(place: &Place, sources: &[SourceFile]) -> Report {
    let mut report = Report::default();
    for (number, row) in place.quote(sources) {
        report.push(Report::of(if number == place.line { Tone::Bad } else { Tone::Plain }, row));
    }
    report
}

/// The end of a function whose missing value changes what the program does.
pub fn missing_return(warning: &Warning, sources: &[SourceFile]) -> Report {
    let end = &warning.place;
    let function = end.file_among(sources).and_then(|file| file.function_at(end.line));
    let fault = match warning.kind {
        WarningKind::BareReturn => "returns with no value",
        _ => "ends with no return",
    };
    let name = function.map_or("A function".into(), |function| visible(&function.name));
    let mut report = Report::from(format!("{name} {fault}, at {end}:\n"));
    report.push(quote(end, sources));
    report.push(
        "C leaves its value to chance, so the program may work on your computer. We tried 0 and other \
         numbers there, and they change what the program does.\n",
    );
    report
}

/// How many blocks were lost from each line.
pub fn leaks(leaks: &[Leak], sources: &[SourceFile]) -> String {
    let mut text = String::from("Leaks: warning: the program leaks memory, which fails no case.\n");
    let mut lost: Vec<(Calls, usize)> = Vec::new();
    for leak in leaks {
        let Some(mut calls) = Calls::in_stack(&leak.places, sources) else { continue };
        // A helper that returns `void *` allocates for any purpose, and its caller says which.
        if calls.places.len() > 1 && is_in_an_allocator(calls.innermost(), sources) {
            calls.places.remove(0);
        }
        calls.places.truncate(1);
        match lost.iter_mut().find(|(old, _)| old.innermost().is_on_line_of(calls.innermost())) {
            Some((_, blocks)) => *blocks += leak.blocks,
            None => lost.push((calls, leak.blocks)),
        }
    }
    lost.sort_by_key(|(calls, _)| calls.innermost().line);
    let count =
        |(calls, blocks): &(Calls, usize)| format!("{} from {}", grouped(*blocks), calls.names());
    let counts: Vec<String> = lost.iter().map(count).collect();
    if !counts.is_empty() {
        text += &format!("Blocks that were lost: {}.\n", counts.join(", "));
    }
    text.extend(lost.iter().take(MOST_LEAKS).map(|(calls, _)| calls.each_line()));
    text
}

fn is_in_an_allocator(place: &Place, sources: &[SourceFile]) -> bool {
    let function = place.file_among(sources).and_then(|file| file.function_at(place.line));
    function.is_some_and(|it| it.heading.replace(' ', "").contains(&format!("void*{}(", it.name)))
}

/// The first few warnings. They may have nothing to do with the failure, and do not claim to.
pub fn warnings(likely_bugs: &[Warning], sources: &[SourceFile]) -> String {
    let mut likely_bugs: Vec<&Warning> = likely_bugs.iter().collect();
    likely_bugs.dedup_by(|a, b| a.place.is_on_line_of(&b.place));
    let mut text = String::new();
    for warning @ Warning { place, declaration, .. } in likely_bugs.into_iter().take(MOST_WARNINGS)
    {
        text += &format!("The compiler warns of {place}: {}.", visible(in_words(warning)));
        if let Some(declaration) = declaration {
            text += &format!(" It is declared at {declaration}.");
        }
        text += &format!("\n{}", one_line(place, sources));
    }
    text
}

fn in_words(warning: &Warning) -> &str {
    match warning.kind {
        WarningKind::NoEffect => "a value is worked out here, and nothing is done with it",
        // The cure may be `==`, or brackets, and we cannot tell which.
        WarningKind::AssignmentAsCondition => &warning.message,
        WarningKind::EmptyBody => {
            "a semicolon by itself is the whole body here, so it does nothing"
        }
        WarningKind::MisleadingIndentation => {
            "the indentation shows more inside an if, else or loop than is in it. Look for a stray \
             semicolon, or missing braces"
        }
        WarningKind::SizeOfParameter => {
            "sizeof of an array parameter is the size of a pointer, and not of the array"
        }
        WarningKind::Unset => "a variable is used before it has been given a value",
        WarningKind::MaybeUnset => "a variable may be used before it has been given a value",
        WarningKind::MissingReturn => "the function can end here without returning a value",
        WarningKind::BareReturn => "this returns no value, though the function should",
        WarningKind::ComparedAddresses => {
            "this compares the addresses of two strings, and not their characters. strcmp does that"
        }
        WarningKind::WrongFormat => "the format does not match the arguments that follow it",
    }
}
