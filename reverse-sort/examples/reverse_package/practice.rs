// The answers to the practice.rs that `reverse-sort new reverse --lang rust` writes.

use crate::expect::{expect, texts};

/// Returns whether the line's `char`s are the same backwards. It may be empty.
fn is_palindrome(line: &str) -> bool {
    // Step 1: A char may take several bytes.
    let characters: Vec<char> = line.chars().collect();
    let length = characters.len();
    for i in 0..length / 2 {
        if characters[i] != characters[length - 1 - i] {
            return false;
        }
    }
    true
}

/// Returns how many words the line has. There may be any number of spaces around each.
fn count_words(line: &str) -> usize {
    // Step 2: A word is a run of any characters but spaces. Use a loop, and not `split`.
    let mut count = 0;
    let mut before = ' ';
    for character in line.chars() {
        if before == ' ' && character != ' ' {
            count += 1; // A word starts here.
        }
        before = character;
    }
    count
}

/// Reverses the order of the words, but not their letters. One space stands between two words.
fn reverse_words(line: &mut [char]) {
    // Step 3: Make no second array. `line[2..5].reverse()` reverses just that part.
    line.reverse(); // The words are now in their places, but each is reversed.
    let mut start = 0;
    for end in 0..=line.len() {
        if end == line.len() || line[end] == ' ' {
            line[start..end].reverse();
            start = end + 1;
        }
    }
}

// The rest of this file tests your functions. You need not change it.

#[test]
fn test_is_palindrome() {
    for line in texts("aé", 7) {
        let reversed: String = line.chars().rev().collect();
        expect(&format!("{line:?}"), line == reversed, || is_palindrome(&line));
    }
}

#[test]
fn test_count_words() {
    for line in texts("a .", 5) {
        expect(&format!("{line:?}"), line.split_whitespace().count(), || count_words(&line));
    }
}

#[test]
fn test_reverse_words() {
    for line in
        ["", "a", "ab", "a b", "ab c", "a bc", "ab cd", "a b c", "one two three", "to be or not"]
    {
        let mut words: Vec<&str> = line.split(' ').collect();
        words.reverse();
        let mut characters: Vec<char> = line.chars().collect();
        expect(&format!("{line:?}"), words.join(" "), || {
            reverse_words(&mut characters);
            characters.iter().collect()
        });
    }
}
