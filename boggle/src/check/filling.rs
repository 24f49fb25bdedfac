//! Compares a lab's own list with the words that it was given. Counting its nodes is not enough: 999
//! words to a node make just as many.

use anyhow::Result;
use checker::{Audit, Hint, Run};
use common::Random;

use super::cases::{LONGEST_WORD, PART_FILLED, TestCase};
use super::inspection::first_fault;
use super::list::List;
use super::skill::NODES_FILLED;
use crate::lesson::dictionary::NODE_SIZE;

const WRONG_SIZE: Hint = Hint::new(
    "nodes not filled",
    "a node does not get exactly 1,000 words before the next is started. Look at the size \
        of the array, and at when the loader makes a node.",
);
const LAST_TWICE: Hint = Hint::new(
    "last word stored twice",
    "the file's last word is in the list twice. feof is true only after a read has failed, so \
        look at what the read itself returns.",
);
const OTHER_WORDS: Hint = Hint::new(
    "wrong list",
    "the list does not end up with the file's words. Look at how ReadDictionary stores them.",
);

/// `None` if the list is right, or cannot be seen. Its nodes may come in any order.
pub fn wrong_list(own: Option<&TestCase>, run: Run<TestCase>) -> Result<Option<Audit<TestCase>>> {
    let mut case =
        own.cloned().unwrap_or_else(|| TestCase::new(PART_FILLED, 0, &mut Random::new(4)));
    if case.is_a_game() || case.words.iter().any(|word| word.len() > LONGEST_WORD) {
        return Ok(None);
    }
    case.queries.truncate(1);
    let result = run(&case)?;
    let Some(list) = List::read(&result.harness_log, case.words) else { return Ok(None) };

    let mut stored: Vec<String> = list.nodes.iter().flatten().map(|it| it.to_lowercase()).collect();
    stored.sort();
    let last_twice = [case.words, &case.words[case.words.len() - 1..]].concat();
    let odd_nodes = list.nodes.iter().filter(|node| ![0, NODE_SIZE].contains(&node.len()));
    let hint = if stored == last_twice {
        LAST_TWICE
    } else if stored != case.words {
        OTHER_WORDS
    } else if odd_nodes.count() > 1 {
        WRONG_SIZE
    } else {
        return Ok(None);
    };
    let Some(inspection) = first_fault(&list, &case) else { return Ok(None) };
    Ok(Some(Audit::Fails {
        case,
        skills: vec![NODES_FILLED],
        inspection: Box::new(inspection),
        hint: Some(hint),
        is_undefined: false,
    }))
}
