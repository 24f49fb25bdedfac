//! Draws a look-up from the steps that the dictionary reports: the scan, then the binary search.

use std::cmp::Ordering;

use common::svg::{Anchor, FAINT, INK, PAPER, Svg, colour};
use common::{counted, grouped, shortened};

use crate::lesson::dictionary::Dictionary;
use crate::lesson::search::Step;

const MOST_NODES: usize = 7;
/// A longer array is abridged.
const MOST_WORDS: usize = 6;
const LEFT: f64 = 170.0;
const PITCH: f64 = 186.0;
const NODE_WIDTH: f64 = 146.0;
const LINE: f64 = 27.0;
/// Where the nodes' arrays start.
const TOP: f64 = 150.0;
const BAR_WIDTH: f64 = 560.0;

pub fn picture(dictionary: &Dictionary, target: &str) -> String {
    let mut passed = 0;
    let mut probes = Vec::new();
    let found = dictionary.find(target, |step| match step {
        Step::Node { passed: is_passed, .. } => passed += usize::from(is_passed),
        Step::Probe { .. } => probes.push(step),
    });
    let arrays = dictionary.arrays();
    let is_shown = |node: usize| {
        arrays.len() <= MOST_NODES
            || [0, passed.max(1) - 1, passed, arrays.len() - 1].contains(&node)
    };
    let nodes: Vec<_> = (0..arrays.len()).collect();
    let runs: Vec<&[usize]> = nodes.chunk_by(|&a, &b| !is_shown(a) && !is_shown(b)).collect();

    let lines = arrays.iter().map(|words| words.len()).max().unwrap_or(0).min(MOST_WORDS);
    let foot = TOP + LINE * lines as f64;
    let probe_width =
        870.0 + 10.0 * target.len().min(17) as f64 + 22.0 * grouped(arrays[0].len()).len() as f64;
    let width = (LEFT + PITCH * runs.len() as f64 - 10.0).max(probe_width);
    let height =
        foot + 90.0 + if probes.is_empty() { 0.0 } else { 40.0 + LINE * probes.len() as f64 };
    let name = shortened(target, 16);
    let verdict = if found.is_some() { "found" } else { "not found" };
    let comparisons = counted(arrays.len().min(passed + 1) + probes.len(), "comparison");
    let title = format!("Looking up {name}: {verdict} after {comparisons}");
    let mut svg = Svg::new(width, height, &title);
    svg.text((32.0, 36.0), 24.0, Anchor::Start, INK, &title);
    svg.text(
        (32.0, 78.0),
        20.0,
        Anchor::Start,
        INK,
        &format!("1. Scan: pass each node whose last word comes before {name}"),
    );

    let link_y = TOP - LINE / 2.0;
    svg.text((18.0, link_y), 16.0, Anchor::Start, INK, "head");
    for place in 0..=runs.len() {
        let edge = LEFT + PITCH * place as f64 - NODE_WIDTH / 2.0;
        let ink = if place <= runs.iter().filter(|run| run[0] < passed).count() {
            colour(0)
        } else {
            INK
        };
        svg.arrow((edge - PITCH + NODE_WIDTH, link_y), (edge, link_y), 3.0, ink);
        let Some(run) = runs.get(place) else {
            svg.text((edge + 2.0, link_y), 16.0, Anchor::Start, INK, "NULL");
            break;
        };
        let x = edge + NODE_WIDTH / 2.0;
        let (outcome, ink) = match run[0].cmp(&passed) {
            Ordering::Less => ("passed", colour(0)),
            Ordering::Equal => ("stops here", colour(1)),
            Ordering::Greater => ("not reached", colour(6)),
        };
        svg.text((x, foot + 22.0), 18.0, Anchor::Middle, ink, outcome);
        if let &&[node] = run {
            draw_node(&mut svg, x, node, arrays[node], (node <= passed).then_some(ink));
        } else {
            svg.text((x, link_y), 24.0, Anchor::Middle, INK, "…");
            svg.text((x, TOP + LINE / 2.0), 16.0, Anchor::Middle, INK, &counted(run.len(), "node"));
        }
    }

    let heading = match arrays.get(passed) {
        Some(_) => format!(
            "2. Binary search in node {}: halve the words that are left.",
            grouped(passed + 1)
        ),
        None => "2. No node is left, so there is nothing to search.".into(),
    };
    svg.text((32.0, foot + 66.0), 20.0, Anchor::Start, INK, &heading);
    for (line, &probe) in probes.iter().enumerate() {
        draw_probe(&mut svg, foot + 106.0 + LINE * line as f64, probe, arrays[passed], &name);
    }
    svg.finish()
}

/// A node that the scan reached has its last word filled in, as that is the one compared.
fn draw_node(svg: &mut Svg, x: f64, node: usize, words: &[String], reached: Option<&str>) {
    let word = |index: usize| shortened(&words[index], 13);
    let lines: Vec<String> = match words.len() {
        ..=MOST_WORDS => (0..words.len()).map(word).collect(),
        all => vec![
            word(0),
            word(1),
            word(2),
            format!("{} more", grouped(all - 5)),
            word(all - 2),
            word(all - 1),
        ],
    };
    svg.rectangle((x, TOP - LINE / 2.0), (NODE_WIDTH, LINE), FAINT, INK);
    svg.text(
        (x - NODE_WIDTH / 2.0 + 6.0, TOP - LINE / 2.0),
        14.0,
        Anchor::Start,
        INK,
        &format!("node {}", node + 1),
    );
    svg.text((x + NODE_WIDTH / 2.0 - 5.0, TOP - LINE / 2.0), 14.0, Anchor::End, INK, "next");
    for (line, text) in lines.iter().enumerate() {
        let spot = (x, TOP + LINE * (line as f64 + 0.5));
        let fill = reached.filter(|_| line + 1 == lines.len());
        svg.rectangle(spot, (NODE_WIDTH, LINE), fill.unwrap_or(PAPER), INK);
        svg.text(spot, 16.0, Anchor::Middle, if fill.is_some() { PAPER } else { INK }, text);
    }
}

/// One step of the search: the whole array as a line, with what is left of it as a bar.
fn draw_probe(svg: &mut Svg, y: f64, probe: Step, words: &[String], name: &str) {
    let Step::Probe { low, mid, high, word, target_is } = probe else { return };
    let at = |index: usize| 32.0 + BAR_WIDTH * index as f64 / words.len() as f64;
    let mut bar = |start: usize, end: usize, height: f64, fill: &str| {
        let width = (at(end) - at(start)).max(2.0).round();
        svg.rectangle(((at(start) + at(end)) / 2.0, y), (width, height), fill, fill);
    };
    bar(0, words.len(), 0.5, FAINT);
    bar(low, high, 18.0, "#f6d5bd");
    bar(mid, mid + 1, 20.0, colour(1));
    for index in (low..high).filter(|_| words.len() <= MOST_WORDS) {
        let ink = if index == mid { PAPER } else { INK };
        svg.text(
            ((at(index) + at(index + 1)) / 2.0, y),
            15.0,
            Anchor::Middle,
            ink,
            &shortened(&words[index], 9),
        );
    }
    let sign = ["<", "=", ">"][(target_is as isize + 1) as usize];
    let text = format!("{} to {}", grouped(low), grouped(high - 1));
    svg.text((BAR_WIDTH + 50.0, y), 16.0, Anchor::Start, INK, &text);
    let x = BAR_WIDTH + 120.0 + 22.0 * grouped(words.len()).len() as f64;
    svg.text((x, y), 16.0, Anchor::Start, INK, &format!("{name} {sign} {}", shortened(word, 16)));
}
