//! Whether some mistakes account for what a program did.

use checker::{Finding, MemoryError, Seen};

use super::judge::{has_words_among_text, judge};
use super::mistakes::Model::{self, *};
use super::simulation::{JOIN_STYLES, JoinStyle, MIXTURES, Mixed, Simulation, Trouble};
use crate::input::puzzle::Puzzle;
use crate::lesson::grid::CellId;

/// On a larger board that is not square, mixing rows and columns may do nearly anything.
const MOST_CELLS_IF_MIXED: usize = 15;
/// The size of `DR` and `DC`, in elements and in bytes.
const TABLE_LENGTH: usize = 8;
const TABLE_BYTES: usize = 32;

/// `None` if the models cannot say.
pub fn predicts(models: &[Model], case: &Puzzle, seen: &Seen) -> Option<bool> {
    let has = |model| models.contains(&model);
    let only_prints = !case.reverses() && !case.joins();
    let passed = || seen.finished() && judge(case, seen).is_none();
    // Such a program can read a board only if no newline comes among its letters.
    if has(NewlineAsLetter) {
        return (only_prints && case.prints()).then(|| passed() == case.rows_run_together);
    }
    let has_sign_of =
        |model| seen.finding.as_ref().is_some_and(|finding| is_sign_of(model, finding, case));
    // Without a query no link is followed, so some other pointer was never set.
    if case.queries.is_empty() && has(LinksNeverCleared) && has_sign_of(LinksNeverCleared) {
        return Some(false);
    }
    if case.queries.is_empty() || case.rows_run_together {
        return None;
    }
    if models.iter().copied().any(has_sign_of) {
        return Some(true);
    }
    // These two would have shown: printing follows a link, and here every code is -1.
    if (has(LinksNeverCleared) && case.prints()) || (has(IndexMinusOne) && case.links() == 0) {
        return Some(false);
    }
    // Only the reading of a board shows this one. What a change does after that is anyone's guess.
    if has(MixesRowsAndColumns) && !only_prints {
        return None;
    }

    let styles = if case.joins() { &JOIN_STYLES[..] } else { &[JoinStyle::Trusting] };
    for mixed in MIXTURES {
        for &style in styles {
            if does_the_same(Simulation::new(case, models, mixed), style, case, seen) {
                return Some(true);
            }
        }
    }

    // These two cannot be simulated in general, so only simple boards are evidence.
    let grid = case.board.grid();
    if has(MixesRowsAndColumns) && grid.rows() != grid.cols() {
        (grid.area() <= MOST_CELLS_IF_MIXED).then_some(true)
    } else if has(WrongDirections) && case.links() > 0 {
        (only_prints && case.links() == 1).then(|| one_link_astray(models, case, seen))
    } else {
        Some(false)
    }
}

/// Whether a sanitizer's finding is just what this mistake causes.
fn is_sign_of(model: Model, finding: &Finding, case: &Puzzle) -> bool {
    let is_past_the_end = matches!(finding.error, MemoryError::Overflow | MemoryError::Index(0..));
    let is_reading = ["scanf", "gets"].iter().any(|name| finding.library.contains(name));
    match model {
        LinksNeverCleared => finding.error == MemoryError::UnsetOnHeap && finding.size.is_none(),
        IndexMinusOne => match finding.error {
            MemoryError::Index(-1) => finding.size == Some(TABLE_LENGTH),
            MemoryError::Underflow => finding.size == Some(TABLE_BYTES),
            _ => false,
        },
        RowBufferShort => {
            let reads_a_row = finding.access.is_some_and(|bytes| bytes > case.board.grid().cols());
            is_past_the_end && is_reading && reads_a_row
        }
        WordBufferShort => {
            let is_text = finding.access == Some(1) || !finding.library.is_empty();
            let is_short = || finding.size.is_some_and(|size| size <= longest_word(case));
            is_past_the_end && is_text && !is_reading && is_short()
        }
        _ => false,
    }
}

fn longest_word(case: &Puzzle) -> usize {
    let board = case.board_after(case.queries.len());
    board.heads().map(|head| board.forward(head).count()).max().unwrap_or(0)
}

/// Whether the simulation does what the program did.
fn does_the_same(mut simulation: Simulation, style: JoinStyle, case: &Puzzle, seen: &Seen) -> bool {
    use MemoryError::{Freed, Index, Overflow, StackExhausted};
    let error = seen.finding.as_ref().map(|finding| finding.error);
    let words = match simulation.run(&case.queries, style) {
        Ok(words) => words,
        Err(Trouble::Unpredictable) => return true,
        Err(Trouble::EndlessWalk) => {
            return seen.was_stopped()
                || matches!(error, Some(StackExhausted | Overflow | Index(1..)));
        }
    };
    if seen.finding.as_ref().is_some_and(|finding| finding.library.contains("free")) {
        return error == Some(Freed) && simulation.has_a_node_twice();
    }
    let lines: Vec<&str> = seen.stdout.trim_end().lines().map(str::trim_end).collect();
    let is_in_other_text = simulation.has(ExtraText) && has_words_among_text(&lines, &words);
    seen.finished() && (lines == words || is_in_other_text)
}

/// Two nodes, by index, in the order in which a word would have them.
#[derive(Clone, Copy)]
struct Pair {
    first: usize,
    second: usize,
}

/// Whether the board's one link, led to other neighbours, gives what the program printed.
fn one_link_astray(models: &[Model], case: &Puzzle, seen: &Seen) -> bool {
    let grid = case.board.grid();
    let link_from = |cell: CellId| Some((cell, case.board.node(cell).next?));
    let Some((from, to)) = grid.cells().find_map(link_from) else { return false };
    let mut unlinked = Simulation::new(case, models, Mixed::Sizes);
    unlinked.next[from.index()] = None;
    unlinked.prev[to.index()] = None;
    let fits = |nexts: &[Pair], prevs: &[Pair]| {
        let mut simulation = unlinked.clone();
        for pair in nexts {
            simulation.next[pair.first] = Some(pair.second);
        }
        for pair in prevs {
            simulation.prev[pair.second] = Some(pair.first);
        }
        does_the_same(simulation, JoinStyle::Trusting, case, seen)
    };

    for next_code in 0..8 {
        for prev_code in 0..8 {
            let (Some(after), Some(before)) =
                (grid.step(from, next_code), grid.step(to, prev_code))
            else {
                return true; // Off the grid, anything can happen.
            };
            let by_next = Pair { first: from.index(), second: after.index() };
            let by_prev = Pair { first: before.index(), second: to.index() };
            // A program may set one link from each table, or both links from either or from each.
            if fits(&[by_next], &[by_prev])
                || fits(&[by_next], &[by_next])
                || fits(&[by_prev], &[by_prev])
                || fits(&[by_next, by_prev], &[by_next, by_prev])
            {
                return true;
            }
        }
    }
    false
}
