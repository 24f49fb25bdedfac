//! What a report says of a student's nodes, and which mistakes would have left them so.

use anyhow::Result;
use common::check::{Agrees, Case, Look, Seen, Sight};

use super::fault::first_fault;
use super::snapshots::{Snapshot, snapshots};
use crate::check::input::TestCase;
use crate::check::mistakes::Model::{self, *};
use crate::check::simulation::{HABITS, JOIN_STYLES, Simulation};
use crate::input::query::Query;
use crate::show::nodes::{Link, Side, picture, walks};

/// The moment that comes `done` queries after the board was read, a fault then in a few words, and
/// the skill that it needs.
fn moment(case: &TestCase, done: usize) -> (String, &'static str, Option<usize>) {
    let (kind, fault, skill) = match done.checked_sub(1).map(|last| case.queries[last]) {
        None => return ("reading the board".into(), "wrong link after reading the board", None),
        Some(Query::Print(_)) => ("print", "wrong link after printing", Some(0)),
        Some(Query::Reverse(_)) => ("reverse", "wrong link after a reversal", Some(1)),
        Some(Query::Join(..)) => ("join", "wrong link after a join", Some(2)),
    };
    (format!("query {done} ({kind})"), fault, skill)
}

/// The first moment at which something is wrong, and what.
fn first_wrong(case: &TestCase, all: &[Snapshot]) -> Option<(usize, Sight)> {
    let mut right = case.board.clone();
    all.iter().enumerate().find_map(|(done, nodes)| {
        let query = done.checked_sub(1).map(|last| case.queries[last]);
        query.map(|query| query.apply(&mut right)).transpose().ok()?;
        let found = first_fault(nodes, &right, query.map(Query::cell))?;
        let (when, fault, skill) = moment(case, done);
        let text = format!(
            "Your nodes: after {when}, {}.\n{}",
            found.sentence,
            walks(nodes, &right, &found.cells)
        );
        let picture =
            Some(picture(&format!("After {when}"), &found.sentence, nodes, &right, &found.cells));
        Some((done, Sight { text, fault: Some(fault), skill, picture }))
    })
}

/// Why a person should look at a program that gives every right answer, if one should.
pub fn doubt(case: &TestCase, look: Look<TestCase>) -> Result<Option<&'static str>> {
    let all = snapshots(case, look)?;
    Ok(match first_wrong(case, &all) {
        Some(_) => Some(
            "the assignment demands that prev and next link each word, and in this program's nodes they do not",
        ),
        None if all.len() <= case.queries.len() => {
            Some("the assignment demands links between dllnode structs, and we could not see them")
        }
        None => None,
    })
}

pub fn sight(
    case: &TestCase,
    seen: &Seen,
    look: Look<TestCase>,
) -> Result<Option<(Sight, Agrees<Model>)>> {
    if seen.finished() && case.judge(&seen.lines()).is_none() {
        return Ok(None);
    }
    let mut all = snapshots(case, look)?;
    // Where the program got no further, that was the query after the last snapshot.
    let stuck = all.len().checked_sub(1).map(|done| case.queries.get(done));
    let right = |text: String| {
        (all.len() - 1, Sight { text: format!("Your nodes: {text}.\n"), ..Sight::default() })
    };
    let (done, sight) = match (first_wrong(case, &all), stuck) {
        (Some(wrong), _) => wrong,
        (None, None) => return Ok(None),
        (None, Some(Some(_))) if seen.finished() => return Ok(None),
        (None, Some(Some(query))) => {
            let when = moment(case, all.len()).0;
            match query {
                Query::Print(_) => right(format!("the links are right, but the program never gets past {when}, so the fault lies in printing")),
                _ => right(format!("no link is wrong before {when}, but the program never gets past that query")),
            }
        }
        (None, Some(None)) if seen.finished() => right("the links are right, so the fault lies in printing".into()),
        (None, Some(None)) => right("the links are right, so look at the printing, and at the code that reads, allocates and frees".into()),
    };
    let (case, nodes, is_wrong) = (case.clone(), all.swap_remove(done), sight.fault.is_some());
    Ok(Some((sight, Box::new(move |models| would_leave(models, &case, done, &nodes, is_wrong)))))
}

/// Whether a program with these mistakes could have these nodes after `done` queries.
fn would_leave(
    models: &[Model],
    case: &TestCase,
    done: usize,
    nodes: &Snapshot,
    is_wrong: bool,
) -> bool {
    let has = |some: &[Model]| some.iter().any(|model| models.contains(model));
    let has_unset = nodes.iter().any(|node| [node.prev, node.next].contains(&Link::Unset));
    // These are seen for themselves, by a sanitizer or in the output, whatever the links are.
    if has(&[IndexMinusOne, RowBufferShort, WordBufferShort, ExtraText, MixesRowsAndColumns]) {
        return true;
    } else if has(&[LinksNeverCleared]) || has_unset {
        return has(&[LinksNeverCleared]) && has_unset;
    } else if has(&[WrongDirections]) || is_wrong && done == 0 {
        let has_no_prev = nodes.iter().all(|node| node.prev == Link::Null);
        return is_wrong
            && done == 0
            && (has(&[WrongDirections]) || has(&[PrintsFromCell]) && has_no_prev);
    }
    let index = |link: Link| if let Link::To(cell) = link { Some(cell.index()) } else { None };
    // A reversal can go wrong in many ways that leave two nodes pointing at each other.
    let is_in_ring = |side: Side, at: usize| {
        index(side.of(nodes[at])).and_then(|to| index(side.of(nodes[to]))) == Some(at)
    };
    if models == [ReverseLeavesRing]
        && matches!(case.queries[..done], [.., Query::Reverse(_)])
        && (0..nodes.len()).any(|at| is_in_ring(Side::Prev, at) || is_in_ring(Side::Next, at))
    {
        return true;
    }
    HABITS.into_iter().flat_map(|habits| JOIN_STYLES.map(|style| (habits, style))).any(
        |(habits, style)| {
            let mut model = Simulation::new(case, models, habits);
            model.run(&case.queries[..done], style).is_ok()
                && nodes.iter().map(|node| index(node.next)).eq(model.next)
                && nodes.iter().map(|node| index(node.prev)).eq(model.prev)
        },
    )
}
