//! Picks out the compiler's warnings that nearly always mean a fault.

use crate::gather::place::Place;
use crate::gather::sources::SourceFile;

/// A line of the student's that the compiler warns of.
#[derive(Clone, PartialEq)]
pub struct Warning {
    pub place: Place,
    pub kind: WarningKind,
    /// The compiler's own words, without the name of its flag.
    pub message: String,
    /// For an unset variable, where it is declared.
    pub declaration: Option<Place>,
    /// Whether the code that is meant comes from a macro, and so may not stand at that place.
    pub is_in_a_macro: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WarningKind {
    NoEffect,
    AssignmentAsCondition,
    EmptyBody,
    MisleadingIndentation,
    SizeOfParameter,
    Unset,
    MaybeUnset,
    MissingReturn,
    BareReturn,
    WrongFormat,
    ComparedAddresses,
}

/// What is in the warning, in the words of gcc or of clang.
const SIGNS: [(&str, WarningKind); 24] = [
    ("comparison with string literal", WarningKind::ComparedAddresses),
    ("comparison against a string literal", WarningKind::ComparedAddresses),
    ("statement with no effect", WarningKind::NoEffect),
    ("statement has no effect", WarningKind::NoEffect),
    ("value computed is not used", WarningKind::NoEffect),
    ("comparison result unused", WarningKind::NoEffect),
    ("expression result unused", WarningKind::NoEffect),
    ("assignment used as truth value", WarningKind::AssignmentAsCondition),
    ("assignment as a condition", WarningKind::AssignmentAsCondition),
    ("[-Wempty-body]", WarningKind::EmptyBody),
    ("[-Wmisleading-indentation]", WarningKind::MisleadingIndentation),
    ("[-Wsizeof-array-argument]", WarningKind::SizeOfParameter),
    ("[-Wuninitialized]", WarningKind::Unset),
    ("[-Wsometimes-uninitialized]", WarningKind::Unset),
    ("[-Wmaybe-uninitialized]", WarningKind::MaybeUnset),
    ("control reaches end of non-void function", WarningKind::MissingReturn),
    ("no return statement in function", WarningKind::MissingReturn),
    ("non-void function does not return a value", WarningKind::MissingReturn),
    ("with no value, in function returning non-void", WarningKind::BareReturn),
    ("should return a value", WarningKind::BareReturn),
    ("[-Wformat=]", WarningKind::WrongFormat),
    ("[-Wformat]", WarningKind::WrongFormat),
    ("[-Wformat-extra-args]", WarningKind::WrongFormat),
    ("[-Wformat-insufficient-args]", WarningKind::WrongFormat),
];
/// What is in the note that points to an unset variable's declaration.
const DECLARATION_SIGNS: [&str; 2] = ["declared here", "initialize the variable"];
const MACRO_SIGNS: [&str; 3] = ["in expansion of macro", "in definition of macro", "expanded from"];

/// One for each place and kind, in the compiler's order. A wrong format is the likeliest to be harmless, as `%d`
/// for `strlen` is, so those come last.
pub fn likely_bugs(said: &str, sources: &[SourceFile]) -> Vec<Warning> {
    let lines: Vec<&str> = said.lines().collect();
    let mut found: Vec<Warning> = Vec::new();
    for warning in lines.chunk_by(|_, next| !next.contains(": warning: ")) {
        if let Some(new) = likely_bug(warning)
            && new.place.source_line(sources).is_some()
            && !found.iter().any(|old| old.kind == new.kind && old.place == new.place)
        {
            found.push(new);
        }
    }
    found.sort_by_key(|warning| warning.kind == WarningKind::WrongFormat);
    found
}

/// `warning` is a warning's own line, and then those of its notes.
fn likely_bug(warning: &[&str]) -> Option<Warning> {
    let (place, message) = warning[0].split_once(": warning: ")?;
    let &(_, kind) = SIGNS.iter().find(|(sign, _)| message.contains(sign))?;
    let declaration = warning.iter().find_map(|line| {
        let (place, note) = line.split_once(": note: ")?;
        Place::read(place).filter(|_| DECLARATION_SIGNS.iter().any(|sign| note.contains(sign)))
    });
    let is_in_a_macro =
        warning.iter().any(|line| MACRO_SIGNS.iter().any(|sign| line.contains(sign)));
    let message = message.split(" [-W").next()?.into();
    Some(Warning { place: Place::read(place)?, kind, message, declaration, is_in_a_macro })
}
