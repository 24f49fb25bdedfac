//! The fast path: printing and reversing by walking out from a cell in both directions at once.
//!
//! A list is slow to walk because each step must wait for the link that the last one loaded.
//! [`Board::word`] and [`Board::reverse`] walk to the head and then to the tail: on average one
//! and a half lengths of waiting. The two halves of a word do not depend on each other, so a
//! processor overlaps their steps, and waits only for the longer half: three quarters of a length.

use crate::{Board, CellId};

/// Does what [`Board::reverse`] does.
pub fn reverse(board: &mut Board, cell: CellId) {
    let (mut back, mut ahead) = (board.node(cell).prev, Some(cell));
    let nodes = board.nodes.0.as_mut_slice();
    let mut exchange = |cell: CellId| {
        let node = &mut nodes[cell.index()];
        let old = *node;
        (node.prev, node.next) = (old.next, old.prev);
        old
    };
    while back.is_some() || ahead.is_some() {
        back = back.and_then(|cell| exchange(cell).prev);
        ahead = ahead.and_then(|cell| exchange(cell).next);
    }
}

/// Room for a word to grow from the middle, by a whole board in either direction.
pub struct Speller(Vec<u8>);

impl Speller {
    pub fn new(board: &Board) -> Self {
        Self(vec![0; 2 * board.grid().area()])
    }

    /// Returns what [`Board::word`] does.
    pub fn word(&mut self, board: &Board, cell: CellId) -> &[u8] {
        let letters = self.0.as_mut_slice();
        let (mut back, mut ahead) = (board.node(cell).prev, Some(cell));
        let (mut start, mut end) = (letters.len() / 2, letters.len() / 2);
        while back.is_some() || ahead.is_some() {
            if let Some(node) = back.map(|cell| board.node(cell)) {
                start -= 1;
                letters[start] = node.letter;
                back = node.prev;
            }
            if let Some(node) = ahead.map(|cell| board.node(cell)) {
                letters[end] = node.letter;
                end += 1;
                ahead = node.next;
            }
        }
        &letters[start..end]
    }
}
