//! Gives each word a colour that no word beside it has, and that it keeps until it is joined.

use crate::input::query::Query;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;

/// How many colours are used in turn. More are used only where these all touch a word.
const USUAL: usize = 7;

/// For each cell, the number of its word's colour.
#[derive(Clone)]
pub struct Colours(Vec<Option<usize>>);

impl Colours {
    pub fn new(board: &Board) -> Self {
        let mut colours = Self(vec![None; board.grid().area()]);
        for (number, head) in board.heads().enumerate() {
            colours.choose(board, head, number);
        }
        colours
    }

    pub fn of(&self, cell: CellId) -> usize {
        self.0[cell.index()].unwrap_or(0)
    }

    /// Follows a query that has just been applied to the board.
    pub fn follow(&mut self, board: &Board, query: Query) {
        if let Query::Join(tail, _) = query {
            self.choose(board, board.head(tail), self.of(tail));
        }
    }

    fn choose(&mut self, board: &Board, head: CellId, favourite: usize) {
        board.forward(head).for_each(|cell| self.0[cell.index()] = None);
        let beside = board
            .forward(head)
            .flat_map(|cell| (0..8).filter_map(move |code| board.grid().step(cell, code)));
        let taken: Vec<usize> = beside.filter_map(|cell| self.0[cell.index()]).collect();
        let mut choices =
            (favourite..favourite + USUAL).map(|colour| colour % USUAL).chain(USUAL..);
        let colour = choices.find(|colour| !taken.contains(colour));
        board.forward(head).for_each(|cell| self.0[cell.index()] = colour);
    }
}

#[cfg(test)]
mod tests {
    use common::Random;

    use super::*;
    use crate::check::random::random_puzzle;
    use crate::input::puzzle::Puzzle;

    #[test]
    fn touching_words_differ_and_untouched_words_keep_their_colours() {
        for seed in 0..30 {
            let Puzzle { mut board, queries, .. } =
                random_puzzle(&mut Random::new(seed), 8, 9, 300);
            let grid = board.grid();
            let mut colours = Colours::new(&board);
            for query in queries {
                let before = colours.0.clone();
                query.apply(&mut board).unwrap();
                colours.follow(&board, query);
                for cell in grid.cells() {
                    let is_joined = matches!(query, Query::Join(tail, _) if board.head(tail) == board.head(cell));
                    assert!(is_joined || before[cell.index()] == Some(colours.of(cell)));
                    for other in (0..8).filter_map(|code| grid.step(cell, code)) {
                        assert_eq!(
                            colours.of(cell) == colours.of(other),
                            board.head(cell) == board.head(other)
                        );
                    }
                }
            }
        }
    }
}
