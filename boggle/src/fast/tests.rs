use properties::seeded;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use super::score::{Scorer, tile_trie};
use crate::game::rules::Rules;
use crate::game::solve::solve;
use crate::game::tray::{Cell, Tray};
use crate::input::tray::from_line;
use crate::lesson::dictionary::Dictionary;

/// The model's own geometry.
fn touch(tray: &Tray, a: Cell, b: Cell, wrap: bool) -> bool {
    let near =
        |p: usize, q: usize, size: usize| p.abs_diff(q) <= 1 || (wrap && p.abs_diff(q) == size - 1);
    near(a / tray.cols(), b / tray.cols(), tray.rows())
        && near(a % tray.cols(), b % tray.cols(), tray.cols())
}

/// The model: can the `rest` of one word follow this path?
fn can_spell(tray: &Tray, rest: &str, path: &[Cell], wrap: bool) -> bool {
    rest.is_empty()
        || tray.cells().any(|cell| {
            !path.contains(&cell)
                && path.last().is_none_or(|&last| touch(tray, last, cell, wrap))
                && rest
                    .strip_prefix(tray.spelling(cell))
                    .is_some_and(|rest| can_spell(tray, rest, &[path, &[cell]].concat(), wrap))
        })
}

#[test]
fn a_tray_that_overfills_the_fast_path_still_gets_its_score() {
    let dictionary: Dictionary = (1..=9).map(|length| "a".repeat(length)).collect();
    let trie = tile_trie(&dictionary, Rules::STANDARD).unwrap();
    let mut scorer = Scorer::new(&dictionary, &trie, Rules::STANDARD);
    let tray = from_line(&"a".repeat(16)).unwrap();
    assert_eq!(scorer.score(&tray), Ok(1 + 1 + 2 + 3 + 5 + 11 + 11));
    assert!(scorer.score_fast(&tray).is_none());
}

/// Tiny nodes make prefixes span them. Sizes reach past the fast path's 64 tiles.
#[test]
fn solve_and_score_agree_with_a_word_by_word_search() {
    proptest!(seeded(), |(
        words in btree_set("(a|h|qu|q|u|z){1,6}", 0..60),
        trays in vec((1..10usize, 1..10usize, "[ahquzx]{81}"), 2),
        (wrap, min_length, node_size) in (any::<bool>(), 1..5u16, 1..6usize)
    )| {
        let rules = Rules { wrap, min_length };
        let dictionary = Dictionary::new(words.iter().map(String::as_str).collect(), node_size);
        let trie = tile_trie(&dictionary, rules).unwrap();
        let mut scorer = Scorer::new(&dictionary, &trie, rules);
        for (rows, cols, letters) in trays {
            let text: String = (0..rows).map(|row| format!("{}/", &letters[row * cols..][..cols])).collect();
            let tray = from_line(&text).unwrap();
            let expected = words.iter().filter(|w| w.len() >= min_length.into() && can_spell(&tray, w, &[], wrap));

            let solution = solve(&tray, &dictionary, rules).unwrap();
            prop_assert!(solution.0.keys().eq(expected));
            for (word, path) in &solution.0 {
                prop_assert_eq!(&path.iter().map(|&cell| tray.spelling(cell)).collect::<String>(), word);
                prop_assert!(path.windows(2).all(|pair| touch(&tray, pair[0], pair[1], wrap)));
                prop_assert!((0..path.len()).all(|place| !path[..place].contains(&path[place])));
            }
            prop_assert_eq!(scorer.score(&tray), Ok(solution.points()));
        }
    });
}
