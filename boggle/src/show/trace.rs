//! Narrates a look-up from the steps that the dictionary reports.

use std::cmp::Ordering;
use std::io::{self, Write};

use common::{Output, counted, grouped, shortened};

use super::watched::{Probe, Search, Watched};
use crate::lesson::dictionary::Dictionary;
use crate::lesson::one_word_list::OneWordList;

const MOST_LETTERS: usize = 30;

/// Looks the word up, and says whether it was found.
pub fn trace(dictionary: &Dictionary, slow_list: &OneWordList, target: &str) -> io::Result<bool> {
    let watched = Watched::look_up(dictionary, target);
    let name = shortened(target, MOST_LETTERS);

    writeln!(Output, "Scan: compare {name} with each node's last word")?;
    let passed = watched.passed.len();
    if let Some(last) = watched.passed.last() {
        let nodes = if passed == 1 { "node 1".to_string() } else { format!("nodes 1 to {passed}") };
        writeln!(Output, "  {nodes}: skipped, up to {}", shortened(last, MOST_LETTERS))?;
    }
    match &watched.search {
        Some(search) => {
            let last = shortened(&search.words[search.words.len() - 1], MOST_LETTERS);
            writeln!(Output, "  node {}: ends with {last}, so it is the one", passed + 1)?;
            write_search(search, &name)?;
        }
        None => writeln!(Output, "  no node is left\n{name} would go after the last word")?,
    }

    let scanned = watched.scanned();
    let probed = watched.probed();
    let mut slow = 0;
    slow_list.contains(target, || slow += 1);
    writeln!(
        Output,
        "{} ({scanned} + {probed}); the one-word list needs {}",
        counted(scanned + probed, "comparison"),
        grouped(slow)
    )?;
    Ok(watched.is_found())
}

fn write_search(search: &Search, name: &str) -> io::Result<()> {
    writeln!(Output, "Binary search: the words from low to just before high are left")?;
    writeln!(Output, "   low  mid high  word at mid")?;
    for Probe { low, mid, high, word, target_is } in &search.probes {
        let word = shortened(word, MOST_LETTERS);
        let verdict = match target_is {
            Ordering::Less => "is before it",
            Ordering::Equal => "is this one",
            Ordering::Greater => "is after it",
        };
        writeln!(Output, "  {low:4} {mid:4} {high:4}  {word:16} {name} {verdict}")?;
    }
    if let Some(low) = search.gap {
        let next = shortened(&search.words[low], MOST_LETTERS);
        writeln!(
            Output,
            "low = high = {low}, so no word is left. {name} would go there, before {next}"
        )?;
    }
    Ok(())
}
