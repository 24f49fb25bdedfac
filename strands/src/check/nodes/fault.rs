//! Finds the first thing that is wrong with a student's nodes, and words it.

use super::snapshots::Snapshot;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;
use crate::show::nodes::{Link, SeenNode, Side, name};

/// The most nodes of a word that are drawn.
const MOST_DRAWN: usize = 6;

pub struct Fault {
    /// Such as `prev of c(1, 0) is NULL, but should point to b(0, 1)`.
    pub sentence: String,
    /// The part of the right word around it.
    pub cells: Vec<CellId>,
}

/// `right` is the board as it should be. The word through `asked` is looked at first.
pub fn first_fault(nodes: &Snapshot, right: &Board, asked: Option<CellId>) -> Option<Fault> {
    let mut heads = asked.map(|cell| right.head(cell)).into_iter().chain(right.heads());
    heads.find_map(|head| {
        let word = Vec::from_iter(right.forward(head));
        let link = |at: usize, side: Side| {
            let (theirs, ours) =
                (side.of(nodes[word[at].index()]), side.of(SeenNode::right(right, word[at])));
            let should = if let Link::To(to) = ours {
                format!("point to {}", name(right, to))
            } else {
                "be NULL".into()
            };
            let (side, cell) = (side.name(), name(right, word[at]));
            (theirs != ours).then(|| {
                (at, format!("{side} of {cell} {}, but should {should}", describe(theirs, right)))
            })
        };
        let node = |at: usize| {
            let (seen, cell) = (nodes[word[at].index()], name(right, word[at]));
            let moved = format!(
                "the node of {cell} holds the letter of {}, but letters should not move",
                name(right, seen.letter_of)
            );
            let freed = seen
                .is_freed
                .then(|| format!("the node of {cell} has been freed, but is still on the board"));
            freed.or((seen.letter_of != word[at]).then_some(moved)).map(|sentence| (at, sentence))
        };
        // Each is the first that a walk along the word would meet.
        let next = (0..word.len()).find_map(|at| link(at, Side::Next));
        let prev = || (0..word.len()).rev().find_map(|at| link(at, Side::Prev));
        let (at, sentence) = next.or_else(prev).or_else(|| (0..word.len()).find_map(node))?;
        let start = at.saturating_sub(MOST_DRAWN / 2).min(word.len().saturating_sub(MOST_DRAWN));
        Some(Fault { sentence, cells: word[start..].iter().copied().take(MOST_DRAWN).collect() })
    })
}

fn describe(link: Link, board: &Board) -> String {
    match link {
        Link::Null => "is NULL".into(),
        Link::Unset => "is unset: it was never given a value".into(),
        Link::Stray => "points to no node of the board".into(),
        Link::To(cell) => format!("points to {}", name(board, cell)),
        Link::Freed(cell) => format!("points to a freed node, {}", name(board, cell)),
    }
}
