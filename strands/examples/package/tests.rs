//! What each step must do. `cargo test step_1` runs the tests of step 1.

mod expect;
mod practice;
#[allow(dead_code)] // The tests do not call `main`.
mod strands;

use expect::expect;
use strands::{Cell, Grid, Node, find_head, follow, join_words, reverse_word, spell_word};

const WORDS: [&str; 5] = ["a", "ab", "abc", "abcd", "abcde"];

#[test]
fn step_1a_follow() {
    let neighbours = [(4, 1), (4, 2), (4, 3), (5, 1), (5, 3), (6, 1), (6, 2), (6, 3)];
    for (code, (r, c)) in (0..).zip(neighbours) {
        let input = format!("the code {code}, from row 5 and column 2");
        expect(&input, Some(Cell { r, c }), || follow(Cell { r: 5, c: 2 }, code));
    }
    expect("the code -1", None, || follow(Cell { r: 5, c: 2 }, -1));
}

#[test]
fn step_1b_find_head() {
    for word in WORDS {
        let grid = board(&["xyz", word]);
        for c in 0..word.len() {
            let input = format!("column {c} of row 1, which is {word:?}");
            expect(&input, Cell { r: 1, c: 0 }, || find_head(&grid, Cell { r: 1, c }));
        }
    }
    let input = "row 1 and column 1, in a word that goes there from row 0 and column 1";
    expect(input, Cell { r: 0, c: 1 }, || find_head(&winding_board(), Cell { r: 1, c: 1 }));
}

#[test]
fn step_1c_spell_word() {
    for word in WORDS {
        let grid = board(&["xyz", word]);
        for (c, letter) in word.char_indices() {
            let input = format!("the {letter} of {word:?}");
            expect(&input, word.to_string(), || spell_word(&grid, Cell { r: 1, c }));
        }
    }
    let input = "a word that winds through two rows";
    expect(input, "stop".to_string(), || spell_word(&winding_board(), Cell { r: 1, c: 1 }));
}

#[test]
fn step_2_reverse_word() {
    for word in WORDS {
        let reversed: String = word.chars().rev().collect();
        for (c, letter) in word.char_indices() {
            let mut grid = board(&[word]);
            expect(&format!("the {letter} of {word:?}"), links_of_word(&reversed), || {
                reverse_word(&mut grid, Cell { r: 0, c });
                links_in(&grid)
            });
        }
    }
}

#[test]
fn step_3_join_words() {
    for (first, second) in [("a", "b"), ("ab", "c"), ("a", "bc"), ("abc", "def")] {
        let mut grid = board(&[first, second]);
        let tail = Cell { r: 0, c: first.len() - 1 };
        let head = Cell { r: 1, c: 0 };
        let input = format!("the tail of {first:?} and the head of {second:?}");
        expect(&input, links_of_word(&format!("{first}{second}")), || {
            join_words(&mut grid, tail, head);
            links_in(&grid)
        });
    }
}

/// A grid with one word in each row, from left to right.
fn board(words: &[&str]) -> Grid {
    let mut grid = Vec::new();
    for (r, word) in words.iter().enumerate() {
        let mut row = Vec::new();
        for (c, ch) in word.char_indices() {
            let prev = if c > 0 { Some(Cell { r, c: c - 1 }) } else { None };
            let next = if c + 1 < word.len() { Some(Cell { r, c: c + 1 }) } else { None };
            row.push(Node { ch, prev, next });
        }
        grid.push(row);
    }
    grid
}

/// t ← s
/// ↓
/// o → p
fn winding_board() -> Grid {
    let mut grid = board(&["ts", "op"]);
    grid[0][1] = Node { ch: 's', prev: None, next: Some(Cell { r: 0, c: 0 }) };
    grid[0][0] = Node { ch: 't', prev: Some(Cell { r: 0, c: 1 }), next: Some(Cell { r: 1, c: 0 }) };
    grid[1][0].prev = Some(Cell { r: 0, c: 0 });
    grid
}

/// Each node with its two links, row by row, as in "b: prev a, next None".
fn links_in(grid: &Grid) -> Vec<String> {
    let name = |link: Option<Cell>| match link {
        Some(cell) => grid[cell.r][cell.c].ch.to_string(),
        None => "None".to_string(),
    };
    let mut links = Vec::new();
    for node in grid.iter().flatten() {
        links.push(format!("{}: prev {}, next {}", node.ch, name(node.prev), name(node.next)));
    }
    links
}

/// The links that this word has. The letters never move, so they stay in the order of the alphabet.
fn links_of_word(word: &str) -> Vec<String> {
    let mut links = links_in(&board(&[word]));
    links.sort();
    links
}
