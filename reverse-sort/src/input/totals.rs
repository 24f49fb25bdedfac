//! Tells a last row of totals from a point.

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

/// Whether a label is empty, or is a word or ends with a colon, where the one above it is not so.
pub fn stands_out(label: &str, above: &str) -> bool {
    let kind = |label: &str| [label.is_empty(), label.ends_with(':'), label.parse::<f64>().is_ok()];
    kind(label) != kind(above) && !above.is_empty()
}

/// `sum` or `mean`, if the last point is that of the others. With `may_be_rounded`, a whole number may be too.
pub fn kind_of_total(points: &[Point], may_be_rounded: bool) -> Option<&'static str> {
    let (last, others) =
        points.split_last().filter(|(last, others)| others.len() > 1 && !others.contains(last))?;
    let holds = |divisor: usize, coordinate: fn(&Point) -> f64| {
        let exact = others.iter().map(coordinate).sum::<f64>() / divisor as f64;
        let written = coordinate(last);
        let decimals = written.to_string().split_once('.').map_or(0, |(_, digits)| digits.len());
        let rounding =
            if decimals > 0 || may_be_rounded { 0.5 / 10f64.powi(decimals as i32) } else { 0.0 };
        (exact - written).abs() <= rounding + 1e-9 * written.abs()
    };
    let mut kinds = [("sum", 1), ("mean", others.len())].into_iter();
    let found =
        kinds.find(|&(_, divisor)| holds(divisor, |it| it.x()) && holds(divisor, |it| it.y()));
    found.map(|(kind, _)| kind)
}
