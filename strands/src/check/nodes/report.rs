//! What a report says of a student's nodes.

use anyhow::Result;
use checker::{Look, Seen, Sight, Skill};

use super::causes::{ruled_out_by_right_links, ruled_out_by_wrong_links};
use super::fault::{Fault, first_fault};
use super::queries::Work;
use super::reading;
use super::snapshots::{Nodes, Snapshot, nodes};
use super::watched::Watched;
use crate::check::judge::{first_misprinted, judge};
use crate::check::skill::{JOINING, PRINTING, REVERSING};
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::show::nodes::{picture, walks};

/// What the program has just done.
struct Stage {
    /// Such as `query 2 (join)`.
    name: String,
    /// A wrong link after it, in a few words.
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

pub fn sight(case: &Puzzle, seen: &Seen, look: Look<Puzzle>) -> Result<Option<Sight>> {
    let Nodes { ids, snapshots } = nodes(case, look)?;
    let watched = look(case)?.and_then(|run| Watched::of(case, run, &ids));
    let watched = watched.as_ref();
    let told = |text: Option<String>| text.map(|text| Sight { text, ..Sight::default() });

    if snapshots.is_empty() {
        // A program that can print a board has read it, even if we cannot find its nodes.
        let only_prints = !case.reverses() && !case.joins();
        return Ok(told(watched.filter(|_| only_prints).and_then(reading::board)));
    }
    if let Some(departure) = first_wrong(case, &snapshots) {
        return Ok(Some(of_wrong_nodes(case, departure, &snapshots, watched)));
    }
    let text = watched.and_then(|run| lines_with_right_nodes(run, seen, &snapshots));
    let has_right_answers = seen.finished() && judge(case, seen).is_none();
    // If only the exit code is wrong, the links are beside the point.
    let plain = || of_right_nodes(case, seen, snapshots.len() - 1).filter(|_| !has_right_answers);
    let text = text.or_else(plain);
    Ok(told(text).map(|sight| Sight { ruled_out: ruled_out_by_right_links(), ..sight }))
}

fn of_wrong_nodes(
    case: &Puzzle,
    Departure { done, fault }: Departure,
    snapshots: &[Snapshot],
    watched: Option<&Watched>,
) -> Sight {
    let stage = Stage::of(case, done);
    let nodes = &snapshots[done];
    let right = case.board_after(done);
    let sentence = format!("Your nodes: after {}, {}.\n", stage.name, fault.sentence);
    let lines = watched.and_then(|run| match fault.link {
        Some((cell, side)) if done == 0 && run.knows_the_nodes() => {
            Some(sentence.clone() + &reading::wrong_link(run, cell, side)?)
        }
        _ if nodes.iter().any(|node| node.is_freed) => None,
        _ => Work::on(run, done.checked_sub(1)?)?.wrong_links(&snapshots[done - 1], nodes),
    });
    let heading = format!("After {}", stage.name);
    Sight {
        text: lines.unwrap_or_else(|| sentence + &walks(nodes, &right, &fault.cells)),
        fault: Some(stage.fault),
        skill: stage.skill,
        ruled_out: ruled_out_by_wrong_links(&snapshots[..=done]),
        picture: Some(picture(&heading, &fault.sentence, nodes, &right, &fault.cells)),
    }
}

/// What can be said without a trace, if no link is wrong after `done` queries.
fn of_right_nodes(case: &Puzzle, seen: &Seen, done: usize) -> Option<String> {
    Some(match case.queries.get(done) {
        // The program ran to its end, so it was our lens that stopped at this query.
        Some(_) if seen.finished() => return None,
        // Here no link has to be set, so even a program that sets none would seem right.
        None if case.links() == 0 && case.board_after(done) == case.board => String::new(),
        None => "Your nodes: the links are right on this input.\n".into(),
        Some(_) => format!(
            "Your nodes: no link is wrong before {}, but the program never gets past that query.\n",
            Stage::of(case, done + 1).name
        ),
    })
}

/// The lines that went wrong, although no snapshot has a wrong link.
fn lines_with_right_nodes(run: &Watched, seen: &Seen, snapshots: &[Snapshot]) -> Option<String> {
    let case = run.case;
    let done = snapshots.len() - 1;
    let is_cut_short = done < case.queries.len() && !seen.succeeded();
    let at_issue = if is_cut_short { Some(done) } else { first_misprinted(case, seen) };
    let Some(index) = at_issue.filter(|&index| index <= done) else {
        let calls = |query| Some(run.trace.calls_at(run.start_of_reading(query)?));
        let reads_on = calls(0).is_some() && calls(0) == calls(case.queries.len());
        let heading = "After the last query, the program went to read another";
        return reading::queries(run, heading).filter(|_| reads_on);
    };
    if run.work_on(index).is_none() && seen.finished() {
        return reading::queries(run, &format!("The program never read query {}", index + 1));
    }
    let work = Work::on(run, index)?;
    if seen.stdout.is_empty() && seen.succeeded() && case.links() == 0 && !work.finds_its_nodes() {
        return None; // As with a starter, nothing has been written yet.
    }
    if !work.finds_its_nodes() {
        Some(work.wrong_node())
    } else if is_cut_short {
        Some(work.unfinished(&snapshots[done]))
    } else {
        // A crash loses the last output, and a sanitizer names its own line.
        seen.finished().then(|| work.wrong_printing())
    }
}

/// Why a person should look at a program that gives every right answer, if one should.
pub fn doubt(case: &Puzzle, look: Look<Puzzle>) -> Result<Option<&'static str>> {
    let snapshots = nodes(case, look)?.snapshots;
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
