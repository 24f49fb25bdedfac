//! Looks at a student's own list, and at the comparisons of their look-up.

use anyhow::Result;
use common::check::{Agrees, Harness, Lens, Look, Seen, Sight, SourceFile};
use common::counted;

use super::answers::Answers;
use super::cases::TestCase;
use super::comparisons::side_by_side;
use super::list::{Fault, List};
use super::mistakes::Model::{self, *};

/// With any of these, the list could not be right.
const SPOIL_THE_LIST: [Model; 3] = [WordDropped, NewlineKept, NodesNotFilled];

pub fn lens(files: &[SourceFile], mut harness: Harness) -> Lens {
    harness.main = format!("#define CHECKER__LENS\n{}{}", harness.main, include_str!("lens.c"));
    Lens { sources: files.to_vec(), harness }.with_blocks("")
}

pub fn sight(
    case: &TestCase,
    seen: &Seen,
    look: Look<TestCase>,
) -> Result<Option<(Sight, Agrees<Model>)>> {
    let query = first_wrongly_answered(case, seen).unwrap_or(&case.queries[0]);
    let alone = TestCase { queries: vec![query.clone()], ..*case };
    let Some(Seen { observed, .. }) = look(&alone)? else { return Ok(None) };
    let Some(list) = List::read(&observed, case.words.len()) else { return Ok(None) };

    let Some(Fault { sentence, possible }) = list.first_fault(case.words) else {
        let comparisons = side_by_side(&observed, case.words, query);
        let text = format!("Your nodes: the list is right. {comparisons}");
        let agrees = |models: &[Model]| !models.iter().any(|model| SPOIL_THE_LIST.contains(model));
        return Ok(Some((Sight { text, ..Sight::default() }, Box::new(agrees))));
    };
    let nodes = counted(list.nodes.len(), "node");
    let text = format!(
        "Your nodes: after ReadDictionary, {sentence}. The list has {nodes}.\n{}",
        list.table()
    );
    let sight = Sight { text, fault: Some("wrong list after ReadDictionary"), ..Sight::default() };
    let agrees = |models: &[Model]| models.iter().any(|model| possible.contains(model));
    Ok(Some((sight, Box::new(agrees))))
}

fn first_wrongly_answered<'a>(case: &'a TestCase, seen: &Seen) -> Option<&'a String> {
    let mut answered = case.queries.iter().zip(Answers::of_lab(seen).answers);
    answered.find(|(query, answer)| (*answer == "1") != case.has(query)).map(|(query, _)| query)
}
