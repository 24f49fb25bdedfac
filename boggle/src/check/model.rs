//! Whether some mistakes account for what a dictionary did.

use checker::{MemoryError, Seen};

use super::answers::Answers;
use super::cases::{Rule, TestCase};
use super::mistakes::Model::{self, *};
use super::rules::{breach, rule_at_issue};
use crate::lesson::dictionary::NODE_SIZE;

/// On a list of more words than this, one node too many is a spare one, and no sign of short nodes.
const LONG_LIST: usize = 5 * NODE_SIZE;

/// One of the usual ways of making each mistake that can be made in several.
#[derive(Clone, Copy)]
struct Habits {
    /// Whether a prefix passes because the list's word is cut short, or else the query.
    cuts_the_word: bool,
    /// Whether an empty place in a node is less than every word, or else happens to be passed by.
    empty_is_least: bool,
    lost_at: Edges,
}

/// Where a node's first or last word is lost.
#[derive(Clone, Copy)]
enum Edges {
    All,
    BetweenNodes,
    OfTheList,
}

#[rustfmt::skip]
const HABITS: [Habits; 3] = [
    Habits { cuts_the_word: true, empty_is_least: true, lost_at: Edges::All },
    Habits { cuts_the_word: false, empty_is_least: false, lost_at: Edges::BetweenNodes },
    Habits { cuts_the_word: false, empty_is_least: false, lost_at: Edges::OfTheList },
];

/// What a faulty dictionary says of a word.
#[derive(Clone, Copy)]
enum Says {
    Yes,
    No,
    /// That depends on details which we do not model.
    Either,
}

impl Says {
    fn allows(self, answer: &str) -> bool {
        matches!((self, answer), (Self::Yes | Self::Either, "1") | (Self::No | Self::Either, "0"))
    }
}

/// `None` if the models cannot say.
pub fn predicts(models: &[Model], case: &TestCase, seen: &Seen, run: &Answers) -> Option<bool> {
    let has = |model| models.contains(&model);
    let size = case.words.len();
    // A right loader may count on the last newline.
    if !case.ends_its_line && !has(NewlineKept) && !has(NeverFinds) {
        return None;
    }
    if has(NoRoomForTerminator) {
        return Some(overflows_by_one(seen, case.words[0].len()));
    }
    if has(NotCopied) && seen.finding.is_some() {
        return Some(seen.finding.as_ref().is_some_and(|it| it.error == MemoryError::OutOfScope));
    }
    if !seen.finished() || run.answers.is_empty() {
        // The last node is not as the search expects.
        let is_part_filled = has(LastNodeFull) && !size.is_multiple_of(NODE_SIZE);
        return Some(is_part_filled && !seen.was_stopped());
    }
    Some(match rule_at_issue(case, run) {
        Some(rule) if breach(rule, case, run).is_none() => true,
        Some(Rule::FullNodes) => {
            let most = size.div_ceil(NODE_SIZE) + usize::from(size > LONG_LIST);
            has(NodesNotFilled) && run.nodes.is_some_and(|nodes| nodes > most)
        }
        Some(Rule::FewComparisons) => has(LinearSearch) && (run.is_linear || is_linear(case, run)),
        Some(Rule::PlaysTheGame | Rule::Every) | None => {
            HABITS.into_iter().any(|habits| Faulty { models, habits, case }.gives(&run.answers))
        }
    })
}

/// Whether the program was stopped just past the end of a block of this size.
fn overflows_by_one(seen: &Seen, size: usize) -> bool {
    seen.finding.as_ref().is_some_and(|found| {
        found.error == MemoryError::Overflow
            && found.size == Some(size)
            && found.access.is_none_or(|bytes| bytes <= size + 1)
    })
}

/// Whether each word of the list took about as many comparisons as its place in its node, counted
/// from one end. A node's first and last words may be tried sooner.
pub fn is_linear(case: &TestCase, run: &Answers) -> bool {
    let takes_its_place = |(query, &comparisons): (&String, &usize)| {
        let Ok(index) = case.words.binary_search(&query.as_str()) else { return true };
        let place = Place::of(index, case.words.len());
        comparisons >= place.in_node.min(place.node_length - 1 - place.in_node)
    };
    run.nodes.is_some() && case.queries.iter().zip(&run.comparisons).all(takes_its_place)
}

/// Where a word is stored.
struct Place {
    node: usize,
    in_node: usize,
    node_length: usize,
    is_last_of_the_list: bool,
}

impl Place {
    fn of(index: usize, size: usize) -> Self {
        let node = index / NODE_SIZE;
        Self {
            node,
            in_node: index % NODE_SIZE,
            node_length: NODE_SIZE.min(size - node * NODE_SIZE),
            is_last_of_the_list: index + 1 == size,
        }
    }
}

/// A dictionary with some mistakes.
struct Faulty<'a> {
    models: &'a [Model],
    habits: Habits,
    case: &'a TestCase,
}

impl Faulty<'_> {
    fn has(&self, model: Model) -> bool {
        self.models.contains(&model)
    }

    fn gives(&self, answers: &[&str]) -> bool {
        let queries = &self.case.queries;
        answers.len() == queries.len()
            && queries.iter().zip(answers).all(|(query, answer)| self.says(query).allows(answer))
    }

    fn says(&self, query: &str) -> Says {
        match self.case.words.binary_search(&query) {
            Ok(index) => self.says_of_word(index),
            Err(after) if self.has(PrefixesAccepted) && self.matches_in_part(query, after) => {
                Says::Either
            }
            Err(_) => Says::No,
        }
    }

    /// `after` is the index of the first word that comes after the query.
    fn matches_in_part(&self, query: &str, after: usize) -> bool {
        let words = self.case.words;
        if self.habits.cuts_the_word {
            words.get(after).is_some_and(|word| word.starts_with(query))
        } else {
            (1..query.len()).any(|end| words.binary_search(&&query[..end]).is_ok())
        }
    }

    fn says_of_word(&self, index: usize) -> Says {
        let size = self.case.words.len();
        if self.has(NeverFinds) || (self.has(FirstNodeOnly) && index >= NODE_SIZE) {
            return Says::No;
        }
        if self.has(NotCopied) {
            // Every place points to the one array, which holds the last word that was read.
            return if index + 1 == size { Says::Yes } else { Says::No };
        }
        if self.has(NewlineKept) {
            let has_no_newline = !self.case.ends_its_line && index + 1 == size;
            return if has_no_newline { Says::Yes } else { Says::No };
        }

        let place = Place::of(index, size);
        if self.loses_at_an_edge(&place) {
            Says::No
        } else if self.has(LastNodeFull) && place.node_length < NODE_SIZE {
            if self.habits.empty_is_least { Says::No } else { Says::Either }
        } else {
            Says::Yes
        }
    }

    fn loses_at_an_edge(&self, place: &Place) -> bool {
        let first_is_lost = self.has(FirstWordLost) && place.in_node == 0;
        let last_is_lost = self.has(LastWordLost) && place.in_node + 1 == place.node_length;
        match self.habits.lost_at {
            Edges::All => first_is_lost || last_is_lost,
            Edges::BetweenNodes => {
                (first_is_lost && place.node > 0)
                    || (last_is_lost && place.node_length == NODE_SIZE)
            }
            Edges::OfTheList => {
                (first_is_lost && place.node == 0) || (last_is_lost && place.is_last_of_the_list)
            }
        }
    }
}
