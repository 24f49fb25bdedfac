//! The fast path: printing and reversing by walking in from both ends of a word at once.
//!
//! A list is slow to walk because each step must wait for the link that the last one loaded.
//! [`Board::word`] and [`Board::reverse`] walk to the head and then to the tail: on average one
//! and a half lengths of waiting. Here each word's ends are remembered, and two walkers meet in
//! the middle. Neither waits for the other, so a processor overlaps their steps: half a length.

use crate::{Board, CellId, JoinError};

#[derive(Clone, Copy)]
struct Word {
    head: CellId,
    tail: CellId,
    length: usize,
}

/// A board that knows each cell's word.
pub struct FastBoard {
    board: Board,
    words: Vec<Word>,
    /// For each cell, an index into `words`.
    word_of: Vec<usize>,
    letters: Vec<u8>,
}

impl FastBoard {
    pub fn new(board: Board) -> Self {
        let (mut words, mut word_of) = (Vec::new(), vec![0; board.grid().area()]);
        for head in board.heads() {
            let mut word = Word { head, tail: head, length: 0 };
            for cell in board.forward(head) {
                word_of[cell.index()] = words.len();
                (word.tail, word.length) = (cell, word.length + 1);
            }
            words.push(word);
        }
        Self { letters: vec![0; word_of.len()], board, words, word_of }
    }

    /// Returns what [`Board::word`] does.
    pub fn word(&mut self, cell: CellId) -> &[u8] {
        let Word { mut head, mut tail, length } = self.words[self.word_of[cell.index()]];
        let (nodes, letters) = (self.board.nodes.0.as_slice(), &mut self.letters[..length]);
        let (front, back) = letters.split_at_mut(length / 2);
        for (early, late) in front.iter_mut().zip(back.iter_mut().rev()) {
            let (left, right) = (nodes[head.index()], nodes[tail.index()]);
            (*early, *late) = (left.letter, right.letter);
            (head, tail) = (linked(left.next), linked(right.prev));
        }
        if length % 2 == 1 {
            letters[length / 2] = nodes[head.index()].letter;
        }
        letters
    }

    /// Does what [`Board::reverse`] does.
    pub fn reverse(&mut self, cell: CellId) {
        let word = &mut self.words[self.word_of[cell.index()]];
        let Word { mut head, mut tail, length } = *word;
        (word.head, word.tail) = (tail, head);
        let nodes = self.board.nodes.0.as_mut_slice();
        let mut exchange = |cell: CellId| {
            let node = &mut nodes[cell.index()];
            let old = *node;
            (node.prev, node.next) = (old.next, old.prev);
            old
        };
        for _ in 0..length / 2 {
            (head, tail) = (linked(exchange(head).next), linked(exchange(tail).prev));
        }
        if length % 2 == 1 {
            exchange(head);
        }
    }

    /// Does what [`Board::join`] does, at the same cost: the shorter word's cells change word.
    pub fn join(&mut self, tail: CellId, head: CellId) -> Result<(), JoinError> {
        self.board.join(tail, head)?;
        let (a, b) = (self.word_of[tail.index()], self.word_of[head.index()]);
        let (first, second) = (self.words[a], self.words[b]);
        let (kept, moved) = if first.length >= second.length { (a, second) } else { (b, first) };
        for cell in self.board.forward(moved.head).take(moved.length) {
            self.word_of[cell.index()] = kept;
        }
        self.words[kept] =
            Word { tail: second.tail, length: first.length + second.length, ..first };
        Ok(())
    }

    #[cfg(test)]
    pub fn board(&self) -> &Board {
        &self.board
    }
}

fn linked(link: Option<CellId>) -> CellId {
    link.expect("the walkers meet before either reaches an end")
}
