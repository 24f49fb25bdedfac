//! What each step must do. `cargo test step_1` runs the tests of step 1.

#[allow(dead_code)] // The tests do not call `main`.
mod boggle;
mod expect;
mod practice;

use boggle::{MAX_WORDS, WordArrNode, WordArray};
use boggle::{binary_search_word, read_dictionary, word_in_dict};
use expect::expect;

/// Sorted. An input has every second one of these, so the others fall before, between and after its words.
const WORDS: [&str; 15] = [
    "a", "an", "and", "ant", "ants", "be", "bee", "cat", "cow", "do", "dog", "eel", "fox", "gnu",
    "yak",
];

#[test]
fn step_1a_read_dictionary_fills_each_node_in_turn() {
    assert_eq!(MAX_WORDS, 1000);
    let cases: [(usize, &[usize]); 6] = [
        (1, &[1]),
        (0, &[]),
        (1000, &[1000]),
        (1001, &[1000, 1]),
        (2000, &[1000, 1000]),
        (3143, &[1000, 1000, 1000, 143]),
    ];
    for (count, sizes) in cases {
        let words = many_words(count);
        let file = format!("{}/words.txt", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&file, words.join("\n")).unwrap();

        let mut stored = Vec::new();
        expect(&format!("the size of each node, from a list of {count}"), sizes.to_vec(), || {
            stored = arrays_in(&read_dictionary(&file));
            stored.iter().map(Vec::len).collect()
        });
        for (index, (word, found)) in words.iter().zip(stored.concat()).enumerate() {
            if found != *word {
                expect(&format!("word {index} of a list of {count}"), word, || &found);
            }
        }
    }
}

#[test]
fn step_1b_binary_search_word_finds_just_the_words_that_are_there() {
    for count in 0..=7 {
        let words = few_words(count);
        for word in WORDS {
            let is_there = words.iter().any(|other| other == word);
            expect(&format!("{word:?} in {words:?}"), is_there, || {
                binary_search_word(&words, word)
            });
        }
    }
}

/// A word that is far from its place is found only by a search that goes through them all.
#[test]
fn step_1b_binary_search_word_rules_out_half_each_time() {
    let mut words = many_words(1000);
    expect("the word at index 900 of 1000", true, || binary_search_word(&words, "w0900"));
    words[100] = words[900].clone();
    words.remove(900);
    let input = "a word that is moved from index 900 to 100, where a binary search never looks";
    expect(input, false, || binary_search_word(&words, "w0900"));
}

#[test]
fn step_2_word_in_dict_finds_just_the_words_that_are_there() {
    for count in 0..=7 {
        let words = few_words(count);
        let dict = list_of(&words, 3);
        for word in WORDS {
            let is_there = words.iter().any(|other| other == word);
            let input = format!("{word:?} in the nodes {:?}", arrays_in(&dict));
            expect(&input, is_there, || word_in_dict(&dict, word));
        }
    }
}

#[test]
fn step_2_word_in_dict_searches_only_one_node() {
    let words = ["ant", "fox", "cat", "dog", "eel", "gnu"].map(String::from);
    let dict = list_of(&words, 3);
    let nodes = format!("the nodes {:?}", arrays_in(&dict));
    expect(&format!("\"eel\" in {nodes}"), true, || word_in_dict(&dict, "eel"));
    let input = format!("\"fox\" in {nodes}, of which the scan should pass the first");
    expect(&input, false, || word_in_dict(&dict, "fox"));
}

fn few_words(count: usize) -> Vec<String> {
    (0..count).map(|index| WORDS[2 * index + 1].to_string()).collect()
}

/// "w0000", "w0001" and so on.
fn many_words(count: usize) -> Vec<String> {
    (0..count).map(|index| format!("w{index:04}")).collect()
}

/// A dictionary with small nodes, which keep a failure easy to follow. It is built from its end.
fn list_of(words: &[String], node_size: usize) -> WordArray {
    let mut list = None;
    for group in words.chunks(node_size).rev() {
        list = Some(Box::new(WordArrNode { words: group.to_vec(), next: list }));
    }
    list
}

fn arrays_in(mut list: &WordArray) -> Vec<Vec<String>> {
    let mut arrays = Vec::new();
    while let Some(node) = list {
        arrays.push(node.words.clone());
        list = &node.next;
    }
    arrays
}
