//! A short name for the contents of some source files, whatever the files are called.
//!
//! Sheets keep these, so the way in which they are worked out must never change.

use std::collections::BTreeSet;
use std::fmt;

/// A letter comes first, so that no spreadsheet takes a fingerprint for a number.
const PREFIX: &str = "s";
const DIGITS: usize = 12;

/// The hash of each different file. Their order does not count, and nor does a second copy.
#[derive(Default)]
pub struct Fingerprint(BTreeSet<u64>);

impl Fingerprint {
    pub fn add(&mut self, contents: &[u8]) {
        self.0.insert(fnv1a(contents.iter().copied()));
    }

    /// Whether a text has the form of a fingerprint.
    pub fn is_one(text: &str) -> bool {
        text.to_ascii_lowercase().strip_prefix(PREFIX).is_some_and(|digits| {
            digits.len() == DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        })
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let of_all = fnv1a(self.0.iter().flat_map(|hash| hash.to_le_bytes()));
        write!(f, "{PREFIX}{}", &format!("{of_all:016x}")[..DIGITS])
    }
}

/// The 64-bit FNV-1a hash. The standard library's hashes may change from one Rust to the next.
fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(files: &[&str]) -> String {
        let mut fingerprint = Fingerprint::default();
        files.iter().for_each(|text| fingerprint.add(text.as_bytes()));
        fingerprint.to_string()
    }

    #[test]
    fn a_fingerprint_never_changes_and_follows_the_contents_alone() {
        assert_eq!(of(&["int a;", "int b;"]), "s5bb7779a9765");
        assert_eq!(of(&["int b;", "int a;", "int b;"]), of(&["int a;", "int b;"]));
        assert_ne!(of(&["int a;int b;"]), of(&["int a;", "int b;"]));
        assert!(Fingerprint::is_one(&of(&[])) && !Fingerprint::is_one("100"));
    }
}
