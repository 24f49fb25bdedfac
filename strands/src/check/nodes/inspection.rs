//! What a report says of a student's nodes.

use anyhow::Result;
use checker::{Focus, Inspection, Run, RunResult, Skill};

use super::fault::{Fault, first_fault};
use super::focus::Parts;
use super::snapshots::{Snapshot, snapshots};
use crate::check::judge::{first_misprinted, prints_another_word};
use crate::check::skill::{JOINING, PRINTING, REVERSING};
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::show::nodes::{Side, picture, walks};

/// What the program has just done.
struct Stage {
    /// It is named like `query 2 (join)`.
    name: String,
    /// These few words stand for a wrong link after it.
    fault: &'static str,
    skill: Option<Skill>,
}

impl Stage {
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

/// The first fault, which is there after `done` queries.
struct Departure {
    done: usize,
    fault: Fault,
}

fn first_wrong(case: &Puzzle, snapshots: &[Snapshot]) -> Option<Departure> {
    let mut right = case.board.clone();
    for (done, nodes) in snapshots.iter().enumerate() {
        let last_query = case.queries[..done].last();
        if let Some(query) = last_query {
            query.apply(&mut right).ok()?;
        }
        if let Some(fault) = first_fault(nodes, &right, last_query.map(|query| query.cell())) {
            return Some(Departure { done, fault });
        }
    }
    None
}

pub fn inspect(case: &Puzzle, result: &RunResult, run: Run<Puzzle>) -> Result<Inspection> {
    let parts = Parts::of(case);
    Ok(Inspection { section_ends: parts.section_ends(), ..of_nodes(case, &parts, result, run)? })
}

fn of_nodes(
    case: &Puzzle,
    parts: &Parts,
    result: &RunResult,
    run: Run<Puzzle>,
) -> Result<Inspection> {
    let snapshots = snapshots(case, run)?;
    if let Some(departure) = first_wrong(case, &snapshots) {
        return Ok(of_wrong_nodes(case, parts, departure, &snapshots));
    }
    let misprinted = first_misprinted(case, result).filter(|_| result.finished());
    let Some(done) = snapshots.len().checked_sub(1) else {
        return Ok(Inspection {
            focus: vec![focus_without_nodes(case, parts, misprinted)],
            ..Inspection::default()
        });
    };
    let is_cut_short = done < case.queries.len() && !result.succeeded();
    let query = if is_cut_short { done } else { misprinted.unwrap_or(case.queries.len() - 1) };
    let may_be_misread = prints_another_word(case, result, query);
    let focus = vec![if may_be_misread { parts.whole_query(query) } else { parts.query(query) }];

    // Where no link has to be set, even a program that sets none would seem right.
    let has_links =
        case.links() > 0 || case.board_after(query).heads().count() < case.board.grid().area();
    let text = if has_links && query <= done && (is_cut_short || misprinted.is_some()) {
        format!("Your nodes: every link is right before {}.\n", Stage::of(case, query + 1).name)
    } else {
        String::new()
    };
    Ok(Inspection { text, focus, ..Inspection::default() })
}

fn of_wrong_nodes(
    case: &Puzzle,
    parts: &Parts,
    Departure { done, fault }: Departure,
    snapshots: &[Snapshot],
) -> Inspection {
    let stage = Stage::of(case, done);
    let nodes = &snapshots[done];
    let right = case.board_after(done);
    let focus = match (done.checked_sub(1), fault.link) {
        (Some(query), _) => vec![parts.query(query)],
        (None, Some((cell, side))) => vec![parts.code(cell, side)],
        (None, None) => vec![parts.letters()],
    };
    let side = fault.link.map_or(Side::Next, |(_, side)| side);
    let walks = walks(side, nodes, &right, &fault.cells);
    Inspection {
        text: format!("Your nodes: after {}, {}.\n{walks}", stage.name, fault.sentence),
        fault: Some(stage.fault),
        skill: stage.skill,
        picture: Some(picture(
            &format!("After {}", stage.name),
            &fault.sentence,
            nodes,
            &right,
            &fault.cells,
        )),
        focus,
        ..Inspection::default()
    }
}

/// A shrunk case keeps only what it needs in order to fail, so any change in it is suspect.
fn focus_without_nodes(case: &Puzzle, parts: &Parts, misprinted: Option<usize>) -> Focus {
    let change = case.queries.iter().position(|query| !matches!(query, Query::Print(_)));
    parts.query(change.or(misprinted).unwrap_or(case.queries.len() - 1))
}

/// Why a person should look at a program that gives every right answer, if one should.
pub fn doubt(case: &Puzzle, run: Run<Puzzle>) -> Result<Option<&'static str>> {
    let snapshots = snapshots(case, run)?;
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
