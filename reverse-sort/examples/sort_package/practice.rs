// The answers to the practice.rs that `reverse-sort new sort --lang rust` writes.

use std::cmp::Ordering;

use crate::expect::{expect, texts};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Point {
    x: f64,
    y: f64,
}

/// A comparator that sorts by increasing x, and breaks ties by increasing y.
fn by_x_then_y(a: &Point, b: &Point) -> Ordering {
    // Step 1: `total_cmp` compares two f64s.
    a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y))
}

/// Returns the point that is nearest to the origin, or `None` if there are no points.
fn nearest(points: &[Point]) -> Option<Point> {
    // Step 2: Do not sort.
    if points.is_empty() {
        return None;
    }
    let mut best = points[0];
    for &p in points {
        if p.x * p.x + p.y * p.y < best.x * best.x + best.y * best.y {
            best = p;
        }
    }
    Some(best)
}

/// Sorts by increasing x. A selection sort finds the leftmost of the points that are left, or the first of
/// those if several tie. It swaps that into the next place, until none is left.
fn selection_sort(points: &mut [Point]) {
    // Step 3: `points.swap(i, j)` exchanges two of them. There may be no points at all.
    for i in 0..points.len() {
        let mut first = i;
        for j in i + 1..points.len() {
            if points[j].x < points[first].x {
                first = j;
            }
        }
        points.swap(i, first);
    }
}

// The rest of this file tests your functions. You need not change it.

#[test]
fn test_by_x_then_y() {
    let mut in_order = Vec::new();
    for x in [-1.0, 0.25, 0.251, 3e9] {
        for y in [-1.0, 0.25, 0.251, 3e9] {
            in_order.push(Point { x, y });
        }
    }
    for (i, a) in in_order.iter().enumerate() {
        for (j, b) in in_order.iter().enumerate() {
            expect(&format!("{a:?} and {b:?}"), i.cmp(&j), || by_x_then_y(a, b));
        }
    }
}

#[test]
fn test_nearest() {
    let nearest_first =
        [(0.1, 0.25), (0.5, 0.0), (-2.0, -2.0), (0.0, 3.0), (2.5, -2.5), (-4e9, 3e9)];
    let point = |&index: &usize| Point { x: nearest_first[index].0, y: nearest_first[index].1 };
    for indices in lists("012345", 3) {
        let points: Vec<Point> = indices.iter().map(point).collect();
        expect(&format!("{points:?}"), indices.iter().min().map(point), || nearest(&points));
    }
}

#[test]
fn test_selection_sort() {
    let leftmost_first = [(-2.0, 1.0), (0.25, 9.0), (0.5, -4.0), (3e9, 0.0)];
    let point = |&index: &usize| Point { x: leftmost_first[index].0, y: leftmost_first[index].1 };
    for mut indices in lists("0123", 4) {
        let points: Vec<Point> = indices.iter().map(point).collect();
        indices.sort();
        let in_order: Vec<Point> = indices.iter().map(point).collect();
        expect(&format!("{points:?}"), in_order, || sorted_copy(&points));
    }
    // The first swap carries a past b, which ties with it. A stable sort would leave a first.
    let [a, b, c] = [(1.0, 1.0), (1.0, 2.0), (0.0, 3.0)].map(|(x, y)| Point { x, y });
    let input = format!("{:?}, of which the first is swapped with the last", [a, b, c]);
    expect(&input, vec![c, b, a], || sorted_copy(&[a, b, c]));
}

fn sorted_copy(points: &[Point]) -> Vec<Point> {
    let mut copy = points.to_vec();
    selection_sort(&mut copy);
    copy
}

/// Every list of these digits up to some length, the shortest first.
fn lists(digits: &str, longest: usize) -> Vec<Vec<usize>> {
    let numbers = |text: &String| text.bytes().map(|digit| usize::from(digit - b'0')).collect();
    texts(digits, longest).iter().map(numbers).collect()
}
