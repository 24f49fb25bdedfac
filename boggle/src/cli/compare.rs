//! `boggle compare`

use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Outcome, Output, Random, counted};

use super::shared::{List, in_nodes_of};
use crate::fast::trie::Trie;
use crate::input::words::Words;
use crate::lesson::dictionary::NODE_SIZE;
use crate::lesson::one_word_list::OneWordList;
use crate::lesson::search::Step;

#[derive(clap::Args)]
pub struct Args {
    /// The array sizes to try
    #[arg(long, value_name = "N,N,...", value_delimiter = ',', default_values_t = [NODE_SIZE as u32], value_parser = clap::value_parser!(u32).range(1..))]
    node_size: Vec<u32>,
}

/// One structure's averages per look-up.
struct Averages {
    name: String,
    nodes: f64,
    comparisons: f64,
    nanoseconds: f64,
}

pub fn run(args: &Args, list: &List) -> Result<Outcome> {
    let words = Words::from_iter(list.dictionary()?.words());
    let trie = Trie::new(&words, |_| 1)?;
    let sorted: Vec<_> = words.iter().collect();
    let targets = targets(&sorted, &trie);
    let trie_row = measure(
        "trie",
        &targets,
        |word| trie.contains(word, || {}),
        |word| {
            let mut tests = 0;
            trie.contains(word, || tests += 1);
            (tests, tests)
        },
    );
    drop(trie);

    let slow = OneWordList::of(sorted.into_iter());
    let mut rows = vec![measure(
        "one-word list",
        &targets,
        |word| slow.contains(word, || {}),
        |word| {
            let mut visits = 0;
            slow.contains(word, || visits += 1);
            (visits, visits)
        },
    )];
    drop(slow);

    for &size in &args.node_size {
        let dictionary = in_nodes_of(size, &words)?;
        rows.push(measure(
            &format!("{size}-word list"),
            &targets,
            |word| dictionary.contains(word),
            |word| {
                let mut nodes = 0;
                let mut comparisons = 0;
                dictionary.find(word, |step| {
                    nodes += usize::from(matches!(step, Step::Node { .. }));
                    comparisons += 1;
                });
                (nodes, comparisons)
            },
        ));
    }
    rows.push(trie_row);

    let look_ups = counted(targets.len(), "look-up");
    let size = counted(words.len(), "word");
    writeln!(Output, "Averages of {look_ups}, half of them misses, in {size}:\n")?;
    write_table(&rows)?;
    Ok(Outcome::Success)
}

/// Random words of the list, each followed by a near miss. A long list gets fewer, because the
/// one-word list walks all of it for each miss.
fn targets(words: &[&str], trie: &Trie) -> Vec<String> {
    let mut random = Random::new(1);
    let mut targets = Vec::new();
    let longest = words.iter().map(|word| word.len()).max().unwrap_or(0);
    for _ in 0..(100_000_000 / words.len().max(100 * longest)).clamp(1, 1000) {
        let hit = words[random.below(words.len())];
        let mut miss = hit[..hit.len() - 1].to_string();
        while miss.len() < hit.len() || trie.contains(&miss, || {}) {
            miss.push(char::from(b'a' + random.below(26) as u8));
        }
        targets.extend([hit.to_string(), miss]);
    }
    targets
}

/// `count` gives a look-up's nodes and comparisons. It runs apart, so counting is not timed.
fn measure(
    name: &str,
    targets: &[String],
    look_up: impl Fn(&str) -> bool,
    count: impl Fn(&str) -> (usize, usize),
) -> Averages {
    let (nodes, comparisons) =
        targets.iter().map(|word| count(word)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let started = Instant::now();
    let mut timed = 0;
    while started.elapsed() < Duration::from_millis(50) || timed == 0 {
        targets.iter().for_each(|word| _ = black_box(look_up(black_box(word))));
        timed += targets.len();
    }
    Averages {
        nanoseconds: started.elapsed().as_nanos() as f64 / timed as f64,
        name: name.to_string(),
        nodes: nodes as f64 / targets.len() as f64,
        comparisons: comparisons as f64 / targets.len() as f64,
    }
}

fn write_table(rows: &[Averages]) -> Result<()> {
    writeln!(
        Output,
        "{:17} {:>9} {:>12} {:16} {:>10}",
        "structure", "nodes", "comparisons", "", "time (ns)"
    )?;
    for Averages { name, nodes, comparisons, nanoseconds } in rows {
        let bar = "█".repeat(comparisons.max(2.0).log2().round() as usize);
        writeln!(Output, "{name:17} {nodes:9.1} {comparisons:12.1} {bar:16} {nanoseconds:10.0}")?;
    }
    writeln!(
        Output,
        "\nEach █ is a doubling of the comparisons. The trie compares letters, not words."
    )?;
    if let [_, arrays @ .., _] = rows
        && arrays.len() > 1
        && let Some(best) = arrays.iter().min_by(|a, b| a.comparisons.total_cmp(&b.comparisons))
    {
        writeln!(Output, "Of the sizes tried, the {} compares least.", best.name)?;
    }
    Ok(())
}
