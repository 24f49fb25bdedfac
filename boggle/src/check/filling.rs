//! Compares a lab's own list with the words that it was given. Counting its nodes is not enough: 999
//! words to a node make just as many.

use anyhow::Result;
use checker::{Audit, Look, Mistake};
use common::Random;

use super::cases::{LONGEST_WORD, TestCase};
use super::list::List;
use super::nodes::sight_of_fault;
use super::skill::NODES_FILLED;
use crate::lesson::dictionary::NODE_SIZE;

/// Two full nodes, and a part of a third.
const SIZE: usize = 2143;

const WRONG_SIZE: Mistake = Mistake::new(
    "nodes not filled",
    "a node does not get exactly 1,000 words before the next is started. Look at the size \
        of the array, and at when the loader makes a node.",
);
const LAST_TWICE: Mistake = Mistake::new(
    "last word stored twice",
    "the loader stores a word once more after the file has ended. feof is true only after \
        a read has failed, so look at what the read itself returns.",
);
const OTHER_WORDS: Mistake = Mistake::new(
    "wrong list",
    "the list does not end up with the file's words. Look at how ReadDictionary stores them.",
);

/// `None` if the list is right, or cannot be seen. Its nodes may come in any order.
pub fn wrong_list(own: Option<&TestCase>, look: Look<TestCase>) -> Result<Option<Audit<TestCase>>> {
    let mut case = own.cloned().unwrap_or_else(|| TestCase::new(SIZE, 0, &mut Random::new(4)));
    if case.is_a_game() || case.words.iter().any(|word| word.len() > LONGEST_WORD) {
        return Ok(None);
    }
    case.queries.truncate(1);
    let Some(seen) = look(&case)? else { return Ok(None) };
    let Some(list) = List::read(&seen.observed, case.words) else { return Ok(None) };

    let mut stored: Vec<String> =
        list.nodes.iter().flat_map(|node| &node.words).map(|it| it.to_lowercase()).collect();
    stored.sort();
    let last_twice = [case.words, &case.words[case.words.len() - 1..]].concat();
    let odd_nodes = list.nodes.iter().filter(|node| ![0, NODE_SIZE].contains(&node.words.len()));
    let mistake = if stored == last_twice {
        LAST_TWICE
    } else if stored != case.words {
        OTHER_WORDS
    } else if odd_nodes.count() > 1 {
        WRONG_SIZE
    } else {
        return Ok(None);
    };
    let Some(fault) = list.first_fault(case.words) else { return Ok(None) };
    let sight = sight_of_fault(&list, &fault, &seen.trace);
    Ok(Some(Audit::Fails { case, skills: vec![NODES_FILLED], sight, mistake, is_undefined: false }))
}
