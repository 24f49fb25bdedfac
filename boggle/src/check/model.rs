//! Whether some mistakes account for what a dictionary did.

use common::check::{MemoryError, Seen};

use super::cases::{Rule, TestCase};
use super::lab::Answers;
use super::mistakes::Model::{self, *};
use super::rules::{broken_rule, is_about_a_rule};
use crate::lesson::dictionary::NODE_SIZE;

/// One of the usual ways of making each mistake that can be made in several.
#[derive(Clone, Copy)]
struct Habits {
    /// Whether a prefix passes because the list's word is cut short, or else the query.
    cuts_the_word: bool,
    empty_is_least: bool,
    lost_in: Edges,
    search: Slip,
}

/// Where a node's first or last word is lost.
#[derive(Clone, Copy, PartialEq)]
enum Edges {
    All,
    BetweenNodes,
    OfTheList,
}

impl Edges {
    fn covers(self, is_between_nodes: bool, ends_the_list: bool) -> bool {
        self == Self::All || if self == Self::OfTheList { ends_the_list } else { is_between_nodes }
    }
}

/// How a binary search ends too soon.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    StopsAtOne,
    LowersHighTooFar,
    StopsAtTwo,
}

#[rustfmt::skip]
const HABITS: [Habits; 3] = [
    Habits { cuts_the_word: true, empty_is_least: true, lost_in: Edges::All, search: Slip::StopsAtOne },
    Habits { cuts_the_word: false, empty_is_least: false, lost_in: Edges::BetweenNodes, search: Slip::LowersHighTooFar },
    Habits { cuts_the_word: false, empty_is_least: false, lost_in: Edges::OfTheList, search: Slip::StopsAtTwo },
];

pub fn predicts(models: &[Model], case: &TestCase, seen: &Seen, run: &Answers) -> Option<bool> {
    let (has, size) = (|model| models.contains(&model), case.words.len());
    // A right loader may count on the last newline.
    if !case.ends_its_line && !has(NewlineKept) && !has(NeverFinds) {
        return None;
    }
    if has(NoRoomForTerminator) {
        let first = case.words[0].len();
        let overflow = seen.finding.as_ref().filter(|found| found.error == MemoryError::Overflow);
        return Some(
            overflow
                .is_some_and(|found| found.size == Some(first) && found.access <= Some(first + 1)),
        );
    }
    if !seen.finished() || run.answers.is_empty() {
        // The last node is not as the search expects: part-filled, or left empty by a dropped word.
        let trips = has(LastNodeFull) && !size.is_multiple_of(NODE_SIZE)
            || has(WordDropped) && size.is_multiple_of(NODE_SIZE + 1);
        return Some(trips && !seen.was_stopped());
    }
    Some(match case.rule.filter(|_| is_about_a_rule(case, run)) {
        Some(_) if broken_rule(case, run).is_none() => true,
        Some(Rule::FullNodes) => {
            // One node too many on a long list is a spare one, and no sign of short nodes.
            let spare = usize::from(size > 5 * NODE_SIZE);
            has(NodesNotFilled) && run.nodes > Some(size.div_ceil(NODE_SIZE) + spare)
        }
        Some(Rule::FewComparisons) => has(LinearSearch) && (run.is_linear || is_linear(case, run)),
        None => {
            let fits = |habits| {
                case.queries.iter().zip(&run.answers).all(|(query, &answer)| {
                    match finds(models, case, query, habits) {
                        Some(found) => answer == if found { "1" } else { "0" },
                        None => answer == "0" || answer == "1",
                    }
                })
            };
            run.answers.len() == case.queries.len() && HABITS.into_iter().any(fits)
        }
    })
}

/// Whether each word of the list took about as many comparisons as its place in its node, counted
/// from one end. A node's first and last words may be tried sooner.
pub fn is_linear(case: &TestCase, run: &Answers) -> bool {
    let takes_its_place = |(query, &comparisons): (&String, &usize)| {
        let Ok(index) = case.words.binary_search(&&**query) else { return true };
        let place = index % NODE_SIZE;
        comparisons >= place.min(NODE_SIZE.min(case.words.len() - (index - place)) - 1 - place)
    };
    run.nodes.is_some() && case.queries.iter().zip(&run.comparisons).all(takes_its_place)
}

/// Whether a program with these mistakes finds the word, or `None` if that depends on its details.
fn finds(models: &[Model], case: &TestCase, query: &str, habits: Habits) -> Option<bool> {
    let (has, words) = (|model| models.contains(&model), case.words);
    let mut index = match words.binary_search(&query) {
        Ok(index) => index,
        Err(_) if !has(PrefixesAccepted) => return Some(false),
        Err(after) => {
            let is_prefix = words.get(after).is_some_and(|word| word.starts_with(query));
            let has_prefix =
                (1..query.len()).any(|end| words.binary_search(&&query[..end]).is_ok());
            return (!if habits.cuts_the_word { is_prefix } else { has_prefix }).then_some(false);
        }
    };
    if has(NeverFinds) || has(FirstNodeOnly) && index >= NODE_SIZE {
        return Some(false);
    } else if has(NewlineKept) {
        return Some(!case.ends_its_line && index + 1 == words.len());
    }
    let mut size = words.len();
    if has(WordDropped) {
        if index % (NODE_SIZE + 1) == NODE_SIZE {
            return Some(false);
        }
        (index, size) = (index - index / (NODE_SIZE + 1), size - size / (NODE_SIZE + 1));
    }
    let (node, place) = (index / NODE_SIZE, index % NODE_SIZE);
    let length = NODE_SIZE.min(size - node * NODE_SIZE);
    let is_lost = has(FirstWordLost) && place == 0 && habits.lost_in.covers(node > 0, node == 0)
        || has(LastWordLost)
            && place + 1 == length
            && habits.lost_in.covers(length == NODE_SIZE, index + 1 == size);
    if is_lost {
        Some(false)
    } else if has(LastNodeFull) && length < NODE_SIZE {
        // An empty place is either less than every word, or happens to be passed by.
        habits.empty_is_least.then_some(false)
    } else if has(SearchStopsEarly) && !is_reached(place, length, habits.search) {
        // The scan may have met a node's first or last word already.
        (0 < place && place + 1 < length).then_some(false)
    } else {
        Some(true)
    }
}

/// Whether a binary search that stops one step early ever looks at `place`.
fn is_reached(place: usize, length: usize, search: Slip) -> bool {
    let (mut low, mut high) = (0, if search == Slip::StopsAtOne { length - 1 } else { length });
    while low + usize::from(search == Slip::StopsAtTwo) < high {
        let mid = (low + high) / 2;
        if mid == place {
            return true;
        } else if mid < place {
            low = mid + 1;
        } else {
            high = mid - usize::from(search != Slip::StopsAtTwo);
        }
    }
    false
}
