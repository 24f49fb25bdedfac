//! Ways to make a case simpler that keep it legal.

use checker::without_chunks;

use super::boards::{alphabet, cut_after, relettered, unlinked};
use crate::input::Terms;
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::lesson::board::Board;
use crate::lesson::grid::{CellId, Grid};

pub fn smaller(case: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let Puzzle { board, queries, .. } = case;
    let fewer_queries = without_chunks(queries).filter_map(|kept| with_legal(board.clone(), &kept));
    let started_later = [queries.len() - 1, queries.len() / 2, 1]
        .into_iter()
        .filter(|&done| done > 0)
        .filter_map(|done| with_legal(case.board_after(done), &queries[done..]));
    let cropped = crops(board.grid()).into_iter().filter_map(|crop| crop.of(case));
    let linked = board.grid().cells().filter(|&cell| board.node(cell).next.is_some());
    let fewer_links = linked.filter_map(|cell| with_legal(cut_after(board, &[cell]), queries));
    let lettered = Puzzle::new(relettered(board, alphabet), queries.clone());
    let lettered = (lettered.board != *board).then_some(lettered);

    fewer_queries.chain(started_later).chain(cropped).chain(fewer_links).chain(lettered)
}

/// The case with those of the queries that are still legal, if any are.
fn with_legal(board: Board, queries: &[Query]) -> Option<Puzzle> {
    let mut now = board.clone();
    let mut queries = queries.to_vec();
    queries.retain(|query| query.apply(&mut now).is_ok());
    (!queries.is_empty()).then_some(Puzzle::new(board, queries))
}

/// The rows and columns to keep.
struct Crop {
    rows: Vec<usize>,
    cols: Vec<usize>,
}

/// Each leaves out some rows or some columns. The smallest come first.
fn crops(grid: Grid) -> Vec<Crop> {
    let all_rows: Vec<usize> = (0..grid.rows()).collect();
    let all_cols: Vec<usize> = (0..grid.cols()).collect();
    let is_legal = |kept: &Vec<usize>| Terms::STRICT.sides.contains(&kept.len());
    let mut crops = Vec::new();
    for rows in without_chunks(&all_rows).filter(is_legal) {
        crops.push(Crop { rows, cols: all_cols.clone() });
    }
    for cols in without_chunks(&all_cols).filter(is_legal) {
        crops.push(Crop { rows: all_rows.clone(), cols });
    }
    crops.sort_by_key(|crop| crop.rows.len() * crop.cols.len());
    crops
}

impl Crop {
    /// A query about a lost cell moves to a nearby one.
    fn of(&self, case: &Puzzle) -> Option<Puzzle> {
        let old = &case.board;
        let mut kept: Vec<CellId> = Vec::new();
        for &row in &self.rows {
            kept.extend(self.cols.iter().filter_map(|&col| old.grid().cell(row, col)));
        }
        let mut board =
            unlinked(self.rows.len(), self.cols.len(), |index| old.node(kept[index]).letter);
        let cells: Vec<CellId> = board.grid().cells().collect();
        let moved = |cell| {
            let at = old.grid().position(cell);
            cells[nearest(&self.rows, at.row) * self.cols.len() + nearest(&self.cols, at.col)]
        };

        // Words close up over their lost cells, and break where the rest no longer touch.
        let is_kept = |&cell: &CellId| kept[moved(cell).index()] == cell;
        for head in old.heads() {
            let left: Vec<CellId> = old.forward(head).filter(is_kept).collect();
            for pair in left.windows(2) {
                let _ = board.join(moved(pair[0]), moved(pair[1]));
            }
        }
        let move_query = |&query: &Query| match query {
            Query::Print(cell) => Query::Print(moved(cell)),
            Query::Reverse(cell) => Query::Reverse(moved(cell)),
            Query::Join(tail, head) => Query::Join(moved(tail), moved(head)),
        };
        let queries: Vec<Query> = case.queries.iter().map(move_query).collect();
        with_legal(board, &queries)
    }
}

/// The place of a row or column among those that are kept, or else of the next that is.
fn nearest(kept: &[usize], line: usize) -> usize {
    kept.partition_point(|&other| other < line).min(kept.len() - 1)
}
