//! What the lesson must do, as small examples.

use boggle::Dictionary;

fn animals() -> Dictionary {
    ["ant", "bee", "cat", "dog", "eel"].into_iter().collect()
}

/// The words "0000" to "2499": two full nodes and half of a third.
fn three_nodes() -> Dictionary {
    (0..2500).map(|number| format!("{number:04}")).collect()
}

#[test]
fn the_loader_keeps_every_word() {
    assert_eq!(three_nodes().words().count(), 2500);
}

#[test]
fn the_loader_fills_a_node_before_it_starts_another() {
    assert!(three_nodes().check());
}

#[test]
fn the_search_finds_the_middle_word() {
    assert!(animals().contains("cat"));
}

#[test]
fn the_search_finds_the_first_and_the_last_word() {
    assert!(animals().contains("ant"));
    assert!(animals().contains("eel"));
}

#[test]
fn the_search_misses_a_word_between_two_others_and_a_prefix() {
    assert!(!animals().contains("cow"));
    assert!(!animals().contains("ca"));
}

#[test]
fn the_scan_finds_the_words_where_two_nodes_meet() {
    assert!(three_nodes().contains("0999"));
    assert!(three_nodes().contains("1000"));
}

#[test]
fn the_scan_reaches_a_last_node_that_is_not_full() {
    assert!(three_nodes().contains("2499"));
}

#[test]
fn the_scan_stops_at_the_end_of_the_list() {
    assert!(!three_nodes().contains("2500"));
}
