//! The lab's two rules: full nodes, and few comparisons.

use checker::{Case, Mismatch};
use common::counted;

use super::answers::Answers;
use super::cases::{Rule, TestCase};
use crate::lesson::dictionary::NODE_SIZE;

/// Students compare up to this many times at each node, and at each halving.
const COMPARISONS_A_STEP: usize = 3;
/// A binary search of a node needs 10, and we allow two more.
const MOST_HALVINGS: usize = 12;
/// To miss more words than this, and find none, is to have no look-up at all.
const MOST_MISSED: usize = 10;

/// The rule by which a run is judged, if it is not judged by its answers. A look-up that never finds
/// anything earns nothing by being quick.
pub fn rule_at_issue(case: &TestCase, run: &Answers) -> Option<Rule> {
    if case.rule == Some(Rule::Every) {
        // Only our own `main` counts the nodes.
        let is_at_issue = |&rule: &Rule| run.nodes.is_some() && breach(rule, case, run).is_some();
        let broken = [Rule::FullNodes, Rule::FewComparisons].into_iter().find(is_at_issue);
        return broken.filter(|_| case.first_wrong(&run.answers).is_none());
    }
    let finds_nothing =
        || !run.answers.contains(&"1") && case.answer().matches('1').count() > MOST_MISSED;
    case.rule.filter(|&rule| rule == Rule::FullNodes || !finds_nothing())
}

/// How the run breaks the rule, if it does.
pub fn breach(rule: Rule, case: &TestCase, run: &Answers) -> Option<Mismatch> {
    match rule {
        Rule::FullNodes => wrong_node_count(case, run),
        Rule::FewComparisons => too_many_comparisons(case, run),
        Rule::PlaysTheGame | Rule::Every => None, // Neither is ever the rule at issue here.
    }
}

fn wrong_node_count(case: &TestCase, run: &Answers) -> Option<Mismatch> {
    let size = case.words.len();
    let needed = size.div_ceil(NODE_SIZE);
    // A loader may start the next node as soon as one is full.
    if run.nodes == Some(needed) || run.nodes == Some(size / NODE_SIZE + 1) {
        return None;
    }
    let question = format!("the nodes that {} make", counted(size, "word"));
    Some(Mismatch::new(question, needed, run.nodes.map(|nodes| nodes.to_string())))
}

fn too_many_comparisons(case: &TestCase, run: &Answers) -> Option<Mismatch> {
    if run.is_linear {
        return Some(Mismatch::new(
            "the search within a node",
            "by halving",
            Some("word by word".into()),
        ));
    }
    // The nodes are counted last, so without them the program did not finish.
    let Some(nodes) = run.nodes else {
        return Some(Mismatch::new("the last word", "an answer", None));
    };
    let nodes = nodes.max(case.words.len().div_ceil(NODE_SIZE));
    let most = COMPARISONS_A_STEP * (nodes + MOST_HALVINGS);
    let (query, count) =
        case.queries.iter().zip(&run.comparisons).find(|&(_, &count)| count > most)?;
    let question = format!("the comparisons for \"{query}\" ({})", case.whereabouts(query));
    Some(Mismatch::new(question, format!("at most {most}"), Some(count.to_string())))
}

/// Whether each word of the list took about as many comparisons as its place in its node, counted from one
/// end. A node's first and last words may be tried sooner.
pub fn is_linear(case: &TestCase, run: &Answers) -> bool {
    let takes_its_place = |(query, &comparisons): (&String, &usize)| {
        let Ok(index) = case.words.binary_search(&query.as_str()) else { return true };
        let before = index % NODE_SIZE;
        let after = (NODE_SIZE - 1 - before).min(case.words.len() - 1 - index);
        comparisons >= before.min(after)
    };
    run.nodes.is_some() && case.queries.iter().zip(&run.comparisons).all(takes_its_place)
}
