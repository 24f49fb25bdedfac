use std::collections::BTreeSet;

use properties::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

use super::dictionary::{Dictionary, NODE_SIZE};
use super::one_word_list::OneWordList;
use super::search::Step;

/// Only even numbers are words, so there is a miss on each side of every word.
fn numbered(count: usize, node_size: usize) -> Dictionary {
    let words: Vec<_> = (1..=count).map(|n| format!("{:07}", 2 * n)).collect();
    Dictionary::new(words.iter().map(String::as_str).collect(), node_size)
}

#[test]
fn check_notices_a_broken_list() {
    let with_first_node = |words: &[&str]| {
        let mut dictionary = Dictionary::new(vec!["a", "b", "c"], 2);
        dictionary.head.as_mut().unwrap().words = words.iter().map(|&word| word.into()).collect();
        dictionary.check()
    };
    assert!(with_first_node(&["a", "b"]));
    assert!(!with_first_node(&["a", "d"]) && !with_first_node(&["a"]));
}

#[test]
fn a_long_one_word_list_is_walked_and_dropped_without_recursion() {
    let words: Vec<String> = (0..300_000).map(|n| format!("{n:06}")).collect();
    let mut visits = 0;
    assert!(OneWordList::of(words.iter().map(String::as_str)).contains("200000", || visits += 1));
    assert_eq!(visits, 200_001);
}

#[test]
fn a_node_is_made_only_when_needed() {
    for (count, nodes, last) in [
        (0, 0, None),
        (1, 1, Some(1)),
        (999, 1, Some(999)),
        (1000, 1, Some(1000)),
        (1001, 2, Some(1)),
        (2000, 2, Some(1000)),
        (25_143, 26, Some(143)),
    ] {
        let dictionary = numbered(count, NODE_SIZE);
        assert!(dictionary.check());
        assert_eq!(dictionary.arrays().len(), nodes);
        assert_eq!(dictionary.arrays().last().map(|words| words.len()), last);

        // Every word and every gap, so those at and between the nodes' edges too.
        for n in 1..=2 * count + 1 {
            assert_eq!(dictionary.contains(&format!("{n:07}")), n % 2 == 0, "{n} of {count}");
        }
    }
}

#[test]
fn a_look_up_costs_the_scan_and_at_most_ten_probes() {
    let dictionary = numbered(25_143, NODE_SIZE);
    for (index, word) in dictionary.words().enumerate() {
        let mut nodes = 0;
        let mut probes = 0;
        dictionary.find(word, |step| match step {
            Step::Node { .. } => nodes += 1,
            Step::Probe { .. } => probes += 1,
        });
        assert_eq!(nodes, index / 1000 + 1);
        assert!(probes <= 10);
    }
}

#[test]
fn a_long_list_drops_without_overflowing_the_stack() {
    assert_eq!(numbered(300_000, 1).arrays().len(), 300_000);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_one_word_list_behaves_like_a_sorted_set(words in vec("[a-c]{0,3}", 0..40)) {
        let mut list = OneWordList::default();
        let mut model = BTreeSet::new();
        for word in &words {
            prop_assert_eq!(list.contains(word, || {}), !model.insert(word.as_str()));
            list.insert(word);
            prop_assert!(list.words().eq(model.iter().copied()));
        }
    }

    #[test]
    fn behaves_like_a_sorted_set(
        words in vec("[a-c]{0,4}", 0..60),
        targets in vec("[a-d]{0,4}", 0..30),
        node_size in 1..8usize,
    ) {
        let dictionary = Dictionary::new(words.iter().map(String::as_str).collect(), node_size);
        let model: BTreeSet<_> = words.into_iter().collect();
        prop_assert!(dictionary.check() && dictionary.words().eq(&model));

        for target in targets.into_iter().collect::<BTreeSet<_>>() {
            prop_assert_eq!(dictionary.contains(&target), model.contains(&target));
        }
    }
}
