//! The cases that a seed gives. Released seeds must keep their data, so no draw may be added, left
//! out or moved.

use common::Random;

use super::boards::{alphabet, cut_after, snake, unlinked};
use crate::input::Terms;
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;

const LARGEST_SIDE: usize = *Terms::STRICT.sides.end();
const MOST_QUERIES: usize = *Terms::STRICT.queries.end();
/// How many reversals or joins a case of one skill has.
const CHANGES: usize = 5;

/// The sizes must be within the assignment's terms.
pub fn random_puzzle(random: &mut Random, rows: usize, cols: usize, queries: usize) -> Puzzle {
    let mut board = unlinked(rows, cols, |_| alphabet(random.below(26)));
    let cells: Vec<CellId> = board.grid().cells().collect();
    for _ in 0..random.within(cells.len() / 3..=cells.len()) {
        let cell = random.pick(&cells);
        try_join(&mut board, cell, random);
    }
    with_queries(board, random, queries)
}

pub fn largest(random: &mut Random) -> Puzzle {
    with_queries(snake(LARGEST_SIDE, LARGEST_SIDE, random), random, MOST_QUERIES)
}

/// Cases that only print, that also reverse, and that also join; then long words.
pub fn single_skills(random: &mut Random) -> Vec<(String, Puzzle)> {
    type Change = fn(&mut Board, CellId, &mut Random) -> Option<Query>;
    let kinds: [(&str, Change); 3] = [
        ("print", |_, _, _| None),
        ("reverse", |_, cell, _| Some(Query::Reverse(cell))),
        ("join", try_join),
    ];
    let mut cases = Vec::new();
    for (kind, change) in kinds {
        for (number, (rows, cols)) in (1..).zip([(3, 3), (3, 5), (6, 4)]) {
            let board = random_puzzle(random, rows, cols, 1).board;
            let mut cells: Vec<CellId> = board.grid().cells().collect();
            random.shuffle(&mut cells);
            let mut now = board.clone();
            let changes = cells.into_iter().filter_map(|cell| change(&mut now, cell, random));
            let mut queries: Vec<Query> = changes.take(CHANGES).collect();
            queries.extend(board.grid().cells().map(Query::Print));
            cases.push((format!("{kind}-only-{number}"), Puzzle::new(board, queries)));
        }
    }
    let board = snake(LARGEST_SIDE, LARGEST_SIDE, random);
    let queries = board.grid().cells().take(1).map(Query::Print).collect();
    cases.push(("longest-word".into(), Puzzle::new(board, queries)));
    cases.push(("largest-with-joins".into(), joined_from_rows(random)));
    cases
}

/// The largest case needs reversal but no join. With this one, leaving out either costs the same.
fn joined_from_rows(random: &mut Random) -> Puzzle {
    let whole = snake(LARGEST_SIDE, LARGEST_SIDE, random);
    let cells: Vec<CellId> = whole.grid().cells().collect();
    let word: Vec<CellId> = whole.forward(cells[0]).collect();
    let mut tails = Vec::new();
    let mut queries = Vec::new();
    for start in (LARGEST_SIDE..word.len()).step_by(LARGEST_SIDE) {
        tails.push(word[start - 1]);
        queries.push(Query::Join(word[start - 1], word[start]));
    }
    random.shuffle(&mut queries);
    queries.push(Query::Print(cells[cells.len() - 1]));
    Puzzle::new(cut_after(&whole, &tails), queries)
}

/// The last query always prints, so that the changes before it can be seen.
fn with_queries(board: Board, random: &mut Random, count: usize) -> Puzzle {
    let cells: Vec<CellId> = board.grid().cells().collect();
    let mut now = board.clone();
    let mut cell = random.pick(&cells);
    let mut queries = Vec::new();
    for number in 1..=count {
        // Staying with a word for a few queries finds the mistakes that take several to show.
        if random.below(2) == 0 {
            cell = random.pick(&cells);
        }
        if number == count || random.below(2) == 0 {
            queries.push(Query::Print(cell));
        } else if random.below(2) == 0
            && let Some(join) = try_join(&mut now, cell, random)
        {
            queries.push(join);
        } else {
            now.reverse(cell);
            queries.push(Query::Reverse(cell));
        }
    }
    Puzzle::new(board, queries)
}

/// Joins the word through `cell` to a word that starts beside its tail, if there is one.
fn try_join(board: &mut Board, cell: CellId, random: &mut Random) -> Option<Query> {
    let grid = board.grid();
    let tail = board.forward(cell).last()?;
    let mut neighbours: Vec<CellId> = (0..8).filter_map(|code| grid.step(tail, code)).collect();
    random.shuffle(&mut neighbours);
    let head = neighbours.into_iter().find(|&head| board.join(tail, head).is_ok())?;
    Some(Query::Join(tail, head))
}
