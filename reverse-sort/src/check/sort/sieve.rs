//! Tells the lines of the three orders from any others, such as a trace of the comparisons.

use std::collections::BTreeSet;

use super::cases::TestCase;
use super::layout::{Positions, probe};
use super::one_order::judge_order;
use crate::show::order::Order;

/// Only the first few kinds of line are tried.
const MOST_SHAPES: usize = 20;

#[derive(Clone)]
pub struct Sieve {
    /// What a line of an order has, besides its numbers.
    shape: String,
    /// Where the orders stand, in those lines alone.
    layout: Positions,
}

impl Sieve {
    /// `output` is for the [`probe`]. `None` unless one kind of line holds three whole orders.
    pub fn learn(output: &str) -> Option<Self> {
        let shapes: BTreeSet<String> = output.lines().map(shape_of).collect();
        shapes.into_iter().take(MOST_SHAPES).find_map(|shape| {
            let layout = Positions::learn(&lines_of_shape(&shape, output));
            let sieve = Self { shape, layout };
            let by_x = TestCase { focus: Some(Order::X), ..probe() };
            (sieve.layout.is_known() && sieve.leaves_right_orders(&by_x, output)).then_some(sieve)
        })
    }

    /// Whether the output would be right, without its other lines.
    pub fn leaves_right_orders(&self, case: &TestCase, output: &str) -> bool {
        let kept = lines_of_shape(&self.shape, output);
        let Some(orders) = self.layout.read(&kept, &case.points) else { return false };
        case.orders()
            .all(|order| judge_order(order, &orders[order as usize], &case.points).is_none())
    }
}

fn shape_of(line: &str) -> String {
    line.replace(|c: char| c.is_ascii_digit() || " \t.+-".contains(c), "")
}

fn lines_of_shape(shape: &str, output: &str) -> String {
    output.split_inclusive('\n').filter(|line| shape_of(line.trim_end()) == shape).collect()
}
