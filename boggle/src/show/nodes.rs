//! Draws a look-up from the steps that the dictionary reports: the scan, then the binary search.

use std::cmp::Ordering;

use common::svg::{Anchor, FAINT, INK, PAPER, Svg, colour};
use common::{counted, grouped, shortened};

use super::search_rows::SearchRows;
use super::watched::Watched;
use crate::lesson::dictionary::Dictionary;

const MOST_NODES: usize = 7;
/// A longer array is abridged.
const MOST_WORDS: usize = 6;
const LEFT: f64 = 170.0;
const PITCH: f64 = 186.0;
const NODE_WIDTH: f64 = 146.0;
const LINE: f64 = 27.0;
/// Where the nodes' arrays start.
const TOP: f64 = 150.0;
/// The least width, which has room for the headings.
const NARROWEST: f64 = 900.0;

pub fn picture(dictionary: &Dictionary, target: &str) -> String {
    let watched = Watched::look_up(dictionary, target);
    let passed = watched.passed.len();
    let arrays = dictionary.arrays();
    let is_shown = |node: usize| {
        arrays.len() <= MOST_NODES
            || [0, passed.max(1) - 1, passed, arrays.len() - 1].contains(&node)
    };
    let nodes: Vec<_> = (0..arrays.len()).collect();
    let runs: Vec<&[usize]> = nodes.chunk_by(|&a, &b| !is_shown(a) && !is_shown(b)).collect();

    let lines = arrays.iter().map(|words| words.len()).max().unwrap_or(0).min(MOST_WORDS);
    let foot = TOP + LINE * lines as f64;
    let name = shortened(target, 16);
    let rows = watched.search.as_ref().map(|search| SearchRows { search, name: &name });
    let width = (LEFT + PITCH * runs.len() as f64 - 10.0)
        .max(rows.as_ref().map_or(NARROWEST, SearchRows::width));
    let height = foot + 96.0 + rows.as_ref().map_or(0.0, SearchRows::height);
    let verdict = if watched.is_found() { "found" } else { "not found" };
    let comparisons = counted(watched.scanned() + watched.probed(), "comparison");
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
    if let Some(rows) = rows {
        rows.draw(&mut svg, foot + 104.0);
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
