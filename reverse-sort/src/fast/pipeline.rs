//! A second thread sorts the next order while this one prints the last.
//!
//! Sorting and printing take about as long as each other, so two of the three sorts cost no time.
//! The sorter stays only one order ahead, so no more than two sorted copies exist at once.

use std::io;
use std::sync::mpsc::sync_channel;
use std::thread;

use crate::lesson::sort::Point;
use crate::show::order::Order;

/// Hands `print` each order with its sorted points, in turn.
pub fn each_sorted(
    points: &[Point],
    orders: &[Order],
    mut print: impl FnMut(Order, &[Point]) -> io::Result<()>,
) -> io::Result<()> {
    thread::scope(|scope| {
        let (sender, receiver) = sync_channel(0);
        let sort_all = move || orders.iter().try_for_each(|order| sender.send(order.sort(points)));
        // Should the system refuse us a thread, nothing arrives, and we sort here.
        let _ = thread::Builder::new().spawn_scoped(scope, sort_all);
        orders.iter().try_for_each(|&order| {
            print(order, &receiver.recv().unwrap_or_else(|_| order.sort(points)))
        })
    })
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_sorting_in_turn(pairs in prop::collection::vec((-9.0..9.0, -9.0..9.0), 0..50)) {
            let points: Vec<_> = pairs.into_iter().filter_map(|(x, y)| Point::new(x, y)).collect();
            let mut printed = Vec::new();
            each_sorted(&points, &Order::ALL, |_, sorted| {
                printed.push(sorted.to_vec());
                Ok(())
            })?;
            prop_assert_eq!(printed, Order::ALL.map(|order| order.sort(&points)));
        }
    }
}
