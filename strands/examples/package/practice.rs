// The answers to the practice.rs that `strands new --lang rust` writes.

use crate::expect::{expect, texts};

/// The nodes are in one array, so a link is an index into that.
#[derive(Clone, Copy)]
struct Node {
    ch: char,
    prev: Option<usize>,
    next: Option<usize>,
}

/// Cuts a word in two after this node. If it is the last, nothing changes.
fn cut_after(nodes: &mut [Node], node: usize) {
    // Step 1: Change both of the links that cross the cut.
    if let Some(next) = nodes[node].next {
        nodes[next].prev = None;
    }
    nodes[node].next = None;
}

/// Returns whether the word from head to tail reads the same backwards.
fn is_palindrome(nodes: &[Node], head: usize, tail: usize) -> bool {
    // Step 2: Follow the links from both ends.
    let mut forwards = Some(head);
    let mut backwards = Some(tail);
    while let (Some(front), Some(back)) = (forwards, backwards) {
        if nodes[front].ch != nodes[back].ch {
            return false;
        }
        forwards = nodes[front].next;
        backwards = nodes[back].prev;
    }
    true
}

/// Puts `added`, which is in no word yet, just after `node`.
fn insert_after(nodes: &mut [Node], node: usize, added: usize) {
    // Step 3: The node may be the last of its word.
    let onward = nodes[node].next;
    nodes[added].prev = Some(node);
    nodes[added].next = onward;
    nodes[node].next = Some(added);
    if let Some(next) = onward {
        nodes[next].prev = Some(added);
    }
}

/// Takes a node out of its word, and leaves it with no links. Returns the word's head, if it still has one.
fn unlink(nodes: &mut [Node], head: usize, node: usize) -> Option<usize> {
    // Step 4: The node may be the first of its word, the last, or both.
    let before = nodes[node].prev.take(); // `take` leaves None behind.
    let after = nodes[node].next.take();
    if let Some(next) = after {
        nodes[next].prev = before;
    }
    let Some(prev) = before else { return after };
    nodes[prev].next = after;
    Some(head)
}

// The rest of this file tests your functions. You need not change it.

const WORDS: [&str; 5] = ["a", "ab", "abc", "abcd", "abcde"];

#[test]
fn test_cut_after() {
    for word in WORDS {
        for (at, letter) in word.char_indices() {
            let mut nodes = nodes_of(&[word]);
            let (first, second) = word.split_at(at + 1);
            expect(
                &format!("{word:?}, after {letter}"),
                links(&nodes_of(&[first, second])),
                || {
                    cut_after(&mut nodes, place_of(at));
                    links(&nodes)
                },
            );
        }
    }
}

#[test]
fn test_is_palindrome() {
    for word in texts("ab", 7).iter().filter(|word| !word.is_empty()) {
        let reversed: String = word.chars().rev().collect();
        let nodes = nodes_of(&[word]);
        let (head, tail) = (place_of(0), place_of(word.len() - 1));
        expect(&format!("{word:?}"), *word == reversed, || is_palindrome(&nodes, head, tail));
    }
}

#[test]
fn test_insert_after() {
    for word in WORDS {
        for (at, letter) in word.char_indices() {
            let mut nodes = nodes_of(&[word, "z"]);
            let longer = format!("{}z{}", &word[..=at], &word[at + 1..]);
            expect(&format!("{word:?}, z after {letter}"), links(&nodes_of(&[&longer])), || {
                insert_after(&mut nodes, place_of(at), place_of(word.len()));
                links(&nodes)
            });
        }
    }
}

#[test]
fn test_unlink() {
    for word in WORDS {
        for (at, letter) in word.char_indices() {
            let mut nodes = nodes_of(&[word]);
            let shorter = word.replace(letter, "");
            let expected = (shorter.chars().next(), links(&nodes_of(&[&shorter, &word[at..=at]])));
            expect(&format!("{word:?}, without {letter}"), expected, || {
                let head = unlink(&mut nodes, place_of(0), place_of(at));
                (head.map(|head| nodes[head].ch), links(&nodes))
            });
        }
    }
}

/// Where the node for the nth letter is. They are scattered, so that only the links give their order.
fn place_of(n: usize) -> usize {
    n * 3 % 7
}

/// The nodes of these words. Any that are to spare hold a dot.
fn nodes_of(words: &[&str]) -> [Node; 7] {
    let mut nodes = [Node { ch: '.', prev: None, next: None }; 7];
    let mut n = 0;
    for word in words {
        for (at, ch) in word.char_indices() {
            let prev = if at > 0 { Some(place_of(n - 1)) } else { None };
            let next = if at + 1 < word.len() { Some(place_of(n + 1)) } else { None };
            nodes[place_of(n)] = Node { ch, prev, next };
            n += 1;
        }
    }
    nodes
}

/// Each letter with its two links, as in "b: prev a, next None".
fn links(nodes: &[Node]) -> Vec<String> {
    let name = |link: Option<usize>| link.map_or("None".to_string(), |to| nodes[to].ch.to_string());
    let mut links = Vec::new();
    for node in nodes.iter().filter(|node| node.ch != '.') {
        links.push(format!("{}: prev {}, next {}", node.ch, name(node.prev), name(node.next)));
    }
    links.sort();
    links
}
