//! Makes cases. Boards are built by joining, so they are legal by construction.

use common::Random;

use super::input::TestCase;
use crate::input::Terms;
use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::{CellId, Grid};

/// A board of one-letter words. `letter` is given each cell's index.
pub(super) fn unlinked(rows: usize, cols: usize, letter: impl FnMut(usize) -> u8) -> Board {
    let grid = Grid::new(rows, cols).expect("a case's size is legal");
    let nodes = (0..grid.area()).map(letter).map(Node::alone).collect();
    Board::new(grid, nodes).expect("one-letter words have no links to get wrong")
}

pub(super) fn alphabet(index: usize) -> u8 {
    b'a' + (index % 26) as u8
}

pub(super) fn edge_cases() -> Vec<(&'static str, TestCase)> {
    vec![
        ("two-words", spelled(2, 2, "ab cd", "")),
        ("one-letter-words", spelled(2, 2, "", "a")),
        ("reverse-from-head", spelled(2, 2, "abdc", "a")),
        ("reverse-from-middle", spelled(2, 2, "abdc", "d")),
        ("reverse-from-tail", spelled(2, 2, "abdc", "c")),
        ("reverse-twice", spelled(2, 2, "abd", "b b")),
        ("join", spelled(2, 2, "ab cd", "bc")),
        ("join-one-letter-words", spelled(2, 2, "", "ad cb dc")),
        ("join-after-reversal", spelled(2, 2, "ab cd", "a c ad")),
        ("reverse-after-join", spelled(2, 2, "ab cd", "bc d")),
        ("wide", spelled(2, 3, "abf dec", "f cf")),
        ("tall", spelled(3, 2, "acf bde", "a ef")),
        ("eight-directions", spelled(4, 4, "abfe ch dg ol pk mi", "")),
    ]
}

/// A board lettered a, b, c and so on, so that letters can name cells. In `changes`, one letter is
/// a reversal and two are a join. At the end, the word through every cell is printed.
fn spelled(rows: usize, cols: usize, words: &str, changes: &str) -> TestCase {
    let mut board = unlinked(rows, cols, alphabet);
    let cells: Vec<CellId> = board.grid().cells().collect();
    let cell = |letter: u8| cells[usize::from(letter - b'a')];
    for pair in words.split(' ').flat_map(|word| word.as_bytes().windows(2)) {
        board.join(cell(pair[0]), cell(pair[1])).expect("an edge case's words are legal");
    }
    let changes = changes.split_whitespace().map(|change| match change.as_bytes() {
        &[tail, head] => Query::Join(cell(tail), cell(head)),
        letters => Query::Reverse(cell(letters[0])),
    });
    TestCase { queries: changes.chain(cells.iter().copied().map(Query::Print)).collect(), board }
}

/// One word that snakes over the whole board.
fn snake(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut board = unlinked(rows, cols, |_| alphabet(random.below(26)));
    let mut cells: Vec<CellId> = board.grid().cells().collect();
    cells.chunks_mut(cols).skip(1).step_by(2).for_each(<[_]>::reverse);
    for pair in cells.windows(2) {
        board.join(pair[0], pair[1]).expect("the snake's cells are adjacent");
    }
    board
}

pub(super) fn largest(random: &mut Random) -> TestCase {
    let side = *Terms::STRICT.sides.end();
    with_queries(snake(side, side, random), random, *Terms::STRICT.queries.end())
}

/// Random cases that only print, that also reverse, and that also join; then long words.
pub(super) fn single_skills(random: &mut Random) -> Vec<(String, TestCase)> {
    let mut cases = Vec::new();
    for kind in ["print", "reverse", "join"] {
        for (number, (rows, cols)) in (1..).zip([(3, 3), (3, 5), (6, 4)]) {
            let board = TestCase::generate(random, rows, cols, 1).board;
            let (mut now, mut cells) = (board.clone(), Vec::from_iter(board.grid().cells()));
            random.shuffle(&mut cells);
            let changes = cells.iter().filter_map(|&cell| match kind {
                "reverse" => Some(Query::Reverse(cell)),
                "join" => try_join(&mut now, cell, random),
                _ => None,
            });
            let queries = changes.take(5).chain(board.grid().cells().map(Query::Print)).collect();
            cases.push((format!("{kind}-only-{number}"), TestCase { board, queries }));
        }
    }
    let board = snake(100, 100, random);
    let queries = board.grid().cells().take(1).map(Query::Print).collect();
    cases.push(("longest-word".into(), TestCase { board, queries }));
    cases.push(("largest-with-joins".into(), joined_from_rows(random)));
    cases
}

/// The largest case needs reversal but no join. With this one, leaving out either costs the same.
fn joined_from_rows(random: &mut Random) -> TestCase {
    let mut board = snake(100, 100, random);
    let cells = Vec::from_iter(board.grid().cells());
    let word = Vec::from_iter(board.forward(cells[0]));
    let mut queries = Vec::new();
    for end in (100..word.len()).step_by(100) {
        (board.nodes[word[end - 1]].next, board.nodes[word[end]].prev) = (None, None);
        queries.push(Query::Join(word[end - 1], word[end]));
    }
    random.shuffle(&mut queries);
    queries.push(Query::Print(cells[cells.len() - 1]));
    TestCase { board, queries }
}

/// Takes every kind of node through a reversal and a join.
pub(super) fn every_step() -> TestCase {
    spelled(3, 3, "abcf ihg de", "fi e c ae")
}

/// Inputs that tell one mistake from another.
pub(super) fn probes() -> Vec<TestCase> {
    // No links, on three shapes. Then one link in each direction, far from any edge.
    let mut probes = vec![spelled(3, 3, "", ""), spelled(2, 4, "", ""), spelled(4, 2, "", "")];
    probes.extend(
        ["mg", "mh", "mi", "ml", "mn", "mq", "mr", "ms"].map(|word| spelled(5, 5, word, "")),
    );
    for changes in ["a", "e", "f b", "d d", "fi", "fi gd", "a ad", "e fe", "i eg", "a g ad", "fi a"]
    {
        let words = if changes.contains("gd") { "abcf ihg" } else { "abcf ihg de" };
        probes.push(spelled(3, 3, words, changes));
    }
    // Long rows without long words, and the other way round.
    let random = &mut Random::new(1);
    let boards = [
        unlinked(3, 100, alphabet),
        unlinked(100, 100, alphabet),
        snake(100, 3, random),
        snake(100, 100, random),
    ];
    probes.extend(boards.map(|board| {
        let cell = board.grid().cells().next().expect("a board has cells");
        TestCase {
            board,
            queries: vec![Query::Print(cell), Query::Reverse(cell), Query::Print(cell)],
        }
    }));
    probes
}

impl TestCase {
    /// A random case. The sizes must be within the assignment's terms.
    pub fn generate(random: &mut Random, rows: usize, cols: usize, queries: usize) -> Self {
        let mut board = unlinked(rows, cols, |_| alphabet(random.below(26)));
        let cells: Vec<CellId> = board.grid().cells().collect();
        for _ in 0..random.within(cells.len() / 3..=cells.len()) {
            let cell = random.pick(&cells);
            try_join(&mut board, cell, random);
        }
        with_queries(board, random, queries)
    }
}

/// The last query always prints, so that the changes before it can be seen.
fn with_queries(board: Board, random: &mut Random, count: usize) -> TestCase {
    let cells: Vec<CellId> = board.grid().cells().collect();
    let mut now = board.clone();
    let mut cell = random.pick(&cells);
    let queries = (1..=count).map(|number| {
        // Staying with a word for a few queries finds the mistakes that take several to show.
        if random.below(2) == 0 {
            cell = random.pick(&cells);
        }
        if number == count || random.below(2) == 0 {
            Query::Print(cell)
        } else if random.below(2) == 0
            && let Some(join) = try_join(&mut now, cell, random)
        {
            join
        } else {
            now.reverse(cell);
            Query::Reverse(cell)
        }
    });
    TestCase { queries: queries.collect(), board }
}

/// Joins the word through `cell` to a word that starts beside its tail, if there is one.
fn try_join(board: &mut Board, cell: CellId, random: &mut Random) -> Option<Query> {
    let (grid, tail) = (board.grid(), board.forward(cell).last()?);
    let mut neighbours: Vec<CellId> = (0..8).filter_map(|code| grid.step(tail, code)).collect();
    random.shuffle(&mut neighbours);
    let head = neighbours.into_iter().find(|&head| board.join(tail, head).is_ok())?;
    Some(Query::Join(tail, head))
}
