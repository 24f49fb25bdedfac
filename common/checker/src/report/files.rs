//! Words what came of a program's opening a file.

use std::io::ErrorKind;

use super::lines::one_line;
use crate::gather::place::Place;
use crate::gather::sources::SourceFile;
use crate::gather::words::words;
use crate::process::text::visible;
use crate::run::files::FileCall;
use crate::run::result::RunResult;

const SANDBOX: &str = "There a program can use only the files of the folder that it runs in, so \
    give a plain name such as \"log.txt\".";

/// A paragraph on a file that the program could not open, or that it sent its output to.
pub fn paragraph(result: &RunResult, sources: &[SourceFile]) -> Option<String> {
    let Some(call) = &result.file_call else {
        let sentence = format!("\"Permission denied\" comes from our sandbox. {SANDBOX}\n");
        return result.was_refused.then_some(sentence);
    };
    let function = &call.function;
    let name = format!("\"{}\"", visible(&call.name));
    let sentence = match call.error {
        _ if call.is_refused() => {
            format!(
                "{function} gave NULL for {name}, because our sandbox refused that file. {SANDBOX}"
            )
        }
        Some(ErrorKind::NotFound) => {
            format!(
                "{function} gave NULL for {name}: there is no such file where the program runs."
            )
        }
        Some(error) => format!("{function} gave NULL for {name}: {error}."),
        None => format!(
            "{function} sent standard output to {name}, so we did not get what was printed after that."
        ),
    };
    let place = only_place_of(call, sources);
    let quoted =
        place.map(|place| format!(" The call is at {place}:\n{}", one_line(&place, sources)));
    Some(sentence + quoted.as_deref().unwrap_or("\n"))
}

/// The line that has both the function and the file's name, if just one does.
fn only_place_of(call: &FileCall, sources: &[SourceFile]) -> Option<Place> {
    let mut places = Vec::new();
    for file in sources {
        for (line, text) in (1..).zip(file.text().lines()) {
            if text.contains(&call.name) && words(text).any(|word| word == call.function) {
                places.push(Place { file: file.name.clone(), line, column: None });
            }
        }
    }
    places.pop().filter(|_| places.is_empty())
}
