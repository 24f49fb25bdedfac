//! Learns where a program's three orders stand among the numbers that it prints.
//!
//! There are always twenty points, so the output always has the same numbers in the same places.
//! A probe's coordinates are like no rank, prompt or distance, and so show which places those are.

use super::cases::TestCase;
use super::printed::{Number, Printed, identify, numbers};
use crate::input::EXAM_COUNT;
use crate::lesson::sort::Point;
use crate::show::order::Order;

const ORDERS: usize = 3;
/// Fewer points than this, by themselves, are a remark and not an order.
const HALF_AN_ORDER: usize = EXAM_COUNT / 2;
/// Of endless output, only this many points are read.
const MOST_SLOTS: usize = 1000;

/// Whole numbers: every x is in the 300s, every y in the 400s, and so every distance is over 500.
pub fn probe() -> TestCase {
    TestCase::of_quarters(|i| {
        let x = 301 + 5 * ((7 * i + 1) % 20);
        let y = 402 + 4 * ((i + 2).pow(3) % 23);
        (4 * x, 4 * y)
    })
}

/// Where a point's x and y are among the numbers of an output.
#[derive(Clone, Copy)]
struct Slot {
    x: usize,
    y: usize,
}

#[derive(Clone, Default)]
pub struct Positions {
    orders: Vec<Vec<Slot>>,
    /// How many numbers the probe's output had in all.
    count: usize,
}

impl Positions {
    /// `output` is for the [`probe`].
    pub fn learn(output: &str) -> Self {
        let output = ProbeOutput { numbers: numbers(output), points: probe().points };
        let mut slots = output.slots();
        if slots.len() > ORDERS * EXAM_COUNT + HALF_AN_ORDER && output.is_echo(&slots[..EXAM_COUNT])
        {
            slots.drain(..EXAM_COUNT);
        }
        let mut orders = output.even_orders(&slots).unwrap_or_else(|| output.uneven_orders(&slots));
        orders.retain(|order| order.len() > HALF_AN_ORDER);
        // The input may be echoed before each order.
        if orders.len() > ORDERS {
            orders.retain(|order| !output.is_echo(order));
        }
        if orders.len() < ORDERS {
            orders = output.with_gaps(orders);
        }
        Self { orders, count: output.numbers.len() }
    }

    /// Whether the probe's points were found in three orders.
    pub fn is_known(&self) -> bool {
        self.orders.len() >= ORDERS && !self.orders.iter().any(Vec::is_empty)
    }

    /// Whether all of the probe's points were found in this order.
    pub fn is_whole(&self, order: Order) -> bool {
        self.orders.get(order as usize).is_some_and(|slots| slots.len() == EXAM_COUNT)
    }

    /// The points of each order that the program prints. `None` if the output is not in this layout.
    pub fn read<'a>(&self, output: &'a str, points: &[Point]) -> Option<Vec<Vec<Printed<'a>>>> {
        if self.orders.is_empty() {
            return None;
        }
        let numbers = numbers(output);
        let extra = numbers.len() as isize - self.count as isize;
        if extra == 0 {
            return self.shifted(&numbers, 0);
        }
        // What comes before or after the orders may vary, as a log of the swaps does.
        let are_points = |orders: &Vec<Vec<Printed>>| {
            orders.iter().all(|order| identify(order, points).is_some())
        };
        [extra, 0].into_iter().filter_map(|shift| self.shifted(&numbers, shift)).find(are_points)
    }

    /// The orders, if they stand `shift` numbers later than they did for the probe.
    fn shifted<'a>(&self, numbers: &[Number<'a>], shift: isize) -> Option<Vec<Vec<Printed<'a>>>> {
        let number = |place: usize| numbers.get(place.checked_add_signed(shift)?).copied();
        let point = |slot: &Slot| Some(Printed { x: number(slot.x)?, y: number(slot.y)? });
        self.orders.iter().map(|slots| slots.iter().map(point).collect()).collect()
    }
}

/// What a program printed for the probe's points.
struct ProbeOutput<'a> {
    numbers: Vec<Number<'a>>,
    points: Vec<Point>,
}

impl ProbeOutput<'_> {
    fn value(&self, place: usize) -> f64 {
        self.numbers[place].value
    }

    fn point(&self, slot: Slot) -> Option<Point> {
        Point::new(self.value(slot.x), self.value(slot.y))
    }

    /// The places of the numbers that are this coordinate of some point.
    fn places_of(&self, coordinate: fn(Point) -> f64) -> Vec<usize> {
        let is_one = |&place: &usize| {
            self.points.iter().any(|&point| coordinate(point) == self.value(place))
        };
        (0..self.numbers.len()).filter(is_one).collect()
    }

    fn slots(&self) -> Vec<Slot> {
        let mut xs = self.places_of(Point::x);
        let mut ys = self.places_of(Point::y);
        // The key that an order is sorted by may be printed a second time, beside its point.
        let repeats = xs.windows(2).filter(|pair| self.value(pair[0]) == self.value(pair[1]));
        if repeats.count() > HALF_AN_ORDER {
            xs.dedup_by_key(|place| self.value(*place));
            ys.dedup_by_key(|place| self.value(*place));
        }
        xs.into_iter().zip(ys).map(|(x, y)| Slot { x, y }).collect()
    }

    /// Whether these are the points as they were given, or all but the last.
    fn is_echo(&self, slots: &[Slot]) -> bool {
        let is_given = |(&slot, &point): (&Slot, &Point)| self.point(slot) == Some(point);
        slots.len() >= EXAM_COUNT - 1 && slots.iter().zip(&self.points).all(is_given)
    }

    fn holds(&self, order: &[Slot], slot: Slot) -> bool {
        order.iter().any(|&other| self.point(other) == self.point(slot))
    }

    fn has_a_repeat(&self, order: &[Slot]) -> bool {
        (1..order.len()).any(|place| self.holds(&order[..place], order[place]))
    }

    /// Three orders of one length, one after another or side by side. Each may lack one point.
    fn even_orders(&self, slots: &[Slot]) -> Option<Vec<Vec<Slot>>> {
        if slots.len() != ORDERS * EXAM_COUNT && slots.len() != ORDERS * (EXAM_COUNT - 1) {
            return None;
        }
        let in_turn: Vec<Vec<Slot>> = slots.chunks(slots.len() / ORDERS).map(Vec::from).collect();
        let column = |first: usize| slots.iter().copied().skip(first).step_by(ORDERS).collect();
        let side_by_side: Vec<Vec<Slot>> = (0..ORDERS).map(column).collect();
        [in_turn, side_by_side]
            .into_iter()
            .find(|orders| !orders.iter().any(|order| self.has_a_repeat(order)))
    }

    /// Puts an empty order in the place of one that is left out, where the others show which that is.
    fn with_gaps(&self, found: Vec<Vec<Slot>>) -> Vec<Vec<Slot>> {
        let mut orders = Vec::new();
        for slots in found {
            let points: Vec<Point> = slots.iter().filter_map(|&slot| self.point(slot)).collect();
            let place = Order::ALL.iter().position(|order| order.sort(&points) == points);
            orders.resize(orders.len().max(place.unwrap_or(0)), Vec::new());
            orders.push(slots);
        }
        orders
    }

    /// Each order goes on until it is full, or a point comes a second time.
    fn uneven_orders(&self, slots: &[Slot]) -> Vec<Vec<Slot>> {
        let mut orders: Vec<Vec<Slot>> = Vec::new();
        for &slot in slots.iter().take(MOST_SLOTS) {
            match orders.last_mut() {
                Some(order) if order.len() < EXAM_COUNT && !self.holds(order, slot) => {
                    order.push(slot)
                }
                _ => orders.push(vec![slot]),
            }
        }
        orders
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_probe_has_no_ties_and_no_order_starts_where_the_last_ends() {
        let points = probe().points;
        assert_eq!(probe().without_ties().points, points);
        assert!(points.iter().all(|point| (300.0..400.0).contains(&point.x())));
        assert!(points.iter().all(|point| (400.0..500.0).contains(&point.y())));
        let lists = [&[points.clone()][..], &Order::ALL.map(|order| order.sort(&points))].concat();
        assert!(lists.windows(2).all(|pair| pair[0][19] != pair[1][0]));
    }
}
