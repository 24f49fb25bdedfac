//! Insertion sort, as it is written in an exam.
//!
//! The items at the front are always in order. Each iteration takes the next item out, which leaves a
//! gap. The items that must come after it move up, one by one, and it goes into the gap that is left.

use std::cmp::Ordering;

/// One step of the sort. To ignore them all, watch with `|_, _| {}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// An iteration begins: the item at this index is taken out.
    TakeOut(usize),
    /// The comparator was given the item that is out, and then the item at this index.
    Compare(usize, Ordering),
    /// The item at this index has moved up by one.
    Move(usize),
    /// The iteration ends: the item that was out has gone in at this index.
    PutIn(usize),
}

/// Sorts the items where they stand, and ties keep their order.
///
/// For n items it costs n - 1 comparisons if they are sorted already, about n² / 4 if they are
/// shuffled, and n(n - 1) / 2 if they are in reverse.
///
/// `T: Copy` stands for any type that is copied by `=`, as a point is.
///
/// `watch` is a function that is told of each step and shown the items, which is how `--steps` sees them.
///
/// ```
/// use reverse_sort::lesson::insertion::insertion_sort;
///
/// let mut words = ["three", "two", "one"];
/// insertion_sort(&mut words, |a, b| a.len().cmp(&b.len()), |_, _| {});
/// assert_eq!(words, ["two", "one", "three"]);
/// ```
pub fn insertion_sort<T: Copy>(
    items: &mut [T],
    comparator: impl Fn(&T, &T) -> Ordering,
    mut watch: impl FnMut(Step, &[T]),
) {
    for i in 1..items.len() {
        // The invariant: items[0] to items[i - 1] are the first i items, in order.
        let moving = items[i];
        watch(Step::TakeOut(i), items);
        let mut gap = i;
        while gap > 0 {
            let answer = comparator(&moving, &items[gap - 1]);
            watch(Step::Compare(gap - 1, answer), items);
            if answer != Ordering::Less {
                break; // Stopping at a tie is what keeps ties in their order.
            }
            items[gap] = items[gap - 1];
            gap -= 1;
            watch(Step::Move(gap), items);
        }
        items[gap] = moving;
        watch(Step::PutIn(gap), items);
    }
}
