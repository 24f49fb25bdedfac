//! Numbers in cells, as spreadsheets and course sites write them.

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number whose last point or comma is its decimal mark. The other may set its thousands apart.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let (sign, digits) = cell.strip_prefix('-').map_or((1.0, cell), |digits| (-1.0, digits));
    let (whole, fraction) = digits.rsplit_once(['.', ',']).unwrap_or((digits, "0"));
    if !is_number(fraction) || digits.is_empty() {
        return None;
    }
    let whole = if whole.is_empty() { 0.0 } else { whole_number(whole)? };
    let value: f64 = format!("{whole}.{fraction}").parse().ok()?;
    Some(sign * value + 0.0) // Adding 0 turns -0 into 0.
}

/// Digits, perhaps in groups of three: `1,000`.
pub fn whole_number(text: &str) -> Option<f64> {
    let groups: Vec<&str> = text.trim().split(['.', ',', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups.len() == 1
        || (groups[0].len() <= 3
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3));
    groups.concat().parse().ok().filter(|_| is_grouped && groups.iter().all(|it| is_number(it)))
}

/// How many digits follow a number's decimal mark.
pub fn decimals(cell: &str) -> usize {
    let fraction = cell.trim().rsplit_once(['.', ',']).filter(|_| number(cell).is_some());
    fraction.map_or(0, |(_, digits)| digits.len())
}

/// Whether a cell is what one of our marks, which are in hundredths, becomes at this many decimals.
pub fn is_shown_as(mark: f64, cell: &str, decimals: usize) -> bool {
    let step = 10_f64.powi(2 - decimals.min(2) as i32);
    let rounded = ((100.0 * mark).round() / step).round() * step / 100.0;
    [number(cell), whole_number(cell)].contains(&Some(rounded))
}

pub fn hundredths(mark: f64) -> f64 {
    (100.0 * mark).round() / 100.0
}

/// A score out of one full mark, as a score out of another.
pub fn scaled(score: f64, from: f64, to: f64) -> f64 {
    let rounded = hundredths(score / from * to);
    // Rounding must not lift a mark past the full one. An instructor's total may be past it already.
    if score <= from { rounded.min(to) } else { rounded }
}

/// An id without what a spreadsheet may have done to it: `101.0` is 101, and so is `0101`.
pub fn plain_id(cell: &str) -> &str {
    let id = match cell.split_once(['.', ',']) {
        Some((id, zeros))
            if is_number(id) && zeros.len() < 3 && zeros.bytes().all(|it| it == b'0') =>
        {
            id
        }
        _ => cell,
    };
    id.trim_start_matches('0')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_either_decimal_mark_and_nothing_else() {
        for (cell, value) in
            [("12,34", 12.34), (" 7 ", 7.0), ("1,500.00", 1500.0), ("-2.5", -2.5), (".5", 0.5)]
        {
            assert_eq!(number(cell), Some(value), "{cell}");
        }
        for cell in ["", "-", ".", "1.2.3", "1 2", "1e3", "inf", "85%", "12/20", "EX", "--1"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }

    #[test]
    fn a_mark_is_compared_at_the_decimals_that_are_shown() {
        for (mark, cell, is_the_same) in [
            (13.33, "13.3", true),
            (13.35, "13,4", true),
            (13.35, "13.3", false),
            (13.33, "13", true),
            (13.33, "13.30", false),
            (13.33, "13.33000", true),
            (13.33, "13.334", false),
            (1000.0, "1,000", true),
        ] {
            assert_eq!(is_shown_as(mark, cell, decimals(cell)), is_the_same, "{mark} {cell}");
        }
    }

    #[test]
    fn thousands_come_in_threes() {
        assert_eq!(whole_number("1,000"), Some(1000.0));
        assert!(["12,50", "0.125", "1000,000"].iter().all(|text| whole_number(text).is_none()));
    }
}
