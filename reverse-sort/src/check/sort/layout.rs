//! Learns where a program's three orders stand among the numbers that it prints.
//!
//! There are always twenty points, so the output always has the same numbers in the same places.
//! A probe's coordinates are like no rank, prompt or distance, and so show which places those are.

use super::cases::TestCase;
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;

/// Whole numbers: every x is in the 300s, every y in the 400s, and so every distance is over 500.
pub fn probe() -> TestCase {
    TestCase::of_quarters(|i| {
        (4 * (301 + 5 * ((7 * i + 1) % 20)), 4 * (402 + 4 * ((i + 2).pow(3) % 23)))
    })
}

/// A number as it was printed.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub text: &'a str,
    pub value: f64,
    /// Half a unit of its last digit.
    slack: f64,
}

impl Number<'_> {
    pub fn shows(self, value: f64) -> bool {
        (self.value - value).abs() <= self.slack + 2e-7 * value.abs()
    }
}

/// A point as it was printed.
pub type Printed<'a> = [Number<'a>; 2];

fn numbers(output: &str) -> Vec<Number<'_>> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (mut numbers, mut end) = (Vec::new(), 0);
    while let Some(at) =
        output[end..].find(|c: char| c.is_ascii_digit()).filter(|_| numbers.len() < 100_000)
    {
        let start = end + at - usize::from(output[end..end + at].ends_with('-'));
        end += at + digits(&output[end + at..]);
        let decimals = output[end..].strip_prefix('.').map_or(0, digits);
        end += decimals + usize::from(decimals > 0);
        let power = ["e+", "e-", "E+", "E-"]
            .iter()
            .find_map(|mark| output[end..].strip_prefix(mark))
            .map_or(0, digits);
        let exponent: i32 =
            if power > 0 { output[end + 1..end + 2 + power].parse().unwrap_or(0) } else { 0 };
        end += if power > 0 { 2 + power } else { 0 };
        let (text, slack) =
            (&output[start..end], 0.5 * 10f64.powi(exponent.saturating_sub(decimals as i32)));
        numbers.extend(text.parse().map(|value| Number { text, value, slack }));
    }
    numbers
}

/// For each order, the places of each point's x and y among the numbers.
#[derive(Clone, Default)]
pub struct Layout {
    orders: Vec<Vec<[usize; 2]>>,
    numbers: usize,
}

impl Layout {
    /// `output` is for the [`probe`].
    pub fn learn(output: &str) -> Self {
        let (numbers, points) = (numbers(output), probe().points);
        let places = |of: fn(Point) -> f64| {
            let is_one =
                |place: &usize| points.iter().any(|&point| of(point) == numbers[*place].value);
            Vec::from_iter((0..numbers.len()).filter(is_one))
        };
        let (mut xs, mut ys) = (places(Point::x), places(Point::y));
        // The key that an order is sorted by may be printed a second time, beside its point.
        let value = |place: usize| numbers[place].value;
        if xs.windows(2).filter(|pair| value(pair[0]) == value(pair[1])).count() > 10 {
            xs.dedup_by_key(|place| value(*place));
            ys.dedup_by_key(|place| value(*place));
        }
        let mut slots: Vec<[usize; 2]> = xs.into_iter().zip(ys).map(|(x, y)| [x, y]).collect();
        let is_echo = |slots: &[[usize; 2]]| {
            let is_given = |(slot, it): (&[usize; 2], &Point)| slot.map(value) == [it.x(), it.y()];
            slots.len() >= EXAM_COUNT - 1 && slots.iter().zip(&points).all(is_given)
        };
        if slots.len() > 3 * EXAM_COUNT + 10 && is_echo(&slots[..EXAM_COUNT]) {
            slots.drain(..EXAM_COUNT);
        }

        // Three orders of one length, one after another or side by side; or else each goes on until
        // a point comes a second time.
        let has_repeat = |slots: &[[usize; 2]]| {
            let values = Vec::from_iter(slots.iter().map(|slot| slot.map(value)));
            (1..values.len()).any(|at| values[..at].contains(&values[at]))
        };
        let in_turn: Vec<Vec<_>> =
            slots.chunks(slots.len().div_ceil(3).max(1)).map(Vec::from).collect();
        let side_by_side: Vec<Vec<_>> =
            (0..3).map(|first| slots.iter().copied().skip(first).step_by(3).collect()).collect();
        let is_even = |orders: &Vec<Vec<_>>| {
            [57, 60].contains(&slots.len()) && !orders.iter().any(|order| has_repeat(order))
        };
        let mut orders = [in_turn, side_by_side].into_iter().find(is_even).unwrap_or_else(|| {
            let mut orders: Vec<Vec<[usize; 2]>> = Vec::new();
            for &slot in slots.iter().take(1000) {
                let takes =
                    |it: &[_]| it.len() < EXAM_COUNT && !has_repeat(&[it, &[slot]].concat());
                match orders.last_mut().filter(|order| takes(order)) {
                    Some(order) => order.push(slot),
                    None => orders.push(vec![slot]),
                }
            }
            orders
        });
        // A point or two by themselves are a remark, and the input may be echoed before each order.
        orders.retain(|order| order.len() > EXAM_COUNT / 2);
        if orders.len() > 3 {
            orders.retain(|order| !is_echo(order));
        }
        Self { orders, numbers: numbers.len() }
    }

    /// Whether the probe's points were found in three orders.
    pub fn is_known(&self) -> bool {
        self.orders.len() >= 3
    }

    /// The points of each order that the program prints. `None` if the output is not in this
    /// layout.
    pub fn read<'a>(&self, output: &'a str, points: &[Point]) -> Option<Vec<Vec<Printed<'a>>>> {
        let numbers = numbers(output);
        let shifted = |shift: isize| {
            let number = |place: usize| numbers.get(place.checked_add_signed(shift)?).copied();
            let order = |slots: &Vec<[usize; 2]>| {
                slots.iter().map(|&[x, y]| Some([number(x)?, number(y)?])).collect()
            };
            let orders: Option<Vec<Vec<Printed>>> = self.orders.iter().map(order).collect();
            orders.filter(|orders| !orders.is_empty())
        };
        // What comes before or after the orders may vary, as a log of the swaps does.
        let are_points = |orders: &Vec<Vec<Printed>>| {
            orders.iter().all(|order| identify(order, points, |_, _| true).is_some())
        };
        match numbers.len() as isize - self.numbers as isize {
            0 => shifted(0),
            extra => [extra, 0].into_iter().filter_map(shifted).find(are_points),
        }
    }
}

/// Gives each printed point a different one of the `points`, that it shows and that `may_be` at its
/// place. At a low precision a printed point can show several, so an earlier choice may be undone.
pub fn identify(
    printed: &[Printed],
    points: &[Point],
    may_be: impl Fn(usize, &Point) -> bool,
) -> Option<Vec<Point>> {
    fn claim(
        place: usize,
        fits: &dyn Fn(usize, usize) -> bool,
        owners: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        (0..owners.len()).any(|point| {
            let is_free = fits(place, point) && !std::mem::replace(&mut tried[point], true);
            let is_won =
                is_free && owners[point].is_none_or(|owner| claim(owner, fits, owners, tried));
            owners[point] = if is_won { Some(place) } else { owners[point] };
            is_won
        })
    }
    let fits = |place: usize, index: usize| {
        shows(printed[place], points[index]) && may_be(place, &points[index])
    };
    let mut owners = vec![None; points.len()];
    (0..printed.len())
        .all(|place| claim(place, &fits, &mut owners, &mut vec![false; points.len()]))
        .then_some(())?;
    (0..printed.len())
        .map(|place| Some(points[owners.iter().position(|&owner| owner == Some(place))?]))
        .collect()
}

pub fn shows([x, y]: Printed, point: Point) -> bool {
    x.shows(point.x()) && y.shows(point.y())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::order::Order;

    #[test]
    fn the_probe_has_no_ties_and_no_order_starts_where_the_last_ends() {
        let points = probe().points;
        assert_eq!(probe().without_ties().points, points);
        assert!(
            points
                .iter()
                .all(|p| (300.0..400.0).contains(&p.x()) && (400.0..500.0).contains(&p.y()))
        );
        let lists = [&[points.clone()][..], &Order::ALL.map(|order| order.sort(&points))].concat();
        assert!(lists.windows(2).all(|pair| pair[0][19] != pair[1][0]));
    }

    #[test]
    fn a_number_is_as_precise_as_it_is_printed() {
        let found = numbers("x1=-2.2, 3. 2.25e+01");
        assert_eq!(Vec::from_iter(found.iter().map(|number| number.value)), [1.0, -2.2, 3.0, 22.5]);
        assert!(found[1].shows(-2.25) && !found[1].shows(-2.3) && !found[3].shows(22.75));
    }
}
