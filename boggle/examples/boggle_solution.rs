//! The Boggle dictionary: a linked list of sorted arrays.
//! This is the dictionary of boggle2.c in Rust, function for function, without the game.

// It loads the word list that its last argument names, then prints 1 or 0 for each word it reads.
// The list must be sorted.

use std::{env, fs, io};

/// The most words in a node.
pub const MAX_WORDS: usize = 1000;

/// One node of the list. `pub` lets the tests look at it.
pub struct WordArrNode {
    /// Sorted, and never empty.
    pub words: Vec<String>,
    /// The nodes with the later words.
    pub next: WordArray,
}

/// A link, which owns the rest of the list. `None` is the end.
pub type WordArray = Option<Box<WordArrNode>>;

fn fail(problem: &str) -> ! {
    eprintln!("error: {problem}");
    std::process::exit(2)
}

/// The file has its words in order.
pub fn read_dictionary(file_name: &str) -> WordArray {
    let Ok(text) = fs::read_to_string(file_name) else { fail("cannot read the word list") };
    let all: Vec<&str> = text.split_whitespace().collect();
    // Step 1a: Return the words as a WordArray. Only the last node may have room to spare.
    let mut first = None;
    let mut end = &mut first; // The empty link at the end of the list.
    for group in all.chunks(MAX_WORDS) {
        let mut words = Vec::new();
        for word in group {
            words.push(word.to_string());
        }
        let node = end.insert(Box::new(WordArrNode { words, next: None }));
        end = &mut node.next;
    }
    first
}

/// Rust would free the nodes by itself, but by recursion, which a very long list could overflow.
fn free_dictionary(mut dict: WordArray) {
    while let Some(node) = dict {
        dict = node.next;
    }
}

/// Searches one node.
pub fn binary_search_word(words: &[String], word: &str) -> bool {
    // Step 1b: Return whether the word is in this sorted array. Each comparison rules out half.
    let mut low = 0; // Words before low are too small.
    let mut high = words.len(); // Words from high on are too large.
    while low < high {
        let mid = low + (high - low) / 2;
        let middle = words[mid].as_str();
        if word == middle {
            return true;
        } else if word < middle {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
    false
}

/// Searches the whole list.
pub fn word_in_dict(dict: &WordArray, word: &str) -> bool {
    // Step 2: Find the only node that could hold the word, and search that one.
    let mut current = dict;
    while let Some(node) = current {
        // If a node's last word comes before ours, then so do all of its others.
        if node.words[node.words.len() - 1].as_str() >= word {
            return binary_search_word(&node.words, word);
        }
        current = &node.next;
    }
    false
}

fn main() {
    let Some(file_name) = env::args().skip(1).last() else { fail("expected a word list's path") };
    let dict = read_dictionary(&file_name);
    for line in io::stdin().lines() {
        let Ok(line) = line else { fail("expected text") };
        for word in line.split_whitespace() {
            println!("{}", if word_in_dict(&dict, word) { 1 } else { 0 });
        }
    }
    free_dictionary(dict);
}
