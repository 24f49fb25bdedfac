// The answers to the practice.rs that `boggle new --lang rust` writes.

use crate::expect::expect;

#[allow(dead_code)] // Nothing reads it until you have written word_at.
struct WordArrNode {
    words: Vec<String>,
    next: WordArray,
}
type WordArray = Option<Box<WordArrNode>>;

/// A list with one word in each node.
struct WordNode {
    word: String,
    next: List,
}
type List = Option<Box<WordNode>>;

/// Returns the dictionary's word at this index, counted from 0, or `None` past the end.
fn word_at(dict: &WordArray, index: usize) -> Option<&str> {
    // Step 1: The length of a node's array says whether the word is in that node.
    let mut current = dict;
    let mut to_pass = index;
    while let Some(node) = current {
        if to_pass < node.words.len() {
            return Some(&node.words[to_pass]);
        }
        to_pass -= node.words.len();
        current = &node.next;
    }
    None
}

/// Returns how many words of a sorted array come before `word`. It has no repeats, and may be empty.
fn count_before(words: &[&str], word: &str) -> usize {
    // Step 2: Write a binary search.
    let mut low = 0;
    let mut high = words.len();
    while low < high {
        let mid = low + (high - low) / 2;
        if words[mid] < word {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    low
}

/// Reverses a list, which may be empty.
fn reverse_list(mut list: List) -> List {
    // Step 3: Change the links, and make no new node.
    let mut reversed = None;
    while let Some(mut node) = list {
        list = node.next.take();
        node.next = reversed;
        reversed = Some(node);
    }
    reversed
}

/// Links `added` into a sorted list, which may be empty, and returns that list.
fn insert_in_order(mut list: List, mut added: Box<WordNode>) -> List {
    // Step 4: The new word may belong at the front, or at the end.
    if let Some(first) = &mut list
        && first.word < added.word
    {
        first.next = insert_in_order(first.next.take(), added);
        return list;
    }
    added.next = list;
    Some(added)
}

// The rest of this file tests your functions. You need not change it.

/// Sorted. An input has every second one of these, so the others fall before, between and after its words.
const WORDS: [&str; 15] = [
    "a", "an", "and", "ant", "ants", "be", "bee", "cat", "cow", "do", "dog", "eel", "fox", "gnu",
    "yak",
];

#[test]
fn test_word_at() {
    for count in 0..=7 {
        let words = few_words(count);
        let mut dict = None;
        for group in words.chunks(3).rev() {
            let words = group.iter().map(|word| word.to_string()).collect();
            dict = Some(Box::new(WordArrNode { words, next: dict }));
        }
        for index in 0..count + 4 {
            let input = format!("index {index} of {words:?}, in nodes of three");
            expect(&input, words.get(index).copied(), || word_at(&dict, index));
        }
    }
}

#[test]
fn test_count_before() {
    for count in 0..=7 {
        let words = few_words(count);
        for word in WORDS {
            let before = words.iter().filter(|&&other| other < word).count();
            expect(&format!("{word:?} and {words:?}"), before, || count_before(&words, word));
        }
    }
    // A word that is far from its place misleads only a search that goes through them all.
    let numbers: Vec<String> = (0..1000).map(|number| format!("{number:03}")).collect();
    for (index, misplaced) in [(900, 100), (100, 900)] {
        let mut words: Vec<&str> = numbers.iter().map(String::as_str).collect();
        words[misplaced] = if misplaced < index { "999" } else { "000" };
        let input =
            format!("word {index} of 1000, where a binary search never sees word {misplaced}");
        expect(&input, index, || count_before(&words, words[index]));
    }
}

#[test]
fn test_reverse_list() {
    for count in 0..=7 {
        let mut words = few_words(count);
        let list = list_of(&words);
        let input = format!("{words:?}");
        let old_nodes = nodes_in(&list);
        words.reverse();
        expect(&input, words.join(" "), || spell(&reverse_list(list), &old_nodes));
    }
}

#[test]
fn test_insert_in_order() {
    for count in 0..=7 {
        for word in WORDS.into_iter().step_by(2) {
            let mut words = few_words(count);
            let list = list_of(&words);
            let added = list_of(&[word]);
            let input = format!("{word:?} and {words:?}");
            let old_nodes = [nodes_in(&list), nodes_in(&added)].concat();
            words.push(word);
            words.sort();
            expect(&input, words.join(" "), || {
                spell(&insert_in_order(list, added.unwrap()), &old_nodes)
            });
        }
    }
}

fn few_words(count: usize) -> Vec<&'static str> {
    (0..count).map(|index| WORDS[2 * index + 1]).collect()
}

fn list_of(words: &[&str]) -> List {
    let mut list = None;
    for word in words.iter().rev() {
        list = Some(Box::new(WordNode { word: word.to_string(), next: list }));
    }
    list
}

/// Each word, with the address of its node.
fn nodes_in(mut list: &List) -> Vec<(String, *const WordNode)> {
    let mut nodes = Vec::new();
    while let Some(node) = list {
        nodes.push((node.word.clone(), &raw const **node));
        list = &node.next;
    }
    nodes
}

/// The list's words. One that has left its old node is marked.
fn spell(list: &List, old_nodes: &[(String, *const WordNode)]) -> String {
    let mut words = Vec::new();
    for node in nodes_in(list) {
        let mark = if old_nodes.contains(&node) { "" } else { "(in another node)" };
        words.push(node.0 + mark);
    }
    words.join(" ")
}
