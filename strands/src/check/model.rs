//! Whether some mistakes account for what a program did.

use common::check::{Finding, MemoryError, Seen};

use super::input::TestCase;
use super::mistakes::Model::{self, *};
use super::simulation::{HABITS, JOIN_STYLES, JoinStyle, Simulation, Trouble};
use crate::input::query::Query;

pub fn predicts(models: &[Model], case: &TestCase, seen: &Seen) -> Option<bool> {
    let has = |model| models.contains(&model);
    let only_prints = case.queries.iter().all(|query| matches!(query, Query::Print(_)));
    if let Some(finding) = &seen.finding
        && models.iter().any(|&it| is_sign_of(it, finding, case))
    {
        return Some(true);
    }
    if has(LinksNeverCleared) && case.queries.iter().any(|query| matches!(query, Query::Print(_))) {
        return Some(false);
    }

    let joins = case.queries.iter().any(|query| matches!(query, Query::Join(..)));
    let fits_with = |habits| {
        let mut styles = JOIN_STYLES.into_iter().take(if joins { 3 } else { 1 });
        styles.any(|style| fits(Simulation::new(case, models, habits), style, models, case, seen))
    };
    if HABITS.into_iter().any(fits_with) {
        return Some(true);
    }

    // With these two, nearly anything can happen on a larger board, so only simple ones are
    // evidence.
    let grid = case.board.grid();
    let links = grid.area() - case.board.heads().count();
    if has(MixesRowsAndColumns) && grid.rows() != grid.cols() {
        (only_prints && grid.area() <= 15).then_some(true)
    } else if has(WrongDirections) && links > 0 {
        (only_prints && links == 1).then(|| one_link_astray(models, case, seen))
    } else {
        Some(false)
    }
}

fn is_sign_of(model: Model, finding: &Finding, case: &TestCase) -> bool {
    let is_past_the_end = matches!(finding.error, MemoryError::Overflow | MemoryError::Index(0..));
    let is_reading = ["scanf", "gets"].iter().any(|name| finding.library.contains(name));
    let longest_word = || {
        let mut board = case.board.clone();
        case.queries.iter().for_each(|query| _ = query.apply(&mut board));
        board.heads().map(|head| board.forward(head).count()).max()
    };
    match model {
        LinksNeverCleared => finding.error == MemoryError::UnsetOnHeap && finding.size.is_none(),
        IndexMinusOne => matches!(
            (finding.error, finding.size),
            (MemoryError::Index(-1), Some(8)) | (MemoryError::Underflow, Some(32))
        ),
        RowBufferShort => {
            is_past_the_end && is_reading && finding.access > Some(case.board.grid().cols())
        }
        WordBufferShort => {
            let is_text = finding.access == Some(1) || !finding.library.is_empty();
            let is_short = finding.size.is_some() && finding.size <= longest_word();
            is_past_the_end && is_text && !is_reading && is_short
        }
        _ => false,
    }
}

/// Whether the simulation does what the program did.
fn fits(
    mut simulation: Simulation,
    style: JoinStyle,
    models: &[Model],
    case: &TestCase,
    seen: &Seen,
) -> bool {
    let error = seen.finding.as_ref().map(|finding| finding.error);
    let words = match simulation.run(&case.queries, style) {
        Ok(words) => words,
        Err(Trouble::Unpredictable) => return true,
        Err(Trouble::EndlessWalk) => {
            use MemoryError::{Index, Overflow, StackExhausted};
            return seen.was_stopped()
                || matches!(error, Some(StackExhausted | Overflow | Index(1..)));
        }
    };
    if seen.finding.as_ref().is_some_and(|finding| finding.library.contains("free")) {
        let mut slots = simulation.slots.clone();
        slots.sort_unstable();
        return error == Some(MemoryError::Freed)
            && slots.windows(2).any(|pair| pair[0] == pair[1]);
    }
    let lines = seen.lines();
    if !models.contains(&ExtraText) {
        return seen.finished() && lines == words;
    }
    // Each word ends a line, and something that is plainly no word stands between them.
    let mut rest = lines.iter();
    let ends_with = |line: &str, word: &str| {
        line.strip_suffix(word).is_some_and(|label| !label.ends_with(char::is_alphabetic))
    };
    let has_text = lines.iter().any(|line| {
        line.contains(|c: char| c.is_ascii_graphic() && !c.is_ascii_lowercase() || c == ' ')
    });
    seen.finished()
        && (has_text || lines == words)
        && words.iter().all(|word| rest.any(|line| ends_with(line, word)))
}

/// Whether the board's one link, led to other neighbours, gives what the program printed.
fn one_link_astray(models: &[Model], case: &TestCase, seen: &Seen) -> bool {
    let grid = case.board.grid();
    let Some((from, to)) = grid.cells().find_map(|cell| Some((cell, case.board.node(cell).next?)))
    else {
        return false;
    };
    let mut unlinked = Simulation::new(case, models, HABITS[0]);
    (unlinked.next[from.index()], unlinked.prev[to.index()]) = (None, None);
    (0..64).any(|codes| {
        let Some((after, before)) = grid.step(from, codes / 8).zip(grid.step(to, codes % 8)) else {
            return true;
        };
        let links = [(from.index(), after.index()), (before.index(), to.index())];
        // A program may set one link from each table, or both links from either table or from each.
        let (first, second, both) = (&links[..1], &links[1..], &links[..]);
        [(first, second), (first, first), (second, second), (both, both)].iter().any(
            |(nexts, prevs)| {
                let mut simulation = unlinked.clone();
                nexts.iter().for_each(|&(a, b)| simulation.next[a] = Some(b));
                prevs.iter().for_each(|&(a, b)| simulation.prev[b] = Some(a));
                fits(simulation, JoinStyle::Trusting, models, case, seen)
            },
        )
    })
}
