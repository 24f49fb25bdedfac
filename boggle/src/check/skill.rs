//! The skills of a dictionary.

use checker::Skill;

use super::cases::{Rule, TestCase};
use crate::lesson::dictionary::NODE_SIZE;

/// A list of this many words tests size.
const NEARLY_LARGEST: usize = 20_000;

pub const ONE_NODE: Skill = Skill("one node");
const SEVERAL_NODES: Skill = Skill("several nodes");
const LARGEST_LIST: Skill = Skill("the largest list");
pub const NODES_FILLED: Skill = Skill("nodes filled");
const FEW_COMPARISONS: Skill = Skill("few comparisons");

pub const ALL: &[Skill] = &[ONE_NODE, SEVERAL_NODES, LARGEST_LIST, NODES_FILLED, FEW_COMPARISONS];

/// The hardest one that a case needs.
pub fn needed_by(case: &TestCase) -> Skill {
    match case.rule {
        Some(Rule::FullNodes) => NODES_FILLED,
        Some(Rule::FewComparisons) => FEW_COMPARISONS,
        Some(Rule::PlaysTheGame) => LARGEST_LIST,
        _ if case.words.len() <= NODE_SIZE => ONE_NODE,
        _ if case.words.len() < NEARLY_LARGEST => SEVERAL_NODES,
        _ => LARGEST_LIST,
    }
}
