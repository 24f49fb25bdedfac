//! What the lesson must do, as small examples.

use properties::seeded;
use proptest::collection::vec;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;
use reverse_sort::lesson::insertion::insertion_sort;
use reverse_sort::{Point, by_decreasing_y, by_distance, by_increasing_x, reverse, sorted};

fn point((x, y): (f64, f64)) -> Point {
    Point::new(x, y).unwrap()
}

fn reversed(line: &str) -> String {
    String::from_utf8_lossy(&reverse(line.as_bytes())).into_owned()
}

#[test]
fn reverse_turns_lines_of_even_and_odd_length() {
    assert_eq!(reversed("abcd"), "dcba");
    assert_eq!(reversed("abcde"), "edcba");
    assert_eq!(reversed(""), "");
}

#[test]
fn reverse_keeps_the_spaces_at_both_ends() {
    assert_eq!(reversed("  ab "), " ba  ");
}

#[test]
fn reverse_keeps_what_looks_like_one_character_whole() {
    assert_eq!(reversed("ne\u{301}e"), "ee\u{301}n");
    assert_eq!(reversed("🇸🇪🇨🇦"), "🇨🇦🇸🇪");
    assert_eq!(reversed("a👩\u{200d}💻"), "👩\u{200d}💻a");
    assert_eq!(reversed("a\r\nb"), "b\r\na");
}

#[test]
fn reverse_loses_no_byte_even_if_it_is_not_text() {
    assert_eq!(reverse(b"a\xe2\x82\0\xc3\xa9\xff"), b"\xff\xc3\xa9\0\x82\xe2a");
}

#[test]
fn increasing_x_puts_the_leftmost_first_even_by_a_fraction() {
    let left = point((0.25, 9.0));
    let right = point((0.5, 1.0));
    assert_eq!(sorted(&[right, left], by_increasing_x), [left, right]);
}

#[test]
fn decreasing_y_puts_the_highest_first() {
    let low = point((0.0, -3.0));
    let high = point((0.0, 2.0));
    assert_eq!(sorted(&[low, high], by_decreasing_y), [high, low]);
}

#[test]
fn distance_is_measured_in_a_straight_line() {
    let near = point((3.0, 3.0));
    let far = point((-5.0, 0.0));
    assert_eq!(sorted(&[far, near], by_distance), [near, far]);
}

#[test]
fn only_finite_numbers_make_a_point() {
    assert_eq!(Point::new(f64::NAN, 0.0), None);
    assert_eq!(Point::new(0.0, f64::NEG_INFINITY), None);
}

#[test]
fn true_ties_tie_at_every_scale() {
    assert!(by_increasing_x(&point((0.0, 1.0)), &point((-0.0, 2.0))).is_eq());
    for s in [1.0, 2f64.powi(600), 2f64.powi(-600)] {
        assert!(by_distance(&point((17.0 * s, 52.0 * s)), &point((28.0 * s, 47.0 * s))).is_eq());
    }
}

#[test]
fn distances_stay_apart_where_squares_overflow_or_underflow() {
    let xs = [0.0, 5e-324, 1e-323, 1e-200, 2e-200, 1.0, 1e200, 2e200, f64::MAX];
    let rising = xs.map(|x| point((x, 0.0)));
    let falling: Vec<_> = rising.into_iter().rev().collect();
    assert_eq!(sorted(&falling, by_distance), rising);
}

proptest! {
    #![proptest_config(seeded())]

    /// The model sorts whole numbers by (key, input position).
    #[test]
    fn each_order_matches_exact_arithmetic(pairs in vec((-6..6i32, -6..6i32), 0..80)) {
        let points: Vec<_> = pairs.iter().map(|&(x, y)| point((x.into(), y.into()))).collect();
        let model = |key: fn((i32, i32)) -> i32| {
            let mut places: Vec<usize> = (0..pairs.len()).collect();
            places.sort_unstable_by_key(|&place| (key(pairs[place]), place));
            places.into_iter().map(|place| points[place]).collect::<Vec<_>>()
        };
        prop_assert_eq!(sorted(&points, by_increasing_x), model(|(x, _)| x));
        prop_assert_eq!(sorted(&points, by_decreasing_y), model(|(_, y)| -y));
        prop_assert_eq!(sorted(&points, by_distance), model(|(x, y)| x * x + y * y));
    }

    #[test]
    fn the_insertion_sort_gives_what_the_ordinary_sort_does(pairs in vec((-6..6i32, -6..6i32), 0..80)) {
        let points: Vec<_> = pairs.iter().map(|&(x, y)| point((x.into(), y.into()))).collect();
        for order in [by_increasing_x, by_decreasing_y, by_distance] {
            let mut inserted = points.clone();
            insertion_sort(&mut inserted, order, |_, _| {});
            prop_assert_eq!(inserted, sorted(&points, order));
        }
    }

    #[test]
    fn distance_never_contradicts_itself(
        numbers in vec(POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO, 0..80),
    ) {
        let points: Vec<_> = numbers.chunks_exact(2).map(|pair| point((pair[0], pair[1]))).collect();
        let points = sorted(&points, by_distance);
        for (place, a) in points.iter().enumerate() {
            prop_assert!(points[place..].iter().all(|b| by_distance(a, b).is_le() && by_distance(b, a).is_ge()));
        }
    }
}

#[test]
fn comparisons_grow_as_n_log_n() {
    for n in [20, 1000, 100_000] {
        let mut points: Vec<_> = (0..n).map(|x| point((x.into(), 0.0))).collect();
        common::Random::new(1).shuffle(&mut points);
        let count = std::cell::Cell::new(0);
        sorted(&points, |a, b| {
            count.set(count.get() + 1);
            by_increasing_x(a, b)
        });
        let count = count.get();
        let predicted = f64::from(n) * f64::from(n).log2();
        assert!((0.7..1.5).contains(&(f64::from(count) / predicted)));
    }
}
