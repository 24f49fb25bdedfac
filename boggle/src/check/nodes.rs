//! Looks at a student's own list, and at the comparisons of their look-up.

use std::collections::HashSet;

use anyhow::Result;
use common::check::{Agrees, Harness, Lens, Look, Seen, Sight, SourceFile};
use common::{counted, quote, shortened};

use super::cases::TestCase;
use super::lab::Answers;
use super::mistakes::Model::{self, *};
use crate::lesson::dictionary::{Dictionary, NODE_SIZE};
use crate::lesson::search::Step;

const MOST_ROWS: usize = 12;

pub fn lens(files: &[SourceFile], mut harness: Harness) -> Lens {
    harness.main = format!("#define CHECKER__LENS\n{}{}", harness.main, include_str!("lens.c"));
    Lens { sources: files.to_vec(), harness }.with_blocks("")
}

/// What `lens.c` printed.
struct List<'a> {
    nodes: Vec<Vec<&'a str>>,
    /// What the last node's `next` holds.
    end: &'a str,
}

impl<'a> List<'a> {
    fn read(observed: &'a str, size: usize) -> Option<Self> {
        let end = observed.lines().find_map(|line| line.strip_prefix("last "))?;
        let lines = observed
            .lines()
            .filter_map(|line| line.strip_prefix("node "))
            .map(|line| line.split(' '));
        let mut met = HashSet::new();
        let mut nodes = Vec::from_iter(
            lines.filter_map(|mut words| met.insert(words.next()).then(|| Vec::from_iter(words))),
        );
        // A loader may fill the spare places of the last node with one word, such as "zzz".
        let spare = nodes.iter().map(Vec::len).sum::<usize>().saturating_sub(size);
        if let Some(last) = nodes
            .last_mut()
            .filter(|last| last.len() == NODE_SIZE && (1..=NODE_SIZE).contains(&spare))
            && last[NODE_SIZE - spare..].windows(2).all(|pair| pair[0] == pair[1])
        {
            last.truncate(NODE_SIZE - spare);
        }
        Some(Self { nodes, end })
    }

    /// The first thing wrong, and the mistakes that could have caused it.
    fn fault(&self, right: &[&str]) -> Option<(String, &'static [Model])> {
        let placed = (1..).zip(&self.nodes).flat_map(|(node, words)| {
            (1..).zip(words).map(move |(place, word)| (word.to_lowercase(), place, node))
        });
        let theirs = Vec::from_iter(placed);
        let has = |word: &str| theirs.iter().any(|it| it.0 == word);
        let at = theirs.iter().zip(right).take_while(|(it, word)| it.0 == **word).count();
        let wrong = theirs
            .get(at)
            .map(|(word, place, node)| (word, format!("word {place} of node {node}")));
        let count = self.nodes.len();
        let short = self
            .nodes
            .iter()
            .position(|words| words.len() != NODE_SIZE)
            .filter(|&node| node + 1 < count || self.nodes[node].len() > NODE_SIZE);
        Some(match (wrong, right.get(at).map(|word| (*word, quote(word)))) {
            (Some((word, place)), _) if theirs[..at].iter().any(|it| it.0 == *word) => {
                (format!("{} is doubled: it comes again as {place}", quote(word)), &[])
            }
            (Some((word, place)), Some((should, shown))) if has(should) => (
                format!("{} is out of order: it is {place}, where {shown} should be", quote(word)),
                &[],
            ),
            (Some((word, place)), should)
                if right.binary_search(&&**word).is_err() || theirs.len() == right.len() =>
            {
                let should = should.map_or("nothing".into(), |it| it.1);
                (
                    format!("{place} is changed: it is {}, and should be {should}", quote(word)),
                    &[NewlineKept, NoRoomForTerminator],
                )
            }
            (_, Some((_, shown))) => (
                format!("{shown} is missing"),
                &[WordDropped, LastNodeFull, FirstNodeOnly, NeverFinds],
            ),
            _ if self.end != "NULL" => {
                let what = match self.end {
                    "ring" => "leads back to an earlier node",
                    "freed" => "points to a freed node",
                    _ => "is unset",
                };
                (format!("next of node {count} {what}, but should be NULL"), &[])
            }
            _ => (
                format!(
                    "node {} holds {}, but should hold 1,000",
                    short? + 1,
                    counted(self.nodes[short?].len(), "word")
                ),
                &[NodesNotFilled],
            ),
        })
    }

    fn table(&self) -> String {
        let row = |(number, words): (usize, &Vec<&str>)| {
            let ends = words
                .first()
                .zip(words.last())
                .map(|(first, last)| format!(", from {first} to {last}"));
            format!(
                "    node {number}: {}{}\n",
                counted(words.len(), "word"),
                shortened(&ends.unwrap_or_default(), 70)
            )
        };
        abridged((1..).zip(&self.nodes).map(row).collect()).concat()
    }
}

fn abridged(mut rows: Vec<String>) -> Vec<String> {
    if rows.len() > MOST_ROWS {
        let more = format!("    … {} more\n", rows.len() - MOST_ROWS + 1);
        rows.splice(3..rows.len() - (MOST_ROWS - 4), [more]);
    }
    rows
}

/// The comparisons that their look-up made, beside those of the lesson's.
fn comparisons(observed: &str, case: &TestCase) -> String {
    let target = &case.queries[0];
    let theirs = observed.lines().filter_map(|line| {
        let ["compared", sign, a, b] = Vec::from_iter(line.split(' '))[..] else { return None };
        let turned =
            [("<", ">"), (">", "<")].into_iter().find(|it| it.0 == sign).map_or(sign, |it| it.1);
        let is_turned = b.eq_ignore_ascii_case(target) && a != b;
        Some(if is_turned { format!("{b} {turned} {a}") } else { format!("{a} {sign} {b}") })
    });
    let (mut theirs, mut ours) = (Vec::from_iter(theirs), Vec::new());
    if theirs.is_empty() {
        theirs.push("(no call of strcmp)".into());
    }
    Dictionary::new(case.words.to_vec(), NODE_SIZE).find(target, |step| {
        let (Step::Node { last: word, .. } | Step::Probe { word, .. }) = step;
        ours.push(format!(
            "{target} {} {word}",
            ["<", "=", ">"][(target.as_str().cmp(word) as isize + 1) as usize]
        ));
    });
    let goes_on = if theirs.len() >= 100 { "    Yours goes on.\n" } else { "" };
    let [theirs, ours] = [theirs, ours].map(abridged);
    let cell = |column: &[String], row: usize| {
        shortened(column.get(row).map_or("", |text| text.trim()), 35)
    };
    let row = |row| {
        format!("    {:37} {}", cell(&theirs, row), cell(&ours, row)).trim_end().to_string() + "\n"
    };
    let rows = String::from_iter((0..theirs.len().max(ours.len())).map(row));
    format!(
        "These are the comparisons for {}:\n    {:37} a right look-up\n{rows}{goes_on}",
        quote(target),
        "yours"
    )
}

pub fn sight(
    case: &TestCase,
    seen: &Seen,
    look: Look<TestCase>,
) -> Result<Option<(Sight, Agrees<Model>)>> {
    let is_wrong = |(query, answer): &(&String, &str)| {
        (*answer == "1") != case.words.binary_search(&&***query).is_ok()
    };
    let wrong = case.queries.iter().zip(Answers::of_lab(seen).answers).find(is_wrong);
    let query = wrong.map_or(&case.queries[0], |(query, _)| query);
    let alone = TestCase { queries: vec![query.clone()], ..*case };
    let Some(Seen { observed, .. }) = look(&alone)? else { return Ok(None) };
    let Some(list) = List::read(&observed, case.words.len()) else { return Ok(None) };
    Ok(Some(match list.fault(case.words) {
        Some((what, possible)) => {
            let nodes = counted(list.nodes.len(), "node");
            let text = format!(
                "Your nodes: after ReadDictionary, {what}. The list has {nodes}.\n{}",
                list.table()
            );
            let sight =
                Sight { text, fault: Some("wrong list after ReadDictionary"), ..Sight::default() };
            (sight, Box::new(|models| models.iter().any(|model| possible.contains(model))))
        }
        None => {
            let text = format!("Your nodes: the list is right. {}", comparisons(&observed, &alone));
            let spoils = |model: &Model| [WordDropped, NewlineKept, NodesNotFilled].contains(model);
            (Sight { text, ..Sight::default() }, Box::new(move |models| !models.iter().any(spoils)))
        }
    }))
}
