//! Looks at a student's own list, and at the comparisons of their look-up.

use anyhow::Result;
use checker::{Agrees, Harness, Lens, Look, Seen, Sight, SourceFile};
use common::counted;

use super::answers::Answers;
use super::cases::TestCase;
use super::comparisons::side_by_side;
use super::list::{Fault, List};
use super::mistakes::Model::{self, *};

/// With any of these, the list could not be right.
const SPOIL_THE_LIST: [Model; 4] = [WordDropped, NewlineKept, NotCopied, NodesNotFilled];
const WRONG_LIST: &str = "wrong list after ReadDictionary";

pub fn lens(files: &[SourceFile], mut harness: Harness) -> Lens {
    harness.main = format!("#define CHECKER__LENS\n{}{}", harness.main, include_str!("lens.c"));
    Lens { sources: files.to_vec(), harness }.with_blocks("")
}

pub fn sight(
    case: &TestCase,
    seen: &Seen,
    look: Look<TestCase>,
) -> Result<Option<(Sight, Agrees<Model>)>> {
    if case.is_a_game() {
        return Ok(None);
    }
    let query = first_wrongly_answered(case, seen).unwrap_or(&case.queries[0]);
    let alone = TestCase { queries: vec![query.clone()], ..*case };
    if shares_one_array(&alone, look)? {
        let text = "Your nodes: after ReadDictionary, words[0] and words[1] hold the same address, \
            so they are not two words.\n";
        let sight = Sight { text: text.into(), fault: Some(WRONG_LIST), ..Sight::default() };
        return Ok(Some((sight, Box::new(|models| models.contains(&NotCopied)))));
    }
    let Some(Seen { observed, .. }) = look(&alone)? else { return Ok(None) };
    let Some(list) = List::read(&observed, case.words) else { return Ok(None) };

    let Some(fault) = list.first_fault(case.words) else {
        let comparisons = side_by_side(&observed, case.words, query);
        let text = format!("Your nodes: the list is right. {comparisons}");
        let agrees = |models: &[Model]| !models.iter().any(|model| SPOIL_THE_LIST.contains(model));
        return Ok(Some((Sight { text, ..Sight::default() }, Box::new(agrees))));
    };
    let sight = sight_of_fault(&list, &fault);
    let agrees = move |models: &[Model]| models.iter().any(|model| fault.possible.contains(model));
    Ok(Some((sight, Box::new(agrees))))
}

pub fn sight_of_fault(list: &List, fault: &Fault) -> Sight {
    let text = format!(
        "Your nodes: after ReadDictionary, {}. The list has {}.\n{}",
        fault.sentence,
        counted(list.nodes.len(), "node"),
        list.table()
    );
    Sight { text, fault: Some(WRONG_LIST), ..Sight::default() }
}

/// Whether two words are kept at one address. The failing case may have only one word.
fn shares_one_array(case: &TestCase, look: Look<TestCase>) -> Result<bool> {
    let seen = look(&TestCase { words: &["ant", "bee", "cat"], ..case.clone() })?;
    Ok(seen.is_some_and(|seen| seen.observed.lines().any(|line| line == "shared")))
}

fn first_wrongly_answered<'a>(case: &'a TestCase, seen: &Seen) -> Option<&'a String> {
    let mut answered = case.queries.iter().zip(Answers::of_lab(seen).answers);
    answered.find(|(query, answer)| (*answer == "1") != case.has(query)).map(|(query, _)| query)
}
