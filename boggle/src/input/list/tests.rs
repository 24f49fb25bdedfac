use common::testing::{hostile, seeded, source, trickle};
use proptest::prelude::*;

use super::*;

/// The sorted words or the error, and then any remarks.
fn outcome(source: Source) -> (Result<String, String>, String) {
    let mut remarks = String::new();
    let result = read(source, |remark| remarks += &remark);
    let listed = |words: Words| words.sorted().iter().collect::<Vec<_>>().join(" ");
    (result.map(listed).map_err(|error| error.to_string()), remarks)
}

const LISTS: &[&str] = &[
    "cafe\ndog\n",
    "dog \r\n\r\ncafe\r\ndog",
    "dog\r\n\r\ncafe\rdog\ndog",
    "CAFE\nDOG\n",
    "Cafe\ndog\n",
    "dog\tcafé cafe\u{301}\n",
    "\"dog\",cafe;dog\n",
    "2\ncafe\ndog\n",
];

#[test]
fn every_form_gives_the_same_words() {
    for text in LISTS {
        assert_eq!(outcome(source(text)), (Ok("cafe dog".into()), String::new()), "{text:?}");
    }
}

#[test]
fn one_line_says_what_was_skipped() {
    let (words, remarks) =
        outcome(source("# my words\nParis\nant\nant's\nand/or\n3d\nx-ray\ndog\n"));
    assert_eq!(words.unwrap(), "ant dog");
    assert!(remarks.starts_with(
        "note: test: skipped 6 of the entries: 1 capitalised, taken as names; 5 with"
    ));
}

#[test]
fn hunspell_gives_stems_and_a_warning() {
    let (words, remarks) = outcome(source("2\nant/S\ndog/SM\tpo:noun\n"));
    assert_eq!(words.unwrap(), "ant dog");
    assert!(remarks.contains("inflections"));
}

#[test]
fn a_list_without_words_is_refused() {
    assert!(outcome(source("\n")).0.unwrap_err().contains("empty"));
    assert!(outcome(source("кот\n")).0.unwrap_err().contains("\"кот\""));
}

#[test]
fn accents_and_ligatures_fold() {
    assert_eq!(fold("Œuvreßﬁñø").unwrap(), "oeuvressfino");
    assert_eq!(fold("\u{301}"), None);
}

#[test]
fn the_built_in_list_is_sorted_plain_and_filtered() {
    assert!(built_in().is_sorted_by(|a, b| a < b));
    assert!(built_in().all(|word| fold(word).as_deref() == Some(word)));
    assert!(built_in().any(|word| word == "pudding") && built_in().all(|word| word != "bastards"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_read_the_same_however_they_are_split(bytes in hostile(LISTS), step in 1..9usize) {
        let whole = outcome(source(&bytes));
        prop_assert!(whole.0.iter().flat_map(|words| words.bytes()).all(|b| b == b' ' || b.is_ascii_lowercase()));
        prop_assert_eq!(outcome(trickle(&bytes, step)), whole);
    }
}
