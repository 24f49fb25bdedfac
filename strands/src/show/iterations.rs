//! The iterations of a reversal's loop, worked out from the nodes before and after the lesson ran it.
//!
//! Each iteration changes one node, from the head onwards, and never touches it again. So when an iteration
//! ends, the nodes up to its own are as the reversal left them, and the rest are as they were.

use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;

/// A word of more letters than this shows only its first and last few iterations.
const MOST_ITERATIONS: usize = 30;
const ITERATIONS_AT_EACH_END: usize = 10;

/// The moment just before `current = onward;` in one iteration of the loop in strands.c.
pub struct Iteration<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The word's cells, in the order that they had before the reversal.
    pub word: &'a [CellId],
    /// The board after the whole reversal.
    pub after: &'a Board,
    /// The nodes of `word` before it.
    before: &'a [Node],
}

/// The iterations that are shown. `before` has the node that each cell of `word` held.
pub fn iterations<'a>(
    word: &'a [CellId],
    before: &'a [Node],
    after: &'a Board,
) -> Vec<Iteration<'a>> {
    let count = word.len();
    let is_shown = |&number: &usize| {
        count <= MOST_ITERATIONS
            || number <= ITERATIONS_AT_EACH_END
            || number > count - ITERATIONS_AT_EACH_END
    };
    (1..=count).filter(is_shown).map(|number| Iteration { number, word, after, before }).collect()
}

impl Iteration<'_> {
    pub fn current(&self) -> CellId {
        self.word[self.number - 1]
    }

    pub fn onward(&self) -> Option<CellId> {
        self.word.get(self.number).copied()
    }

    /// The node of the current cell, as this iteration found it.
    pub fn current_before(&self) -> Node {
        self.before[self.number - 1]
    }

    /// The node in one of the word's cells, at this moment.
    pub fn node(&self, cell: CellId) -> Node {
        let waiting = (self.number..self.word.len()).find(|&place| self.word[place] == cell);
        waiting.map_or(self.after.node(cell), |place| self.before[place])
    }

    /// The letters that `next` leads through from `current`.
    pub fn reversed(&self) -> impl Iterator<Item = char> {
        self.before[..self.number].iter().rev().map(|node| char::from(node.letter))
    }

    /// The letters that `next` leads through from `onward`.
    pub fn waiting(&self) -> impl Iterator<Item = char> {
        self.before[self.number..].iter().map(|node| char::from(node.letter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loop here is the one in strands.c.
    #[test]
    fn each_iteration_is_what_the_loop_leaves() {
        let mut board: Board = "1 4  stop  4 4 4 -1  -1 3 3 3".parse().unwrap();
        let word: Vec<CellId> = board.grid().cells().collect();
        let before: Vec<Node> = word.iter().map(|&cell| board.node(cell)).collect();
        board.reverse(word[2]);

        let mut nodes = before.clone();
        let mut current = Some(word[0]);
        for iteration in iterations(&word, &before, &board) {
            let node = &mut nodes[current.unwrap().index()];
            let onward = node.next;
            node.next = node.prev;
            node.prev = onward;
            assert_eq!((Some(iteration.current()), iteration.onward()), (current, onward));
            assert!(word.iter().all(|&cell| iteration.node(cell) == nodes[cell.index()]));
            current = onward;
        }
        assert_eq!(current, None);
    }
}
