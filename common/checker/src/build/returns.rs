//! Lets runs decide whether a missing `return` matters.
//!
//! In C a function may end with no `return`, or with a bare `return;`, as long as nothing uses its value.
//! That value is whatever a register holds, which may be the right one by luck, and no sanitizer for C looks
//! for that. So where the compiler warns of such an end, we put a value there. It is 0 in one build and other
//! numbers in another, and a program must pass in both.

use std::cmp::Reverse;

use super::warnings::{Warning, WarningKind};
use crate::gather::sources::SourceFile;

/// If this variable holds the index of a missing return, that one gives the other kind of value.
pub const CHANGED_RETURN: &str = "CHECKER__CHANGED_RETURN";

/// What a function gives where it has no `return`.
#[derive(Clone, Copy)]
pub enum ReturnValue {
    NonZero = 0,
    Zero = 1,
}

/// Whether a warning is of an end that we can give a value.
pub fn is_missing_return(warning: &Warning) -> bool {
    matches!(warning.kind, WarningKind::MissingReturn | WarningKind::BareReturn)
        && !warning.is_in_a_macro
}

/// The file's bytes, with a value at each of these `ends` that is in it. No line changes its number.
pub fn with_returns(
    file: &SourceFile,
    sources: &[SourceFile],
    ends: &[Warning],
    value: ReturnValue,
) -> Vec<u8> {
    let mut insertions = Vec::new();
    for (index, end) in ends.iter().enumerate() {
        if end.place.file_among(sources).is_none_or(|it| it.name != file.name) {
            continue;
        }
        let call = format!(
            "__extension__({{ int checker__missing_return(const char *, int, int); \
             checker__missing_return(__func__, {index}, {}); }})",
            value as u8
        );
        insertions.extend(if end.kind == WarningKind::BareReturn {
            nearest("return", end, &file.bytes).map(|at| (at + "return".len(), format!(" {call}")))
        } else {
            nearest("}", end, &file.bytes).map(|at| (at, format!("return {call};")))
        });
    }
    // From the last to the first, so that an insertion moves no place that is still to be used.
    insertions.sort_by_key(|&(at, _)| Reverse(at));
    let mut bytes = file.bytes.clone();
    for (at, code) in insertions {
        bytes.splice(at..at, code.bytes());
    }
    bytes
}

/// Where the token is that a warning points at. A compiler's columns are not always bytes, so this is the
/// nearest on its line.
fn nearest(token: &str, warning: &Warning, code: &[u8]) -> Option<usize> {
    let mut lines = code.split_inclusive(|&byte| byte == b'\n');
    let start: usize = lines.by_ref().take(warning.place.line - 1).map(<[u8]>::len).sum();
    let line = lines.next()?;
    let column = warning.place.column?;
    let places = (0..line.len()).filter(|&at| line[at..].starts_with(token.as_bytes()));
    Some(start + places.min_by_key(|at| (at + 1).abs_diff(column))?)
}
