//! Each hint that rests on the answers, on a function that stands in for a program with that bug.

use checker::RunResult;
use common::Random;

use super::cases::TestCase;
use super::hints::hint;

fn finds(bug: &str, case: &TestCase, query: &str) -> bool {
    let Ok(index) = case.words.binary_search(&query) else {
        let is_a_prefix = || case.words.iter().any(|word| word.starts_with(query));
        return bug == "accepts anything" || (bug == "prefixes accepted" && is_a_prefix());
    };
    let is_last = index + 1 == case.words.len();
    match bug {
        "look-up finds nothing" => false,
        "first node only" => index < 1000,
        "node's first word lost" => index % 1000 != 0,
        "node's last word lost" => index % 1000 != 999,
        "newline kept on each word" => is_last && !case.ends_its_line,
        "keeps no copies" => is_last,
        "loses some words" => index % 7 != 0,
        _ => true,
    }
}

fn hint_for(bug: &str) -> Option<&'static str> {
    let ask =
        |case: &TestCase| Ok(case.queries.iter().map(|query| finds(bug, case, query)).collect());
    let case = TestCase::new(1, 0, &mut Random::new(1));
    hint(&case, &RunResult::printing(b""), &ask).unwrap().map(|hint| hint.name)
}

#[test]
fn each_bug_gets_its_hint_and_another_gets_none() {
    for bug in [
        "look-up finds nothing",
        "first node only",
        "node's first word lost",
        "node's last word lost",
        "newline kept on each word",
        "prefixes accepted",
    ] {
        assert_eq!(hint_for(bug), Some(bug));
    }
    for bug in ["accepts anything", "keeps no copies", "loses some words", "none"] {
        assert_eq!(hint_for(bug), None, "{bug}");
    }
}
