//! What a report says of a student's nodes.

use anyhow::Result;
use checker::{Agrees, Look, Seen, Sight, Skill};

use super::agreement::Observation;
use super::fault::first_fault;
use super::snapshots::{Snapshot, snapshots};
use crate::check::judge::judge;
use crate::check::mistakes::Model;
use crate::check::skill::{JOINING, PRINTING, REVERSING};
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::show::nodes::{picture, walks};

/// What the program has just done.
struct Step {
    /// Such as `query 2 (join)`.
    name: String,
    /// A wrong link after it, in a few words.
    fault: &'static str,
    skill: Option<Skill>,
}

impl Step {
    /// Query `number`, counted from 1, or else the reading of the board.
    fn of(case: &Puzzle, number: usize) -> Self {
        if number == 0 {
            let fault = "wrong link after reading the board";
            return Self { name: "reading the board".into(), fault, skill: None };
        }
        let (kind, fault, skill) = match case.queries[number - 1] {
            Query::Print(_) => ("print", "wrong link after printing", PRINTING),
            Query::Reverse(_) => ("reverse", "wrong link after a reversal", REVERSING),
            Query::Join(..) => ("join", "wrong link after a join", JOINING),
        };
        Self { name: format!("query {number} ({kind})"), fault, skill: Some(skill) }
    }
}

/// What was seen after `done` queries.
struct Moment {
    done: usize,
    sight: Sight,
}

/// The first moment at which something is wrong.
fn first_wrong(case: &Puzzle, snapshots: &[Snapshot]) -> Option<Moment> {
    let mut right = case.board.clone();
    for (done, nodes) in snapshots.iter().enumerate() {
        let last_query = case.queries[..done].last();
        if let Some(query) = last_query {
            query.apply(&mut right).ok()?;
        }
        let Some(found) = first_fault(nodes, &right, last_query.map(|query| query.cell())) else {
            continue;
        };
        let step = Step::of(case, done);
        let walks = walks(nodes, &right, &found.cells);
        let heading = format!("After {}", step.name);
        let sight = Sight {
            text: format!("Your nodes: after {}, {}.\n{walks}", step.name, found.sentence),
            fault: Some(step.fault),
            skill: step.skill,
            picture: Some(picture(&heading, &found.sentence, nodes, &right, &found.cells)),
        };
        return Some(Moment { done, sight });
    }
    None
}

/// The last moment that was seen, if no link is wrong up to then.
fn last_right(case: &Puzzle, seen: &Seen, snapshots: &[Snapshot]) -> Option<Moment> {
    let done = snapshots.len().checked_sub(1)?;
    let text = match case.queries.get(done) {
        // The program ran to its end, so it was our lens that stopped at this query.
        Some(_) if seen.finished() => return None,
        // Here no link has to be set, so even a program that sets none would seem right.
        None if case.links() == 0 && case.board_after(done) == case.board => String::new(),
        None => "Your nodes: the links are right on this input.\n".into(),
        Some(_) => format!(
            "Your nodes: no link is wrong before {}, but the program never gets past that query.\n",
            Step::of(case, done + 1).name
        ),
    };
    Some(Moment { done, sight: Sight { text, ..Sight::default() } })
}

pub fn sight(
    case: &Puzzle,
    seen: &Seen,
    look: Look<Puzzle>,
) -> Result<Option<(Sight, Agrees<Model>)>> {
    // The answers are right, so only the exit code is wrong.
    if seen.finished() && judge(case, seen).is_none() {
        return Ok(None);
    }
    let mut snapshots = snapshots(case, look)?;
    let moment = first_wrong(case, &snapshots).or_else(|| last_right(case, seen, &snapshots));
    let Some(Moment { done, sight }) = moment else { return Ok(None) };
    let observation = Observation {
        case: case.clone(),
        done,
        nodes: snapshots.swap_remove(done),
        is_wrong: sight.fault.is_some(),
    };
    Ok(Some((sight, Box::new(move |models| observation.agrees_with(models)))))
}

/// Why a person should look at a program that gives every right answer, if one should.
pub fn doubt(case: &Puzzle, look: Look<Puzzle>) -> Result<Option<&'static str>> {
    let snapshots = snapshots(case, look)?;
    Ok(if first_wrong(case, &snapshots).is_some() {
        Some(
            "the assignment demands that prev and next link each word, and in this program's nodes \
             they do not",
        )
    } else if snapshots.len() <= case.queries.len() {
        Some("the assignment demands links between dllnode structs, and we could not see them")
    } else {
        None
    })
}
