//! What each step must do. `cargo test step_1` runs the tests of step 1.

mod expect;
mod practice;
#[allow(dead_code)] // The tests do not call `main`.
mod sort;

use expect::expect;
use sort::{Point, by_decreasing_y, by_distance, by_increasing_x, compare, sorted};

#[test]
fn step_1a_compare() {
    let increasing = [-3e9, -1.0, 0.0, 0.25, 0.251, 1.0, 3e9];
    for (i, a) in increasing.into_iter().enumerate() {
        for (j, b) in increasing.into_iter().enumerate() {
            expect(&format!("{a} and {b}"), i.cmp(&j), || compare(a, b));
        }
    }
}

#[test]
fn step_1b_by_increasing_x() {
    expect_order(by_increasing_x, &[(-4.0, 1.0), (0.25, 9.0), (0.5, -2.0), (3.0, 0.0)]);
}

#[test]
fn step_1c_sorted() {
    let points = [(2.0, 5.0), (-4.0, 0.0), (1.0, -1.0)].map(|(x, y)| Point { x, y });
    let [a, b, c] = points;
    let input = format!("{points:?}, with a comparator for increasing");
    expect(&format!("{input} x"), vec![b, c, a], || sorted(&points, |p, q| p.x.total_cmp(&q.x)));
    expect(&format!("{input} y"), vec![c, b, a], || sorted(&points, |p, q| p.y.total_cmp(&q.y)));
}

#[test]
fn step_2_by_decreasing_y() {
    expect_order(by_decreasing_y, &[(1.0, 3.0), (9.0, 0.5), (-2.0, 0.25), (0.0, -4.0)]);
}

#[test]
fn step_3_by_distance() {
    let nearest_first =
        [(0.1, 0.25), (0.5, 0.0), (1.0, 2.0), (-2.0, -2.0), (0.0, 3.0), (2.5, -2.5), (-4.0, 0.0)];
    expect_order(by_distance, &nearest_first);
}

/// The points are in the right order, so the comparator must say of any two what their indices say.
#[track_caller]
fn expect_order(comparator: sort::Comparator, points: &[(f64, f64)]) {
    for (i, &(ax, ay)) in points.iter().enumerate() {
        for (j, &(bx, by)) in points.iter().enumerate() {
            let input = format!("({ax}, {ay}) and ({bx}, {by})");
            expect(&input, i.cmp(&j), || {
                comparator(&Point { x: ax, y: ay }, &Point { x: bx, y: by })
            });
        }
    }
}
