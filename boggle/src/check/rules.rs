//! The lab's two rules: full nodes, and few comparisons.

use common::check::{Case, Mismatch};
use common::counted;

use super::cases::{Rule, TestCase};
use super::lab::Answers;
use crate::lesson::dictionary::NODE_SIZE;

/// A look-up that never finds anything earns nothing by being quick.
pub fn is_about_a_rule(case: &TestCase, run: &Answers) -> bool {
    let finds_nothing = || !run.answers.contains(&"1") && case.answer().matches('1').count() > 10;
    case.rule.is_some_and(|rule| rule == Rule::FullNodes || !finds_nothing())
}

/// How the run breaks the case's rule, if it does.
pub fn broken_rule(case: &TestCase, run: &Answers) -> Option<Mismatch> {
    let (size, nodes) = (case.words.len(), case.words.len().div_ceil(NODE_SIZE));
    let (question, expected, actual) = match case.rule? {
        // A loader may start the next node as soon as one is full.
        Rule::FullNodes if run.nodes == Some(size / NODE_SIZE + 1) => return None,
        Rule::FullNodes if run.nodes == Some(nodes) => return None,
        Rule::FullNodes => {
            (format!("the nodes that {} make", counted(size, "word")), nodes.to_string(), run.nodes)
        }
        Rule::FewComparisons if run.is_linear => {
            let actual = Some("word by word".into());
            return Some(Mismatch::new("the search within a node", "by halving", actual));
        }
        Rule::FewComparisons if run.nodes.is_none() => {
            ("the last word".into(), "an answer".into(), None)
        }
        Rule::FewComparisons => {
            // Students compare up to three times at each node and at each halving.
            let most = 3 * (run.nodes?.max(nodes) + 12);
            let (query, count) =
                case.queries.iter().zip(&run.comparisons).find(|it| *it.1 > most)?;
            let question = format!("the comparisons for \"{query}\" ({})", case.whereabouts(query));
            (question, format!("at most {most}"), Some(*count))
        }
    };
    Some(Mismatch::new(question, expected, actual.map(|number| number.to_string())))
}
