//! Tells a row of totals from a point. A label alone proves nothing, as Somme is a place too.

use anyhow::{Result, ensure};
use common::quote;

use crate::lesson::sort::Point;

#[rustfmt::skip]
const SUMMARIES: [&str; 14] = [
    "total", "totals", "grand total", "sum", "average", "avg", "mean",
    "summe", "gesamt", "mittelwert", "somme", "moyenne", "suma", "promedio",
];

/// Whether a cell says that its row is a summary.
pub fn is_a_summary(cell: &str) -> bool {
    let word = cell.trim_matches([' ', ':', '=', '*']);
    SUMMARIES.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// A row that may be a summary: the last one, or one with a summary's label.
#[derive(Clone, Default)]
pub struct Labelled {
    pub line: usize,
    /// How many points there are, with this one.
    pub count: usize,
    pub label: String,
    pub label_above: String,
}

impl Labelled {
    /// Refuses the row if both its label and its numbers are a summary's. If only one is, returns a remark.
    pub fn doubt(&self, points: &[Point]) -> Result<Option<String>> {
        let Self { label, label_above, .. } = self;
        let Some((last, others)) = points[..self.count].split_last() else { return Ok(None) };
        let kind =
            |label: &str| [label.is_empty(), label.ends_with(':'), label.parse::<f64>().is_ok()];
        let is_named = is_a_summary(label);
        let stands_out = is_named || kind(label) != kind(label_above) && !label_above.is_empty();
        // Of three points, one is often the sum or the midpoint of the others, so its label must say more.
        let is_marked = is_named || stands_out && (label.is_empty() || label.ends_with(':'));
        let could_be =
            is_marked && !others.is_empty() || others.len() > 2 && !others.contains(last);
        let holds =
            |&(_, divisor): &(_, usize)| could_be && is_share(last, others, divisor, stands_out);
        let Some((total, _)) = [("sum", 1), ("mean", others.len())].into_iter().find(holds) else {
            return Ok(is_named.then(|| format!("the row {} was read as a point", quote(label))));
        };
        let doubt = format!("this row is the {total} of those above");
        let count = points.len();
        ensure!(!stands_out, "{doubt}, so remove it. If it is a point, add --count {count}");
        Ok(Some(format!("{doubt}, but was read as a point")))
    }
}

/// Whether a point is the sum of the others over `divisor`. A whole number is exact, unless it `may_be_rounded`.
fn is_share(last: &Point, others: &[Point], divisor: usize, may_be_rounded: bool) -> bool {
    [Point::x, Point::y].into_iter().all(|coordinate| {
        let exact = others.iter().copied().map(coordinate).sum::<f64>() / divisor as f64;
        let written = coordinate(*last);
        let decimals = written.to_string().split_once('.').map_or(0, |(_, digits)| digits.len());
        let rounding =
            if decimals > 0 || may_be_rounded { 0.5 / 10f64.powi(decimals as i32) } else { 0.0 };
        (exact - written).abs() <= rounding + 1e-9 * written.abs()
    })
}
