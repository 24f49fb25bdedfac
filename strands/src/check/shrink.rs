//! Ways to make a case simpler that keep it legal.

use common::check::without_chunks;

use super::input::TestCase;
use super::make::{alphabet, unlinked};
use crate::input::Terms;
use crate::input::query::Query;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;

pub(super) fn smaller(case: &TestCase) -> impl Iterator<Item = TestCase> {
    let TestCase { board, queries } = case;
    let grid = board.grid();
    let (rows, cols) = (Vec::from_iter(0..grid.rows()), Vec::from_iter(0..grid.cols()));
    let legal_cuts = |lines: &[usize]| -> Vec<_> {
        without_chunks(lines).filter(|kept| Terms::STRICT.sides.contains(&kept.len())).collect()
    };
    let mut crops: Vec<_> =
        legal_cuts(&rows).into_iter().map(|kept| (kept, cols.clone())).collect();
    crops.extend(legal_cuts(&cols).into_iter().map(|kept| (rows.clone(), kept)));
    crops.sort_by_key(|(rows, cols)| rows.len() * cols.len());

    let fewer_queries = without_chunks(queries).map(|kept| with_legal(board.clone(), kept));
    let started_later = [queries.len() - 1, queries.len() / 2, 1].into_iter().filter(|&n| n > 0);
    let started_later = started_later.map(move |done| {
        let mut board = board.clone();
        queries[..done].iter().try_for_each(|query| query.apply(&mut board)).ok()?;
        with_legal(board, queries[done..].iter().copied())
    });
    let cropped = crops.into_iter().map(|(rows, cols)| crop(case, &rows, &cols));
    let fewer_links = grid.cells().filter_map(|cell| {
        let mut board = board.clone();
        let next = board.nodes[cell].next.take()?;
        board.nodes[next].prev = None;
        Some(with_legal(board, queries.iter().copied()))
    });
    let mut lettered = case.clone();
    grid.cells().for_each(|cell| lettered.board.nodes[cell].letter = alphabet(cell.index()));
    let lettered = (lettered.board != *board).then_some(lettered);

    fewer_queries.chain(started_later).chain(cropped).chain(fewer_links).chain([lettered]).flatten()
}

/// The case with those of the queries that are still legal, if any are.
fn with_legal(board: Board, queries: impl IntoIterator<Item = Query>) -> Option<TestCase> {
    let mut now = board.clone();
    let queries: Vec<_> =
        queries.into_iter().filter(|query| query.apply(&mut now).is_ok()).collect();
    (!queries.is_empty()).then_some(TestCase { board, queries })
}

/// Keeps only these rows and columns. A query about a lost cell moves to a nearby one.
fn crop(
    TestCase { board: old, queries }: &TestCase,
    rows: &[usize],
    cols: &[usize],
) -> Option<TestCase> {
    let kept =
        rows.iter().flat_map(|&row| cols.iter().filter_map(move |&col| old.grid().cell(row, col)));
    let kept: Vec<CellId> = kept.collect();
    let mut board = unlinked(rows.len(), cols.len(), |index| old.node(kept[index]).letter);
    let cells: Vec<CellId> = board.grid().cells().collect();
    let nearest =
        |lines: &[usize], line| lines.partition_point(|&kept| kept < line).min(lines.len() - 1);
    let moved = |cell| {
        let at = old.grid().position(cell);
        cells[nearest(rows, at.row) * cols.len() + nearest(cols, at.col)]
    };

    // Words close up over their lost cells, and break where the rest no longer touch.
    for head in old.heads() {
        let left: Vec<_> =
            old.forward(head).filter(|&cell| kept[moved(cell).index()] == cell).collect();
        for pair in left.windows(2) {
            let _ = board.join(moved(pair[0]), moved(pair[1]));
        }
    }
    let queries = queries.iter().map(|&query| match query {
        Query::Print(cell) => Query::Print(moved(cell)),
        Query::Reverse(cell) => Query::Reverse(moved(cell)),
        Query::Join(tail, head) => Query::Join(moved(tail), moved(head)),
    });
    with_legal(board, queries)
}
