//! Numbers and points as a program printed them, and which of the given points those are.

use crate::lesson::sort::Point;

/// Of endless output, only this many numbers are read.
const MOST_NUMBERS: usize = 100_000;
/// How far a `float` may be from a `double`, as a part of its size.
pub const FLOAT_ERROR: f64 = 2e-7;

#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub text: &'a str,
    pub value: f64,
    /// Where it starts in the output.
    pub start: usize,
    /// Half a unit of its last digit.
    slack: f64,
}

impl Number<'_> {
    /// Whether the value could have been printed so.
    pub fn shows(self, value: f64) -> bool {
        (self.value - value).abs() <= self.slack + FLOAT_ERROR * value.abs()
    }
}

#[derive(Clone, Copy)]
pub struct Printed<'a> {
    pub x: Number<'a>,
    pub y: Number<'a>,
}

impl Printed<'_> {
    pub fn shows(self, point: Point) -> bool {
        self.x.shows(point.x()) && self.y.shows(point.y())
    }
}

/// Every number in a text.
pub fn numbers(output: &str) -> Vec<Number<'_>> {
    let mut numbers = Vec::new();
    let mut rest = output;
    while numbers.len() < MOST_NUMBERS
        && let Some(first_digit) = rest.find(|c: char| c.is_ascii_digit())
    {
        let start = if rest[..first_digit].ends_with('-') { first_digit - 1 } else { first_digit };
        let mut end = first_digit + digits(&rest[first_digit..]);
        let decimals = rest[end..].strip_prefix('.').map_or(0, digits);
        if decimals > 0 {
            end += 1 + decimals;
        }
        let mut exponent: i32 = 0;
        if let Some(text) = exponent_at_the_start_of(&rest[end..]) {
            exponent = text.parse().unwrap_or(0);
            end += 1 + text.len();
        }
        let text = &rest[start..end];
        let slack = 0.5 * 10f64.powi(exponent.saturating_sub(decimals as i32));
        if let Ok(value) = text.parse() {
            numbers.push(Number { text, value, start: output.len() - rest.len() + start, slack });
        }
        rest = &rest[end..];
    }
    numbers
}

/// How many digits a text starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The `+05` of `e+05`.
fn exponent_at_the_start_of(text: &str) -> Option<&str> {
    let signed = text.strip_prefix(['e', 'E'])?;
    let count = digits(signed.strip_prefix(['+', '-'])?);
    (count > 0).then(|| &signed[..1 + count])
}

/// For each printed point, a different one of the `points` that it shows.
pub fn identify(printed: &[Printed], points: &[Point]) -> Option<Vec<Point>> {
    identify_if(printed, points, |_, _| true)
}

/// Like [`identify`], but each point must also be one that `may_be` at its place.
pub fn identify_if(
    printed: &[Printed],
    points: &[Point],
    may_be: impl Fn(usize, &Point) -> bool,
) -> Option<Vec<Point>> {
    let fits = |place: usize, point: usize| {
        printed[place].shows(points[point]) && may_be(place, &points[point])
    };
    let mut matching = Matching { fits: &fits, place_of: vec![None; points.len()] };
    for place in 0..printed.len() {
        if !matching.claim(place, &mut vec![false; points.len()]) {
            return None;
        }
    }
    let point_at = |place| matching.place_of.iter().position(|&other| other == Some(place));
    (0..printed.len()).map(|place| Some(points[point_at(place)?])).collect()
}

/// At a low precision a printed point can show several, so an earlier choice may have to be undone.
/// This is Kuhn's algorithm for a bipartite matching.
struct Matching<'a> {
    /// Whether a place could hold a point.
    fits: &'a dyn Fn(usize, usize) -> bool,
    /// For each point, the place that has it.
    place_of: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Finds this place a point that is free, or whose own place can find another.
    fn claim(&mut self, place: usize, tried: &mut [bool]) -> bool {
        for point in 0..self.place_of.len() {
            if tried[point] || !(self.fits)(place, point) {
                continue;
            }
            tried[point] = true;
            if self.place_of[point].is_none_or(|owner| self.claim(owner, tried)) {
                self.place_of[point] = Some(place);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_as_precise_as_it_is_printed() {
        let found = numbers("x1=-2.2, 3. 2.25e+01");
        let values: Vec<f64> = found.iter().map(|number| number.value).collect();
        assert_eq!(values, [1.0, -2.2, 3.0, 22.5]);
        assert!(found[1].shows(-2.25) && !found[1].shows(-2.3) && !found[3].shows(22.75));
    }
}
