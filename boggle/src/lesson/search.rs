//! Binary search, and the steps that a look-up reports to whoever is watching.

use std::cmp::Ordering;

/// One comparison of a look-up. To ignore them all, watch with `|_| {}`.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// The scan reached a node, and compared the target with its last word.
    Node {
        /// That last word.
        last: &'a str,
        /// Whether it came before the target, so that the scan went on.
        passed: bool,
    },
    /// The binary search compared the target with the middle word of those that were left.
    Probe {
        /// The index of the first word that was left.
        low: usize,
        /// The index of the middle one.
        mid: usize,
        /// The index just after the last one.
        high: usize,
        /// The word at `mid`.
        word: &'a str,
        /// Where the target comes, beside that word.
        target_is: Ordering,
    },
}

/// The lab's `BinarySearchWord`. It compares the target with the middle word of those that are left, which
/// rules out half of them. Costs at most log₂(n) + 1 comparisons for n sorted words.
///
/// `Ok` holds the target's index. `Err` holds the index where it would go. `watch` is told of each comparison.
///
/// ```
/// use boggle::lesson::search::binary_search;
///
/// let words = ["ant", "cat", "dog"].map(String::from);
/// assert_eq!(binary_search(&words, "dog", |_| {}), Ok(2));
/// assert_eq!(binary_search(&words, "bee", |_| {}), Err(1));
/// ```
pub fn binary_search<'a>(
    words: &'a [String],
    target: &str,
    mut watch: impl FnMut(Step<'a>),
) -> Result<usize, usize> {
    // Words before `low` are too small, and words from `high` on are too large.
    let mut low = 0;
    let mut high = words.len();
    while low < high {
        let mid = low + (high - low) / 2;
        let word = words[mid].as_str();
        let target_is = target.cmp(word);
        watch(Step::Probe { low, mid, high, word, target_is });
        match target_is {
            Ordering::Less => high = mid,
            Ordering::Equal => return Ok(mid),
            Ordering::Greater => low = mid + 1,
        }
    }
    Err(low)
}
