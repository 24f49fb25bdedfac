//! `strands make`: lays given words out as a puzzle, by cutting one winding path into pieces.

mod path;
pub mod shape;

use common::Random;

use crate::input::Terms;
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::{CellId, Grid};

/// The words must be of a to z, and fill the grid. Without `queries`, each word is printed once.
pub fn make(words: &[String], grid: Grid, queries: Option<usize>, random: &mut Random) -> Puzzle {
    let path = path::winding_path(grid, random);
    let mut order: Vec<_> = (0..words.len()).collect();
    random.shuffle(&mut order);

    let mut nodes = vec![Node::alone(b'a'); grid.area()];
    let mut rest = &path[..];
    let mut heads = vec![path[0]; words.len()];
    let mut seams = Vec::new();
    for (place, &index) in order.iter().enumerate() {
        let (piece, after) = rest.split_at(words[index].len());
        seams.extend(after.first().map(|&next| (piece[piece.len() - 1], next)));
        let mut cells = piece.to_vec();
        // The first two words run the same way, so that there is always a join to ask for.
        if place >= 2 && random.below(2) == 0 {
            cells.reverse();
        }
        for (at, letter) in words[index].bytes().enumerate() {
            let prev = cells[..at].last().copied();
            let next = cells.get(at + 1).copied();
            nodes[cells[at].index()] = Node { letter, prev, next };
        }
        heads[index] = cells[0];
        rest = after;
    }
    let board = Board::new(grid, nodes).expect("the pieces of a path are words");
    let queries = match queries {
        Some(count) => mixed_queries(board.clone(), &path, &seams, count, random),
        None => heads.into_iter().map(Query::Print).take(*Terms::STRICT.queries.end()).collect(),
    };
    Puzzle::new(board, queries)
}

/// A join and a reversal, then any kind, and a print last. Words are joined only at the `seams`
/// where the path was cut, so links never come to cross.
fn mixed_queries(
    mut board: Board,
    cells: &[CellId],
    seams: &[(CellId, CellId)],
    count: usize,
    random: &mut Random,
) -> Vec<Query> {
    let mut cell = cells[0];
    let mut queries = Vec::new();
    for number in 1..=count {
        let kind = match number {
            _ if number == count => Kind::Print,
            1 => Kind::Join,
            2 => Kind::Reverse,
            _ => random.pick(&[Kind::Print, Kind::Reverse, Kind::Join]),
        };
        let joins = if kind == Kind::Join { open_seams(&board, seams) } else { Vec::new() };
        // This draw is made even if there is no join, so that released seeds keep their data.
        let chosen = random.below(joins.len().max(1));
        if let Some(&(tail, head)) = joins.get(chosen)
            && board.join(tail, head).is_ok()
        {
            cell = head;
            queries.push(Query::Join(tail, head));
            continue;
        }
        if random.below(2) == 0 {
            cell = random.pick(cells);
        }
        if kind == Kind::Print {
            queries.push(Query::Print(cell));
        } else {
            board.reverse(cell);
            queries.push(Query::Reverse(cell));
        }
    }
    queries
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Print,
    Reverse,
    Join,
}

/// The seams at which a tail meets a head, as (tail, head).
fn open_seams(board: &Board, seams: &[(CellId, CellId)]) -> Vec<(CellId, CellId)> {
    let both_ways = seams.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways
        .filter(|&(tail, head)| board.node(tail).next.is_none() && board.node(head).prev.is_none())
        .collect()
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_strands_are_the_words_and_no_links_cross() {
        proptest!(seeded(), |(
            mut words in prop::collection::vec("[a-z]{1,9}", 2..20),
            (seed, count) in (any::<u64>(), 3..30usize)
        )| {
            let Ok(grid) = shape::shape(words.concat().len(), None, None) else { return Ok(()) };
            let Puzzle { mut board, queries, .. } = make(&words, grid, Some(count), &mut Random::new(seed));
            let mut strands: Vec<String> = board.heads().map(|head| board.word(head)).collect();
            strands.sort();
            words.sort();
            prop_assert_eq!(strands, words);

            prop_assert_eq!(queries.len(), count);
            prop_assert!(matches!(queries[..], [Query::Join(..), Query::Reverse(_), .., Query::Print(_)]));
            queries.iter().for_each(|query| query.apply(&mut board).unwrap());
            for corner in grid.cells() {
                let linked = |a: Option<CellId>, b| a.is_some_and(|a| [board.node(a).next, board.node(a).prev].contains(&b));
                let [right, below, across] = [4, 6, 7].map(|code| grid.step(corner, code));
                prop_assert!(across.is_none() || !(linked(Some(corner), across) && linked(right, below)));
            }
        });
    }
}
