//! Looks at a student's own list.

use anyhow::Result;
use checker::{Focus, Harness, Inspection, Instrumentation, NamedCall, Run, RunResult, SourceFile};
use common::counted;

use super::answers::Answers;
use super::cases::TestCase;
use super::lab::{FIND, LOAD};
use super::list::List;

const WRONG_LIST: &str = "wrong list after ReadDictionary";
const LOADING: Focus = Focus::Call(NamedCall::first(LOAD));
const SHARED: &str = "Your nodes: after ReadDictionary, words[0] and words[1] hold the same address, so they \
    are not two words.\n";

pub fn instrumentation(files: &[SourceFile], mut harness: Harness) -> Instrumentation {
    harness.ending =
        format!("#define CHECKER__PRINTS_THE_LIST\n{}{}", harness.ending, include_str!("list.c"));
    Instrumentation { sources: files.to_vec(), harness }.with_blocks("")
}

pub fn inspect(case: &TestCase, result: &RunResult, run: Run<TestCase>) -> Result<Inspection> {
    let alone = TestCase { queries: case.queries[..1].to_vec(), ..*case };
    // The failing case may have only one word.
    let three_words = run(&TestCase { words: &["ant", "bee", "cat"], ..alone.clone() })?;
    if three_words.harness_log.lines().any(|line| line == "shared") {
        return Ok(of_a_wrong_list(SHARED.into()));
    }
    let loaded = run(&alone)?;
    let list = List::read(&loaded.harness_log, case.words);
    if let Some(found) = list.as_ref().and_then(|list| first_fault(list, case)) {
        return Ok(found);
    }
    // After a memory error, right words prove little: the loader may have written past one.
    let is_right = list.is_some() && result.sanitizer_report.is_none();
    let text = if is_right {
        "Your nodes: after ReadDictionary, the words in the list are right.\n"
    } else {
        ""
    };
    let mut answered = case.queries.iter().zip(Answers::of_lab(result).answers);
    let wrong_answer = answered.position(|(query, answer)| answer != case.answer_to(query));
    // A node with nothing in its first place has the right words, and may still trip the look-up.
    let has_a_gap = loaded.harness_log.lines().any(|line| line == "gap");
    let is_in_doubt = list.is_none() || (has_a_gap && !is_right);
    let look_up = NamedCall { function: FIND, earlier_calls: wrong_answer.unwrap_or(0) };
    Ok(Inspection {
        text: text.into(),
        focus: vec![Focus::Call(look_up)],
        doubtful_step: is_in_doubt.then_some(LOADING),
        ..Inspection::default()
    })
}

/// The first thing that is wrong with the list, if anything is.
pub fn first_fault(list: &List, case: &TestCase) -> Option<Inspection> {
    let fault = list.first_fault(case.words)?;
    let nodes = counted(list.nodes.len(), "node");
    Some(of_a_wrong_list(format!(
        "Your nodes: after ReadDictionary, {fault}. The list has {nodes}.\n{}",
        list.table()
    )))
}

fn of_a_wrong_list(text: String) -> Inspection {
    Inspection { text, fault: Some(WRONG_LIST), focus: vec![LOADING], ..Inspection::default() }
}
