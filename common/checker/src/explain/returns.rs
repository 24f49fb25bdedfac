//! Finds undefined behaviour that no answer need show: a value that a function never returns.

use crate::build::suspects::{Slip, SuspectLine};
use crate::gather::sources::SourceFile;
use crate::process::text::visible;

/// A reason for review, if a function has no `return` at all and yet its value is used. The compiler
/// also warns of right programs, so its warning alone is not enough.
pub fn missing_return(suspects: &[SuspectLine], sources: &[SourceFile]) -> Option<String> {
    let mut ends = suspects.iter().filter(|suspect| suspect.slip == Slip::MissingReturn);
    ends.find_map(|SuspectLine { place, .. }| {
        let functions = place.file_among(sources)?.functions();
        let function = functions.iter().find(|function| function.last_line == place.line)?;
        let mut callers = sources.iter().flat_map(SourceFile::functions);
        let is_used = callers.any(|caller| caller.uses_the_value_of(&function.name));
        (is_used && !function.has_a_return()).then(|| {
            format!(
                "{} ends at {place} with no return, but its value is used, which works only by luck",
                visible(&function.name)
            )
        })
    })
}
