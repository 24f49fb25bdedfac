//! Strands: a grid of letters, in which every word is a doubly linked list.
//! A link is a row and a column. strands_rc.rs is the same program with pointers for links.

use std::io;
use std::str::SplitWhitespace as Input; // Hands out the input's words one by one.

const NULLPTR: isize = -1; // The direction code that means "no link".
const MAX_SIDE: usize = 100;
const MAX_QUERIES: usize = 1000;

// How each direction code changes the row and the column:   0 1 2
//                                                           3 . 4
//                                                           5 6 7
const DR: [isize; 8] = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC: [isize; 8] = [-1, 0, 1, -1, 1, -1, 0, 1];

/// A row and a column, which say where a node is. `pub` lets the tests use it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// Counted from 0 at the top.
    pub r: usize,
    /// Counted from 0 at the left.
    pub c: usize,
}

/// What the grid holds in one cell.
pub struct Node {
    /// Its letter.
    pub ch: char,
    /// `None` at the first letter of a word.
    pub prev: Option<Cell>,
    /// `None` at the last letter.
    pub next: Option<Cell>,
}

/// The rows of nodes, as in `grid[r][c]`.
pub type Grid = Vec<Vec<Node>>;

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
            row.push(Node { ch, prev: None, next: None });
        }
        if row.len() != num_cols {
            fail("expected a letter for each column");
        }
        grid.push(row);
    }
    grid
}

/// Returns the cell that a direction code leads to.
pub fn follow(cell: Cell, code: isize) -> Option<Cell> {
    // Step 1a: Use DR and DC to find the neighbour. The code NULLPTR leads to no cell.
    if code == NULLPTR {
        return None; // Test this first, because there is no DR[-1].
    }
    // A step may be -1, so we add it as an isize. `as` converts one type of number to another.
    let r = cell.r as isize + DR[code as usize];
    let c = cell.c as isize + DC[code as usize];
    Some(Cell { r: r as usize, c: c as usize })
}

/// Reads the direction code of a cell, and returns the cell that it leads to.
fn read_link(input: &mut Input, grid: &Grid, cell: Cell) -> Option<Cell> {
    let link = follow(cell, read_code(input));
    // As a usize, -1 is a huge number, so this test covers all four edges.
    if let Some(to) = link
        && (to.r >= grid.len() || to.c >= grid[0].len())
    {
        fail("a link leads off the grid");
    }
    link
}

/// The input has one table of codes for next, and then one for prev.
fn read_links(input: &mut Input, grid: &mut Grid) {
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            grid[r][c].next = read_link(input, grid, Cell { r, c });
        }
    }
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            grid[r][c].prev = read_link(input, grid, Cell { r, c });
        }
    }
}

fn read_cell(input: &mut Input, grid: &Grid) -> Cell {
    let r = read_size(input, 0, grid.len() - 1);
    let c = read_size(input, 0, grid[0].len() - 1);
    Cell { r, c }
}

/// A word's first letter is called its head.
pub fn find_head(grid: &Grid, cell: Cell) -> Cell {
    // Step 1b: Return the first letter of the word that this cell is in.
    let mut head = cell;
    while let Some(prev) = grid[head.r][head.c].prev {
        head = prev;
    }
    head
}

/// Answers a query of kind 1.
pub fn spell_word(grid: &Grid, cell: Cell) -> String {
    // Step 1c: Return the whole word that this cell is in.
    let mut word = String::new();
    let mut current = Some(find_head(grid, cell));
    while let Some(here) = current {
        let node = &grid[here.r][here.c];
        word.push(node.ch);
        current = node.next;
    }
    word
}

/// Answers a query of kind 2.
pub fn reverse_word(grid: &mut Grid, cell: Cell) {
    // Step 2: Reverse the word that this cell is in. Change its links, and move no letter.
    let mut current = Some(find_head(grid, cell));
    while let Some(here) = current {
        let node = &mut grid[here.r][here.c];
        let onward = node.next; // The exchange overwrites next, so keep it first.
        node.next = node.prev;
        node.prev = onward;
        current = onward;
    }
}

/// Answers a query of kind 3.
pub fn join_words(grid: &mut Grid, tail: Cell, head: Cell) {
    // Step 3: Make one word of the word that ends at tail and the word that starts at head.
    grid[tail.r][tail.c].next = Some(head);
    grid[head.r][head.c].prev = Some(tail);
}

fn main() {
    let Ok(text) = io::read_to_string(io::stdin()) else { fail("expected text") };
    let mut input = text.split_whitespace();

    let num_rows = read_size(&mut input, 1, MAX_SIDE);
    let num_cols = read_size(&mut input, 1, MAX_SIDE);
    let mut grid = read_letters(&mut input, num_rows, num_cols);
    read_links(&mut input, &mut grid);

    let num_queries = read_size(&mut input, 0, MAX_QUERIES);
    for _ in 0..num_queries {
        let kind = read_size(&mut input, 1, 3);
        let cell = read_cell(&mut input, &grid);
        if kind == 1 {
            println!("{}", spell_word(&grid, cell));
        } else if kind == 2 {
            reverse_word(&mut grid, cell);
        } else {
            // This cannot be read inside the call: once `&mut grid` has lent the grid out to be
            // changed, no later argument may look at it.
            let head = read_cell(&mut input, &grid);
            join_words(&mut grid, cell, head);
        }
    }
}
