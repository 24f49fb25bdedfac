use std::collections::BTreeSet;

use common::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

use super::dictionary::{Dictionary, NODE_SIZE};
use super::search::Step;
use super::words::Words;

/// Only even numbers are words, so there is a miss on each side of every word.
fn numbered(count: usize, node_size: usize) -> Dictionary {
    Dictionary::new((1..=count).map(|n| format!("{:07}", 2 * n)).collect(), node_size)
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
        assert_eq!(dictionary.arrays().count(), nodes);
        assert_eq!(dictionary.arrays().last().map(Words::len), last);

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
        let (mut nodes, mut probes) = (0, 0);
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
    assert_eq!(numbered(300_000, 1).arrays().count(), 300_000);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn behaves_like_a_sorted_set(
        words in vec("[a-c]{0,4}", 0..60),
        targets in vec("[a-d]{0,4}", 0..30),
        node_size in 1..8usize,
    ) {
        let dictionary = Dictionary::new(words.iter().collect(), node_size);
        let model = BTreeSet::from_iter(words);
        prop_assert!(dictionary.check() && dictionary.words().eq(&model));

        for target in BTreeSet::from_iter(targets) {
            prop_assert_eq!(dictionary.contains(&target), model.contains(&target));
        }
    }
}
