//! Finds the first thing that is wrong with a student's nodes, and words it.

use super::snapshots::Snapshot;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;
use crate::show::nodes::{Link, Side, StudentNode, name};

/// The most nodes of a word that are drawn.
const MOST_DRAWN: usize = 6;

pub struct Fault {
    /// The fault in words, such as `prev of c(1, 0) is NULL, but should point to b(0, 1)`.
    pub sentence: String,
    /// The part of the right word around it.
    pub cells: Vec<CellId>,
    /// The wrong link, unless it is the node itself that is wrong.
    pub link: Option<(CellId, Side)>,
}

/// `right` is the board as it should be. The word through `asked` is looked at first.
pub fn first_fault(nodes: &Snapshot, right: &Board, asked: Option<CellId>) -> Option<Fault> {
    let mut heads = asked.map(|cell| right.head(cell)).into_iter().chain(right.heads());
    heads.find_map(|head| fault_in_word(nodes, right, head))
}

/// A wrong link is the first that a walk along the word would meet.
fn fault_in_word(nodes: &Snapshot, right: &Board, head: CellId) -> Option<Fault> {
    let word: Vec<CellId> = right.forward(head).collect();
    let around = |place: usize, sentence: String| {
        let start = place.saturating_sub(MOST_DRAWN / 2).min(word.len().saturating_sub(MOST_DRAWN));
        Fault {
            sentence,
            cells: word[start..].iter().copied().take(MOST_DRAWN).collect(),
            link: None,
        }
    };
    let link = |place: usize, side| {
        let sentence = wrong_link(nodes, right, word[place], side)?;
        Some(Fault { link: Some((word[place], side)), ..around(place, sentence) })
    };
    let node = |place: usize| Some(around(place, wrong_node(nodes, right, word[place])?));
    let places = || 0..word.len();
    places()
        .find_map(|place| link(place, Side::Next))
        .or_else(|| places().rev().find_map(|place| link(place, Side::Prev)))
        .or_else(|| places().find_map(node))
}

fn wrong_link(nodes: &Snapshot, right: &Board, cell: CellId, side: Side) -> Option<String> {
    let theirs = side.of(nodes[cell.index()]);
    let ours = side.of(StudentNode::right(right, cell));
    if theirs == ours {
        return None;
    }
    let is = match theirs {
        Link::Null => "is NULL".into(),
        Link::Unset => "holds a value that was never set".into(),
        Link::Stray => "points to no node of the board".into(),
        Link::To(to) => format!("points to {}", name(right, to)),
        Link::Freed(to) => format!("points to a freed node, {}", name(right, to)),
    };
    let should = match ours {
        Link::To(to) => format!("point to {}", name(right, to)),
        _ => "be NULL".into(),
    };
    Some(format!("{} of {} {is}, but should {should}", side.name(), name(right, cell)))
}

fn wrong_node(nodes: &Snapshot, right: &Board, cell: CellId) -> Option<String> {
    let node = nodes[cell.index()];
    let problem = if node.is_freed {
        "has been freed, but is still on the board".into()
    } else if node.letter_of != cell {
        format!("holds the letter of {}, but letters should not move", name(right, node.letter_of))
    } else {
        return None;
    };
    Some(format!("the node of {} {problem}", name(right, cell)))
}
