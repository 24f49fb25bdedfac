//! Which mistakes would have left a student's nodes as we saw them.

use super::snapshots::Snapshot;
use crate::check::mistakes::Model::{self, *};
use crate::check::simulation::{HABITS, JOIN_STYLES, Simulation};
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;
use crate::show::nodes::{Link, Side};

/// These are seen for themselves, by a sanitizer or in the output, whatever the links are.
const SEEN_ELSEWHERE: [Model; 6] = [
    IndexMinusOne,
    NewlineAsLetter,
    RowBufferShort,
    WordBufferShort,
    ExtraText,
    MixesRowsAndColumns,
];

/// The nodes after `done` of a case's queries.
pub struct Observation {
    pub case: Puzzle,
    pub done: usize,
    pub nodes: Snapshot,
    pub is_wrong: bool,
}

impl Observation {
    /// Whether a program with these mistakes could have these nodes.
    pub fn agrees_with(&self, models: &[Model]) -> bool {
        let has = |model| models.contains(&model);
        if SEEN_ELSEWHERE.into_iter().any(has) {
            return true;
        }
        let has_unset = self.nodes.iter().any(|node| [node.prev, node.next].contains(&Link::Unset));
        if has_unset || has(LinksNeverCleared) {
            return has_unset && has(LinksNeverCleared);
        }
        if self.is_wrong && self.done == 0 {
            let has_no_prev = self.nodes.iter().all(|node| node.prev == Link::Null);
            return has(WrongDirections) || (has(PrintsFromCell) && has_no_prev);
        }
        if has(WrongDirections) {
            return false; // That would have shown as soon as the board was read.
        }
        // A reversal can go wrong in many ways that leave two nodes pointing at each other.
        let has_just_reversed = matches!(self.case.queries[..self.done], [.., Query::Reverse(_)]);
        let is_ring =
            models == [ReverseLeavesRing] && has_just_reversed && self.has_a_ring_of_two();
        is_ring || self.is_simulated_by(models)
    }

    /// Where each node's link on this side leads, by index.
    fn links(&self, side: Side) -> Vec<Option<usize>> {
        let target = |&node| match side.of(node) {
            Link::To(cell) => Some(cell.index()),
            _ => None,
        };
        self.nodes.iter().map(target).collect()
    }

    fn has_a_ring_of_two(&self) -> bool {
        [Side::Prev, Side::Next].into_iter().any(|side| {
            let links = self.links(side);
            (0..links.len()).any(|node| links[node].and_then(|other| links[other]) == Some(node))
        })
    }

    fn is_simulated_by(&self, models: &[Model]) -> bool {
        for habits in HABITS {
            for style in JOIN_STYLES {
                let mut simulation = Simulation::new(&self.case, models, habits);
                if simulation.run(&self.case.queries[..self.done], style).is_ok()
                    && simulation.next == self.links(Side::Next)
                    && simulation.prev == self.links(Side::Prev)
                {
                    return true;
                }
            }
        }
        false
    }
}
