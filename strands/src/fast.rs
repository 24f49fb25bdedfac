//! `strands --fast`: what if linked lists were not required?
//!
//! Each word keeps its letters side by side in a deque, with a flag that says "read me backwards".
//! Reversing flips the flag, and printing is one copy. A join moves the shorter word's letters into
//! the longer, so a letter moves only when its word at least doubles: at most log₂ n times.

use std::collections::VecDeque;
use std::mem;

use crate::lesson::board::Board;
use crate::lesson::errors::JoinError;
use crate::lesson::grid::{CellId, Grid};

struct Word {
    letters: VecDeque<u8>,
    backwards: bool,
    head: CellId,
    tail: CellId,
}

impl Word {
    fn reverse(&mut self) {
        self.backwards = !self.backwards;
        mem::swap(&mut self.head, &mut self.tail);
    }

    /// Moves the other word's letters to the end of this one.
    fn append(&mut self, other: &mut Self) {
        let mut letters = mem::take(&mut other.letters);
        while let Some(letter) =
            if other.backwards { letters.pop_back() } else { letters.pop_front() }
        {
            if self.backwards {
                self.letters.push_front(letter)
            } else {
                self.letters.push_back(letter)
            }
        }
        self.tail = other.tail;
    }
}

/// Answers as a [`Board`] does, and refuses the same joins.
pub struct FastBoard {
    grid: Grid,
    words: Vec<Word>,
    /// For each cell, the index of the word that it began in.
    began_in: Vec<usize>,
    /// For each word, the one that its letters moved into, or else itself.
    moved_to: Vec<usize>,
    printed: Vec<u8>,
}

impl FastBoard {
    pub fn new(board: &Board) -> Self {
        let mut words = Vec::new();
        let mut began_in = vec![0; board.grid().area()];
        for head in board.heads() {
            let mut word = Word { letters: VecDeque::new(), backwards: false, head, tail: head };
            for cell in board.forward(head) {
                began_in[cell.index()] = words.len();
                word.letters.push_back(board.node(cell).letter);
                word.tail = cell;
            }
            words.push(word);
        }
        let moved_to = (0..words.len()).collect();
        Self { grid: board.grid(), words, began_in, moved_to, printed: Vec::new() }
    }

    fn word_of(&self, cell: CellId) -> usize {
        let mut index = self.began_in[cell.index()];
        while self.moved_to[index] != index {
            index = self.moved_to[index];
        }
        index
    }

    pub fn word(&mut self, cell: CellId) -> &[u8] {
        let word = &self.words[self.word_of(cell)];
        self.printed.clear();
        self.printed.extend(&word.letters);
        if word.backwards {
            self.printed.reverse();
        }
        &self.printed
    }

    pub fn reverse(&mut self, cell: CellId) {
        let index = self.word_of(cell);
        self.words[index].reverse();
    }

    pub fn join(&mut self, tail: CellId, head: CellId) -> Result<(), JoinError> {
        let a = self.word_of(tail);
        let b = self.word_of(head);
        if self.words[a].tail != tail {
            return Err(JoinError::NotALastLetter);
        }
        if self.words[b].head != head {
            return Err(JoinError::NotAFirstLetter);
        }
        let [first, second] = self.words.get_disjoint_mut([a, b]).or(Err(JoinError::SameWord))?;
        self.grid.direction(tail, head).ok_or(JoinError::NotAdjacent)?;
        if first.letters.len() >= second.letters.len() {
            first.append(second);
            self.moved_to[b] = a;
        } else {
            // Putting letters in front is appending them, with both words turned round.
            first.reverse();
            second.reverse();
            second.append(first);
            second.reverse();
            self.moved_to[a] = b;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use common::Random;
    use properties::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::check::random::random_puzzle;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn answers_and_refuses_as_the_lists_do(
            (seed, rows, cols) in (any::<u64>(), 2..5usize, 2..5usize),
            steps in prop::collection::vec((0..6, 0..16usize, 0..16usize), 0..300),
        ) {
            let mut board = random_puzzle(&mut Random::new(seed), rows, cols, 1).board;
            let mut fast = FastBoard::new(&board);
            let cells: Vec<_> = board.grid().cells().collect();
            for (kind, a, b) in steps {
                let a = cells[a % cells.len()];
                let b = cells[b % cells.len()];
                if kind == 0 {
                    board.reverse(a);
                    fast.reverse(a);
                } else {
                    prop_assert_eq!(fast.join(a, b), board.join(a, b));
                }
                for &cell in &cells {
                    prop_assert_eq!(fast.word(cell), board.word(cell).into_bytes());
                }
            }
        }
    }
}
