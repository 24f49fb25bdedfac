//! Strands: a grid of letters, in which every word is a doubly linked list.
//! This is strands.c in Rust, function for function, but with no need to allocate or free.

use std::str::SplitWhitespace as Input; // Hands out the input's words, as scanf("%s") does.

const NULLPTR: isize = -1; // The direction code that means "no link".
const DR: [isize; 8] = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC: [isize; 8] = [-1, 0, 1, -1, 1, -1, 0, 1];

type Cell = (usize, usize); // A row and a column. It does the job of C's pointer to a node.
type Grid = Vec<Vec<Node>>;

struct Node {
    ch: char,
    prev: Option<Cell>, // None, which is C's NULL, at the first letter of a word.
    next: Option<Cell>, // None at the last letter.
}

fn fail(problem: &str) -> ! {
    eprintln!("error: {problem}");
    std::process::exit(2)
}

fn read_int(input: &mut Input, least: isize, most: isize) -> isize {
    match input.next().unwrap_or("").parse() {
        Ok(value) if least <= value && value <= most => value,
        Ok(_) => fail("a number is out of range"),
        Err(_) => fail("expected a number"),
    }
}

fn read_letters(input: &mut Input, num_rows: isize, num_cols: isize) -> Grid {
    let mut grid = Vec::new();
    for _ in 0..num_rows {
        let letters = input.next().unwrap_or("").chars();
        if letters.clone().count() != num_cols as usize {
            fail("expected a letter for each column");
        }
        grid.push(letters.map(|ch| Node { ch, prev: None, next: None }).collect());
    }
    grid
}

/// Reads the direction code of cell (r, c), and returns the cell that it leads to.
fn read_link(input: &mut Input, grid: &Grid, (r, c): Cell) -> Option<Cell> {
    let code = read_int(input, NULLPTR, 7);
    // Step 1a: Use DR and DC to find the neighbour. The code NULLPTR leads to no cell.
    if code == NULLPTR {
        return None;
    }
    let (r, c) = (r as isize + DR[code as usize], c as isize + DC[code as usize]);
    if r < 0 || r >= grid.len() as isize || c < 0 || c >= grid[0].len() as isize {
        fail("a link leads off the grid");
    }
    Some((r as usize, c as usize))
}

fn read_links(input: &mut Input, grid: &mut Grid) {
    for table in ["next", "prev"] {
        for r in 0..grid.len() {
            for c in 0..grid[r].len() {
                let link = read_link(input, grid, (r, c));
                if table == "next" { grid[r][c].next = link } else { grid[r][c].prev = link }
            }
        }
    }
}

fn read_cell(input: &mut Input, grid: &Grid) -> Cell {
    let r = read_int(input, 0, grid.len() as isize - 1);
    let c = read_int(input, 0, grid[0].len() as isize - 1);
    (r as usize, c as usize)
}

fn find_head(grid: &Grid, cell: Cell) -> Cell {
    // Step 1b: Return the first letter of the word that this cell is in.
    let (mut r, mut c) = cell;
    while let Some(prev) = grid[r][c].prev {
        (r, c) = prev;
    }
    (r, c)
}

fn print_word(grid: &Grid, cell: Cell) {
    // Step 1c: Print the whole word that this cell is in, and then a newline.
    let mut current = Some(find_head(grid, cell));
    while let Some((r, c)) = current {
        print!("{}", grid[r][c].ch);
        current = grid[r][c].next;
    }
    println!();
}

fn reverse_word(grid: &mut Grid, cell: Cell) {
    // Step 2: Turn round the word that this cell is in. Change its links, and move no letter.
    let mut current = Some(find_head(grid, cell));
    while let Some((r, c)) = current {
        current = grid[r][c].next; // Keep the way onward, before it is overwritten.
        grid[r][c].next = grid[r][c].prev;
        grid[r][c].prev = current;
    }
}

fn join_words(tail: Cell, head: Cell, grid: &mut Grid) {
    // Step 3: Make one word of the word that ends at tail and the word that starts at head.
    grid[tail.0][tail.1].next = Some(head);
    grid[head.0][head.1].prev = Some(tail);
}

fn main() {
    let Ok(text) = std::io::read_to_string(std::io::stdin()) else { fail("expected text") };
    let input = &mut text.split_whitespace();
    let (num_rows, num_cols) = (read_int(input, 1, 100), read_int(input, 1, 100));
    let mut grid = read_letters(input, num_rows, num_cols);
    read_links(input, &mut grid);
    for _ in 0..read_int(input, 0, 1000) {
        match (read_int(input, 1, 3), read_cell(input, &grid)) {
            (1, cell) => print_word(&grid, cell),
            (2, cell) => reverse_word(&mut grid, cell),
            (_, cell) => join_words(cell, read_cell(input, &grid), &mut grid),
        }
    }
}
