//! Draws a binary search: a row for each iteration, with `low`, `mid` and `high` as the code has them.

use std::cmp::Ordering;
use std::ops::Range;

use common::svg::{Anchor, FAINT, INK, PAPER, Svg, colour};
use common::{grouped, shortened};

use super::watched::{Probe, Search};

/// A longer array is drawn as a plain bar, without its words.
const MOST_WORDS: usize = 6;
const MOST_LETTERS: usize = 16;
const NO_WORD_LEFT: &str = "it would go before ";
const LEFT: f64 = 32.0;
const BAR_WIDTH: f64 = 520.0;
/// The width of each of the columns `low`, `mid` and `high`.
const COLUMN: f64 = 76.0;
const REMARK_LEFT: f64 = LEFT + BAR_WIDTH + 3.0 * COLUMN + 24.0;
const HEADER_HEIGHT: f64 = 28.0;
/// The colour of the words that are left.
const IN_RANGE: &str = "#f6d5bd";

pub struct SearchRows<'a> {
    pub search: &'a Search<'a>,
    /// The target, as it is shown.
    pub name: &'a str,
}

impl SearchRows<'_> {
    pub fn width(&self) -> f64 {
        let longest_word = self.search.probes.iter().map(|probe| probe.word.len()).max();
        let lead = NO_WORD_LEFT.len().max(self.name.len() + " < ".len());
        REMARK_LEFT + 10.0 * (lead + longest_word.unwrap_or(0).min(MOST_LETTERS)) as f64
    }

    pub fn height(&self) -> f64 {
        let rows = self.search.probes.len() + usize::from(self.search.gap.is_some());
        HEADER_HEIGHT + self.row_height() * rows as f64
    }

    pub fn draw(&self, svg: &mut Svg, top: f64) {
        if self.shows_words() {
            for index in 0..=self.search.words.len() {
                svg.text((self.middle(index), top), 16.0, Anchor::Middle, INK, &index.to_string());
            }
        }
        draw_columns(svg, top, ["low", "mid", "high"].map(String::from), "");

        let mut y = top + HEADER_HEIGHT;
        for probe in &self.search.probes {
            self.draw_probe(svg, y, probe);
            y += self.row_height();
        }
        if let Some(low) = self.search.gap {
            self.draw_array(svg, y, low..low, None);
            let next = shortened(&self.search.words[low], MOST_LETTERS);
            let numbers = [grouped(low), String::new(), grouped(low)];
            draw_columns(svg, y, numbers, &format!("{NO_WORD_LEFT}{next}"));
        }
    }

    fn draw_probe(&self, svg: &mut Svg, y: f64, probe: &Probe) {
        let &Probe { low, mid, high, word, target_is } = probe;
        self.draw_array(svg, y, low..high, Some(mid));
        let sign = match target_is {
            Ordering::Less => "<",
            Ordering::Equal => "=",
            Ordering::Greater => ">",
        };
        let remark = format!("{} {sign} {}", self.name, shortened(word, MOST_LETTERS));
        draw_columns(svg, y, [low, mid, high].map(grouped), &remark);
    }

    /// The whole array as a line, with what is `left` of it as a bar.
    fn draw_array(&self, svg: &mut Svg, y: f64, left: Range<usize>, mid: Option<usize>) {
        let words = self.search.words;
        self.draw_bar(svg, y, 0..words.len(), 0.5, FAINT);
        if let Some(mid) = mid {
            self.draw_bar(svg, y, left.clone(), 18.0, IN_RANGE);
            self.draw_bar(svg, y, mid..mid + 1, 20.0, colour(1));
        }
        if !self.shows_words() {
            return;
        }
        for index in left.clone() {
            let ink = if Some(index) == mid { PAPER } else { INK };
            let word = shortened(&words[index], 8);
            svg.text((self.middle(index), y), 15.0, Anchor::Middle, ink, &word);
        }
        let variables = [("low", Some(left.start)), ("mid", mid), ("high", Some(left.end))];
        for index in left.start..=left.end {
            let here = variables.iter().filter(|(_, value)| *value == Some(index));
            let names: Vec<_> = here.map(|&(name, _)| name).collect();
            if !names.is_empty() {
                let spot = (self.middle(index), y + 22.0);
                svg.text(spot, 14.0, Anchor::Middle, INK, &names.join(", "));
            }
        }
    }

    fn draw_bar(&self, svg: &mut Svg, y: f64, indices: Range<usize>, height: f64, fill: &str) {
        let start = self.edge(indices.start);
        let end = self.edge(indices.end);
        let width = (end - start).max(2.0).round();
        svg.rectangle(((start + end) / 2.0, y), (width, height), fill, fill);
    }

    fn shows_words(&self) -> bool {
        self.search.words.len() <= MOST_WORDS
    }

    fn row_height(&self) -> f64 {
        if self.shows_words() { 52.0 } else { 27.0 }
    }

    /// Where an index begins. There is room for one past the last word, where `high` starts.
    fn edge(&self, index: usize) -> f64 {
        LEFT + BAR_WIDTH * index as f64 / (self.search.words.len() + 1) as f64
    }

    fn middle(&self, index: usize) -> f64 {
        (self.edge(index) + self.edge(index + 1)) / 2.0
    }
}

fn draw_columns(svg: &mut Svg, y: f64, cells: [String; 3], remark: &str) {
    let mut x = LEFT + BAR_WIDTH;
    for cell in cells {
        x += COLUMN;
        svg.text((x, y), 16.0, Anchor::End, INK, &cell);
    }
    svg.text((REMARK_LEFT, y), 16.0, Anchor::Start, INK, remark);
}
