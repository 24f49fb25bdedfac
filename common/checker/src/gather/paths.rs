//! Compares a file's name with the path in an `#include` line.

/// The last parts of a file's name, if they are this path in any letter case.
pub fn ending_like<'a>(name: &'a str, path: &str) -> Option<&'a str> {
    let (folders, ending) = name.split_at_checked(name.len().checked_sub(path.len())?)?;
    let is_whole_parts = folders.is_empty() || folders.ends_with('/');
    (is_whole_parts && ending.to_lowercase() == path.to_lowercase()).then_some(ending)
}
