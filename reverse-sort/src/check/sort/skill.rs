//! The skills of a point sorter.

use checker::Skill;

use crate::show::order::Order;

const BY_X: Skill = Skill("increasing x");
const BY_Y: Skill = Skill("decreasing y");
const BY_DISTANCE: Skill = Skill("distance");
pub const ALL_THREE: Skill = Skill("all three with fractions");

pub const ALL: &[Skill] = &[BY_X, BY_Y, BY_DISTANCE, ALL_THREE];

/// Sorting whole numbers into this one order.
pub fn of(order: Order) -> Skill {
    match order {
        Order::X => BY_X,
        Order::Y => BY_Y,
        Order::Distance => BY_DISTANCE,
    }
}
