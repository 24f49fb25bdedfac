//! Strands, with pointers for links. strands_solution.rs is the same program with a row and a column.
//!
//! `Rc` lets a node have several owners, `RefCell` lets any of them change it, and `Weak` points at it
//! without owning it.

use std::cell::RefCell;
use std::io;
use std::rc::{Rc, Weak};
use std::str::SplitWhitespace as Input; // Hands out the input's words one by one.

const NULLPTR: isize = -1; // The direction code that means "no link".
const MAX_SIDE: usize = 100;
const MAX_QUERIES: usize = 1000;

// How each direction code changes the row and the column:   0 1 2
//                                                           3 . 4
//                                                           5 6 7
const DR: [isize; 8] = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC: [isize; 8] = [-1, 0, 1, -1, 1, -1, 0, 1];

type Link = Rc<RefCell<Node>>;

struct Node {
    ch: char,
    prev: Weak<RefCell<Node>>, // It leads nowhere at the first letter of a word.
    next: Option<Link>,        // None at the last letter.
}

type Grid = Vec<Vec<Link>>;

/// The `!` says that this function never returns.
fn fail(problem: &str) -> ! {
    eprintln!("error: {problem}");
    std::process::exit(2)
}

/// Reads a count, a row or a column. A `usize` is never negative, and is what indexes an array.
fn read_size(input: &mut Input, least: usize, most: usize) -> usize {
    let word = input.next().unwrap_or("");
    let Ok(value) = word.parse() else { fail("expected a number that is not negative") };
    if value < least || value > most {
        fail("a number is out of range");
    }
    value
}

/// Reads a direction code. It may be -1, so it is an `isize`, which has a sign.
fn read_code(input: &mut Input) -> isize {
    let word = input.next().unwrap_or("");
    match word.parse() {
        Ok(code @ NULLPTR..=7) => code,
        _ => fail("expected a direction code from -1 to 7"),
    }
}

fn read_letters(input: &mut Input, num_rows: usize, num_cols: usize) -> Grid {
    let mut grid = Vec::new();
    for _ in 0..num_rows {
        let letters = input.next().unwrap_or("");
        let mut row = Vec::new();
        for ch in letters.chars() {
            row.push(Rc::new(RefCell::new(Node { ch, prev: Weak::new(), next: None })));
        }
        if row.len() != num_cols {
            fail("expected a letter for each column");
        }
        grid.push(row);
    }
    grid
}

/// Reads the direction code of the cell (r, c), and returns the node that it leads to.
fn read_link(input: &mut Input, grid: &Grid, r: usize, c: usize) -> Option<Link> {
    let code = read_code(input);
    if code == NULLPTR {
        return None;
    }
    // As a usize, -1 is a huge number, so the test below covers all four edges.
    let r = (r as isize + DR[code as usize]) as usize;
    let c = (c as isize + DC[code as usize]) as usize;
    if r >= grid.len() || c >= grid[0].len() {
        fail("a link leads off the grid");
    }
    Some(Rc::clone(&grid[r][c]))
}

/// The same link, but as one that does not own its node.
fn weak(link: &Option<Link>) -> Weak<RefCell<Node>> {
    match link {
        Some(node) => Rc::downgrade(node),
        None => Weak::new(),
    }
}

/// The input has one table of codes for next, and then one for prev.
fn read_links(input: &mut Input, grid: &Grid) {
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            grid[r][c].borrow_mut().next = read_link(input, grid, r, c);
        }
    }
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            grid[r][c].borrow_mut().prev = weak(&read_link(input, grid, r, c));
        }
    }
}

fn read_cell(input: &mut Input, grid: &Grid) -> Link {
    let r = read_size(input, 0, grid.len() - 1);
    let c = read_size(input, 0, grid[0].len() - 1);
    Rc::clone(&grid[r][c])
}

fn find_head(node: &Link) -> Link {
    let mut head = Rc::clone(node);
    loop {
        // The borrow ends with this line, so the next may change `head`.
        let link = head.borrow().prev.upgrade();
        let Some(prev) = link else { return head };
        head = prev;
    }
}

fn spell_word(node: &Link) -> String {
    let mut word = String::new();
    let mut current = Some(find_head(node));
    while let Some(here) = current {
        let node = here.borrow();
        word.push(node.ch);
        current = node.next.clone(); // This copies the pointer, and not the node.
    }
    word
}

fn reverse_word(node: &Link) {
    let mut current = Some(find_head(node));
    while let Some(here) = current {
        let mut node = here.borrow_mut();
        let onward = node.next.take();
        node.next = node.prev.upgrade();
        node.prev = weak(&onward);
        current = onward;
    }
}

fn join_words(tail: &Link, head: &Link) {
    tail.borrow_mut().next = Some(Rc::clone(head));
    head.borrow_mut().prev = Rc::downgrade(tail);
}

/// Otherwise freeing a head would free its next, and so on by recursion, once for each letter.
fn free_grid(grid: Grid) {
    for row in &grid {
        for node in row {
            node.borrow_mut().next = None;
        }
    }
}

fn main() {
    let Ok(text) = io::read_to_string(io::stdin()) else { fail("expected text") };
    let mut input = text.split_whitespace();

    let num_rows = read_size(&mut input, 1, MAX_SIDE);
    let num_cols = read_size(&mut input, 1, MAX_SIDE);
    let grid = read_letters(&mut input, num_rows, num_cols);
    read_links(&mut input, &grid);

    let num_queries = read_size(&mut input, 0, MAX_QUERIES);
    for _ in 0..num_queries {
        let kind = read_size(&mut input, 1, 3);
        let node = read_cell(&mut input, &grid);
        if kind == 1 {
            println!("{}", spell_word(&node));
        } else if kind == 2 {
            reverse_word(&node);
        } else {
            join_words(&node, &read_cell(&mut input, &grid));
        }
    }
    free_grid(grid);
}
