//! Picks out the compiler's warnings that nearly always mean a fault.

use crate::gather::place::Place;
use crate::gather::sources::SourceFile;

/// A line of the student's that the compiler warns of.
#[derive(Clone, PartialEq)]
pub struct SuspectLine {
    pub place: Place,
    pub slip: Slip,
    /// For an unset variable, where it is declared.
    pub declaration: Option<Place>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    NoEffect,
    AssignmentAsCondition,
    EmptyBody,
    MisleadingIndentation,
    SizeOfParameter,
    Unset,
    MaybeUnset,
    MissingReturn,
    WrongFormat,
}

/// What is in the warning, in the words of gcc or of clang.
const SIGNS: [(&str, Slip); 20] = [
    ("statement with no effect", Slip::NoEffect),
    ("statement has no effect", Slip::NoEffect),
    ("value computed is not used", Slip::NoEffect),
    ("comparison result unused", Slip::NoEffect),
    ("expression result unused", Slip::NoEffect),
    ("assignment used as truth value", Slip::AssignmentAsCondition),
    ("assignment as a condition", Slip::AssignmentAsCondition),
    ("[-Wempty-body]", Slip::EmptyBody),
    ("[-Wmisleading-indentation]", Slip::MisleadingIndentation),
    ("[-Wsizeof-array-argument]", Slip::SizeOfParameter),
    ("[-Wuninitialized]", Slip::Unset),
    ("[-Wsometimes-uninitialized]", Slip::Unset),
    ("[-Wmaybe-uninitialized]", Slip::MaybeUnset),
    ("control reaches end of non-void function", Slip::MissingReturn),
    ("no return statement in function", Slip::MissingReturn),
    ("non-void function does not return a value", Slip::MissingReturn),
    ("[-Wformat=]", Slip::WrongFormat),
    ("[-Wformat]", Slip::WrongFormat),
    ("[-Wformat-extra-args]", Slip::WrongFormat),
    ("[-Wformat-insufficient-args]", Slip::WrongFormat),
];
/// What is in the note that points to an unset variable's declaration.
const DECLARATION_SIGNS: [&str; 2] = ["declared here", "initialize the variable"];

/// One for each line, in the compiler's order. A wrong format is the likeliest to be harmless, as `%d`
/// for `strlen` is, so those come last.
pub fn suspect_lines(said: &str, sources: &[SourceFile]) -> Vec<SuspectLine> {
    let lines: Vec<&str> = said.lines().collect();
    let mut suspects: Vec<SuspectLine> = Vec::new();
    for warning in lines.chunk_by(|_, next| !next.contains(": warning: ")) {
        if let Some(new) = suspect_line(warning)
            && new.place.source_line(sources).is_some()
            && !suspects.iter().any(|old| old.place.is_on_line_of(&new.place))
        {
            suspects.push(new);
        }
    }
    suspects.sort_by_key(|suspect| suspect.slip == Slip::WrongFormat);
    suspects
}

/// `warning` is a warning's own line, and then those of its notes.
fn suspect_line(warning: &[&str]) -> Option<SuspectLine> {
    let (place, message) = warning[0].split_once(": warning: ")?;
    let &(_, slip) = SIGNS.iter().find(|(sign, _)| message.contains(sign))?;
    let declaration = warning.iter().find_map(|line| {
        let (place, note) = line.split_once(": note: ")?;
        Place::read(place).filter(|_| DECLARATION_SIGNS.iter().any(|sign| note.contains(sign)))
    });
    Some(SuspectLine { place: Place::read(place)?, slip, declaration })
}
