//! A grid of nodes, in which every word is one doubly linked list.
//!
//! The nodes sit in one array and never move. A link is a [`CellId`], an index into that array,
//! where C would use a pointer. A `Box` would not do, because it has one owner and a node has two
//! neighbours. With indices the array owns every node, and frees them all at once.
//!
//! If you know C: an `Option` is `Some(value)` or `None`, as a pointer is an address or `NULL`.
//! `while let Some(cell) = current` loops until `current` is `None`. `self` is the board that a
//! function was called on, and `&mut self` says that the function may change it.
//!
//! The examples write a board as the assignment does. `1 3  cat  4 4 -1  -1 3 3` is one row of three
//! letters, then their codes for `next` and for `prev`. Code 4 leads right, and 3 leads left.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::errors::{BoardError, JoinError};
use super::grid::{CellId, Grid};

/// One cell: a letter, and its neighbours in its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// An ASCII letter, as one byte. `b'a'` is the byte for `a`.
    pub letter: u8,
    /// The letter before, or `None` at the head of a word.
    pub prev: Option<CellId>,
    /// The letter after, or `None` at the tail of a word.
    pub next: Option<CellId>,
}

impl Node {
    /// A word of one letter.
    ///
    /// ```
    /// let node = strands::Node::alone(b'a');
    /// assert!(node.prev.is_none() && node.next.is_none());
    /// ```
    pub fn alone(letter: u8) -> Self {
        Self { letter, prev: None, next: None }
    }
}

/// The letters and their links. Every operation keeps [`Board::check`] true.
///
/// Give a board only cells of its own grid: like an array, it panics on an index past its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    pub(super) nodes: Nodes,
}

impl Board {
    /// Takes one node for each cell, row by row, and checks their links. Costs one step a cell.
    ///
    /// ```
    /// use strands::{Board, Grid, Node};
    ///
    /// let grid = Grid::new(1, 2).unwrap();
    /// let board = Board::new(grid, vec![Node::alone(b'a'), Node::alone(b'b')]).unwrap();
    /// assert_eq!(board.grid(), grid);
    /// ```
    pub fn new(grid: Grid, nodes: Vec<Node>) -> Result<Self, BoardError> {
        let board = Self { grid, nodes: Nodes(nodes) };
        board.check()?; // The `?` returns at once if there is an error.
        Ok(board)
    }

    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The node in a cell. Costs one step.
    ///
    /// ```
    /// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// let a = board.grid().cell(0, 1).unwrap();
    /// assert_eq!(board.node(a).letter, b'a');
    /// ```
    pub fn node(&self, cell: CellId) -> Node {
        self.nodes[cell]
    }

    /// The first letter of the word through `cell`. Costs at most the word's length.
    ///
    /// ```
    /// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// let t = board.grid().cell(0, 2).unwrap();
    /// assert_eq!(board.node(board.head(t)).letter, b'c');
    /// ```
    pub fn head(&self, cell: CellId) -> CellId {
        let mut head = cell;
        while let Some(prev) = self.nodes[head].prev {
            head = prev;
        }
        head
    }

    /// The word through `cell`. Costs the word's length.
    ///
    /// ```
    /// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// let a = board.grid().cell(0, 1).unwrap();
    /// assert_eq!(board.word(a), "cat");
    /// ```
    pub fn word(&self, cell: CellId) -> String {
        let mut word = String::new();
        let mut current = Some(self.head(cell));
        while let Some(cell) = current {
            let node = &self.nodes[cell];
            word.push(char::from(node.letter));
            current = node.next;
        }
        word
    }

    /// Reverses the word through `cell`. No letter moves. Costs the word's length.
    ///
    /// ```
    /// let mut board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// let a = board.grid().cell(0, 1).unwrap();
    /// board.reverse(a);
    /// assert_eq!(board.word(a), "tac");
    /// ```
    pub fn reverse(&mut self, cell: CellId) {
        let mut current = Some(self.head(cell));
        while let Some(cell) = current {
            let node = &mut self.nodes[cell];
            let onward = node.next; // The exchange overwrites next, so keep it first.
            node.next = node.prev;
            node.prev = onward;
            current = onward;
        }
    }

    /// Links the last letter of one word to the adjacent first letter of another.
    ///
    /// A refused join changes nothing. Costs the shorter word's length.
    ///
    /// ```
    /// let mut board: strands::Board = "1 2  no  -1 -1  -1 -1".parse().unwrap();
    /// let n = board.grid().cell(0, 0).unwrap();
    /// let o = board.grid().cell(0, 1).unwrap();
    /// board.join(n, o).unwrap();
    /// assert_eq!(board.word(o), "no");
    /// ```
    pub fn join(&mut self, tail: CellId, head: CellId) -> Result<(), JoinError> {
        if self.nodes[tail].next.is_some() {
            return Err(JoinError::NotALastLetter);
        }
        if self.nodes[head].prev.is_some() {
            return Err(JoinError::NotAFirstLetter);
        }
        if self.are_ends_of_one_word(tail, head) {
            return Err(JoinError::SameWord);
        }
        if self.grid.direction(tail, head).is_none() {
            return Err(JoinError::NotAdjacent);
        }
        self.nodes[tail].next = Some(head);
        self.nodes[head].prev = Some(tail);
        Ok(())
    }

    /// They are if the walk back from `tail` reaches `head`. We walk forward from `head` at the same time: in
    /// one word both walks are equally long, so if either ends first, these are two words.
    fn are_ends_of_one_word(&self, tail: CellId, head: CellId) -> bool {
        let mut from_tail = Some(tail);
        let mut from_head = Some(head);
        while let (Some(back), Some(front)) = (from_tail, from_head) {
            if back == head {
                return true;
            }
            from_tail = self.nodes[back].prev;
            from_head = self.nodes[front].next;
        }
        false
    }

    /// The cells from `start` to the tail of its word. `for cell in board.forward(start)` is C's
    /// `for (cell = start; cell != NULL; cell = cell->next)`.
    ///
    /// ```
    /// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// let a = board.grid().cell(0, 1).unwrap();
    /// assert_eq!(board.forward(a).count(), 2); // a, t
    /// ```
    pub fn forward(&self, start: CellId) -> impl Iterator<Item = CellId> {
        // `successors` gives the first item, and asks the function for each next one until that is `None`.
        successors(Some(start), |&cell| self.nodes[cell].next)
    }

    /// The cells from `start` back to the head of its word.
    ///
    /// ```
    /// let board: strands::Board = "1 3  cat  4 4 -1  -1 3 3".parse().unwrap();
    /// let t = board.grid().cell(0, 2).unwrap();
    /// assert_eq!(board.backward(t).count(), 3); // t, a, c
    /// ```
    pub fn backward(&self, start: CellId) -> impl Iterator<Item = CellId> {
        successors(Some(start), |&cell| self.nodes[cell].prev)
    }

    /// The first letter of every word, row by row. Costs one step a cell.
    ///
    /// ```
    /// let board: strands::Board = "1 3  ato  4 -1 -1  -1 3 -1".parse().unwrap();
    /// assert_eq!(board.heads().count(), 2); // The words are "at" and "o".
    /// ```
    pub fn heads(&self) -> impl Iterator<Item = CellId> {
        self.grid.cells().filter(|&cell| self.nodes[cell].prev.is_none())
    }
}

/// The array of nodes. It lets us write `nodes[cell]` where C has `*pointer`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Nodes(pub Vec<Node>);

impl Index<CellId> for Nodes {
    type Output = Node;

    fn index(&self, cell: CellId) -> &Node {
        &self.0[cell.index()]
    }
}

impl IndexMut<CellId> for Nodes {
    fn index_mut(&mut self, cell: CellId) -> &mut Node {
        &mut self.0[cell.index()]
    }
}
