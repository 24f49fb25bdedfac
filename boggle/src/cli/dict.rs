//! `boggle dict`

use std::io::Write;

use anyhow::Result;
use common::{Outcome, Output};

use super::shared::{List, NodeSize, in_nodes_of};

pub fn run(args: &NodeSize, list: &List) -> Result<Outcome> {
    let dictionary = in_nodes_of(args.node_size, &list.words()?)?;
    let words = dictionary.words().count();
    let nodes = dictionary.arrays().len();
    // Scripts read these counts, so their digits are not grouped.
    let ending = |count: usize| if count == 1 { "" } else { "s" };
    writeln!(Output, "{words} word{} in {nodes} node{}", ending(words), ending(nodes))?;
    for (number, words) in (1..).zip(dictionary.arrays()) {
        writeln!(Output, "{number} {} {} {}", words.len(), words[0], words[words.len() - 1])?;
    }
    Ok(Outcome::Success)
}
