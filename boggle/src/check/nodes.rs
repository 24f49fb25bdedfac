//! Looks at a student's own list, and at the comparisons of their look-up.

use anyhow::Result;
use checker::{Harness, Lens, Look, Seen, Sight, SourceFile, Trace};
use common::counted;

use super::answers::Answers;
use super::cases::TestCase;
use super::comparisons::{Search, side_by_side};
use super::list::{Fault, Field, List};
use super::mistakes::MISTAKES;
use super::mistakes::Model::{self, *};
use super::writes::Loading;

/// With any of these, the list could not be right.
const SPOIL_THE_LIST: [Model; 3] = [NewlineKept, NotCopied, NodesNotFilled];
const WRONG_LIST: &str = "wrong list after ReadDictionary";

pub fn lens(files: &[SourceFile], mut harness: Harness) -> Lens {
    harness.main = format!("#define CHECKER__LENS\n{}{}", harness.main, include_str!("lens.c"));
    Lens::new(files.to_vec(), harness).with_blocks("")
}

pub fn sight(case: &TestCase, seen: &Seen, look: Look<TestCase>) -> Result<Option<Sight>> {
    if case.is_a_game() {
        return Ok(None);
    }
    let query = first_wrongly_answered(case, seen).unwrap_or(&case.queries[0]);
    let alone = TestCase { queries: vec![query.clone()], ..*case };
    if let Some(sight) = shared_array(&alone, look)? {
        return Ok(Some(sight));
    }
    let Some(Seen { observed, trace, .. }) = look(&alone)? else { return Ok(None) };
    let Some(list) = List::read(&observed, case.words) else { return Ok(None) };
    if let Some(fault) = list.first_fault(case.words) {
        return Ok(Some(sight_of_fault(&list, &fault, &trace)));
    }

    let has_compared = observed.contains("\ncompared ");
    let odd_number =
        Loading::of(&trace, &list).and_then(|loading| loading.odd_number(has_compared));
    let text = match (odd_number, Search::of(&observed, &trace, &list, query)) {
        (Some(odd), _) => format!("Your nodes: the words are right. {odd}"),
        (None, Some(search)) => {
            format!("Your nodes: the list is right. {}", search.told(case.words))
        }
        (None, None) => {
            format!("Your nodes: the list is right. {}", side_by_side(&observed, case.words, query))
        }
    };
    let ruled_out = names(|model| SPOIL_THE_LIST.contains(model));
    Ok(Some(Sight { text, ruled_out, ..Sight::default() }))
}

pub fn sight_of_fault(list: &List, fault: &Fault, trace: &Trace) -> Sight {
    let mut text = format!(
        "Your nodes: after ReadDictionary, {}. The list has {}.\n{}",
        fault.sentence,
        counted(list.nodes.len(), "node"),
        list.table()
    );
    if let Some(loading) = Loading::of(trace, list) {
        text += &format!("These lines made that part of it:\n{}", loading.lines_behind(fault));
    }
    let ruled_out = names(|model| !fault.possible.contains(model));
    Sight { text, fault: Some(WRONG_LIST), ruled_out, ..Sight::default() }
}

fn names(is_wanted: impl Fn(&Model) -> bool) -> Vec<&'static str> {
    MISTAKES.iter().filter(|mistake| is_wanted(&mistake.model)).map(|it| it.name).collect()
}

/// If two words are kept at one address. The failing case may have only one word.
fn shared_array(case: &TestCase, look: Look<TestCase>) -> Result<Option<Sight>> {
    let words = &["ant", "bee", "cat"];
    let seen = look(&TestCase { words, ..case.clone() })?;
    let Some(seen) = seen.filter(|seen| seen.observed.lines().any(|line| line == "shared")) else {
        return Ok(None);
    };
    let mut text =
        "Your nodes: after ReadDictionary, words[0] and words[1] hold the same address, \
        so they are not two words.\n"
            .to_string();
    if let Some(list) = List::read(&seen.observed, words)
        && let Some(loading) = Loading::of(&seen.trace, &list)
    {
        let fault =
            Fault { is_a_changed_word: true, ..Fault::at(0, Field::Word(1), String::new()) };
        text += &loading.lines_behind(&fault);
    }
    let ruled_out = names(|&model| model != NotCopied);
    Ok(Some(Sight { text, fault: Some(WRONG_LIST), ruled_out, ..Sight::default() }))
}

fn first_wrongly_answered<'a>(case: &'a TestCase, seen: &Seen) -> Option<&'a String> {
    let mut answered = case.queries.iter().zip(Answers::of_lab(seen).answers);
    answered.find(|(query, answer)| (*answer == "1") != case.has(query)).map(|(query, _)| query)
}
