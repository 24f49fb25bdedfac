//! Which mistakes of the catalogue could have left a student's nodes as we saw them.

use super::snapshots::Snapshot;
use crate::check::mistakes::MISTAKES;
use crate::check::mistakes::Model::{self, *};
use crate::show::nodes::Link;

/// These show in the output or to a sanitizer, and spoil no link.
const WITH_RIGHT_LINKS: [Model; 8] = [
    PrintsFromCell,
    StoresHead,
    MixesRowsAndColumns,
    IndexMinusOne,
    NewlineAsLetter,
    RowBufferShort,
    WordBufferShort,
    ExtraText,
];

pub fn ruled_out_by_right_links() -> Vec<&'static str> {
    all_but(&WITH_RIGHT_LINKS)
}

/// `snapshots` ends with the first in which something is wrong.
pub fn ruled_out_by_wrong_links(snapshots: &[Snapshot]) -> Vec<&'static str> {
    let mut links = snapshots.iter().flatten().flat_map(|node| [node.prev, node.next]);
    all_but(match snapshots {
        _ if links.any(|link| link == Link::Unset) => &[LinksNeverCleared],
        [.., before, after] if before == after => &[ReversalIdle, JoinIdle, MixesRowsAndColumns],
        [_, _, ..] => &[StoresHead, MixesRowsAndColumns],
        _ => &[WrongDirections, MixesRowsAndColumns, IndexMinusOne, NewlineAsLetter],
    })
}

fn all_but(possible: &[Model]) -> Vec<&'static str> {
    let others = MISTAKES.iter().filter(|mistake| !possible.contains(&mistake.model));
    others.map(|mistake| mistake.name).collect()
}
