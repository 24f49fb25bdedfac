//! One look-up, as the dictionary reported it. The trace and the picture both show this.

use std::cmp::Ordering;

use crate::lesson::dictionary::Dictionary;
use crate::lesson::search::{Step, binary_search};

pub struct Watched<'a> {
    /// The last word of each node that the scan passed.
    pub passed: Vec<&'a str>,
    /// The search of the node where the scan stopped, if it stopped at one.
    pub search: Option<Search<'a>>,
}

pub struct Search<'a> {
    pub words: &'a [String],
    pub probes: Vec<Probe<'a>>,
    /// On a miss, the index at which `low` and `high` met. There is always a word there, because
    /// the node's last word is not before the target.
    pub gap: Option<usize>,
}

/// One iteration of the binary search.
pub struct Probe<'a> {
    pub low: usize,
    pub mid: usize,
    pub high: usize,
    pub word: &'a str,
    pub target_is: Ordering,
}

impl<'a> Watched<'a> {
    pub fn look_up(dictionary: &'a Dictionary, target: &str) -> Self {
        let mut passed = Vec::new();
        let mut probes = Vec::new();
        dictionary.find(target, |step| match step {
            Step::Node { last, passed: true } => passed.push(last),
            Step::Node { passed: false, .. } => {}
            Step::Probe { low, mid, high, word, target_is } => {
                probes.push(Probe { low, mid, high, word, target_is });
            }
        });
        let search = dictionary.arrays().get(passed.len()).map(|&words| {
            let gap = binary_search(words, target, |_| {}).err();
            Search { words, probes, gap }
        });
        Self { passed, search }
    }

    pub fn is_found(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.gap.is_none())
    }

    /// How many comparisons the scan made.
    pub fn scanned(&self) -> usize {
        self.passed.len() + usize::from(self.search.is_some())
    }

    /// How many comparisons the binary search made.
    pub fn probed(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.probes.len())
    }
}
