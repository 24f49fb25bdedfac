//! Shows each iteration of the lesson's insertion sort.
//!
//! Twenty points do not fit on a line, so each is given a letter, in the order of the input.

use std::cmp::Ordering;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use common::{Output, counted, grouped};

use super::calls::evidence;
use super::order::Order;
use super::wording::in_full;
use crate::lesson::insertion::{Step, insertion_sort};
use crate::lesson::sort::Point;

/// We show as many points as the exam has, which take up to 190 comparisons.
const MOST_POINTS: usize = 20;

#[derive(Clone, Copy)]
struct Lettered {
    letter: char,
    point: Point,
}

pub fn ensure_few_enough(points: &[Point]) -> Result<()> {
    let limit = format!("--steps shows up to {MOST_POINTS} points");
    ensure!(points.len() <= MOST_POINTS, "{limit}, but there are {}", grouped(points.len()));
    Ok(())
}

/// Sorts the points, and prints each comparison and each move.
pub fn sorted_in_iterations(order: Order, points: &[Point]) -> io::Result<Vec<Point>> {
    let mut items: Vec<Lettered> =
        ('A'..).zip(points).map(|(letter, &point)| Lettered { letter, point }).collect();
    let Some(&first) = items.first() else { return Ok(Vec::new()) };
    let name = order.comparator_name();
    let mut text = format!("Insertion sort with {name}. The points before | are in order.\n");
    text += &format!("  start: A is {}\n    {}\n", in_full(first.point), letters(&items, 1));

    let mut taken = first;
    let (mut iteration, mut comparisons, mut moves) = (0, 0, 0);
    let comparator = |a: &Lettered, b: &Lettered| order.compare(&a.point, &b.point);
    insertion_sort(&mut items, comparator, |step, items| match step {
        Step::TakeOut(index) => {
            iteration = index;
            taken = items[index];
            let Lettered { letter, point } = taken;
            text += &format!(
                "  iteration {iteration}: take out {letter}, which is {}\n",
                in_full(point)
            );
        }
        Step::Compare(index, answer) => {
            comparisons += 1;
            let Lettered { letter, point } = items[index];
            let why = evidence(order, taken.point, point, answer);
            text += &format!("    {} {} {letter} ({why})", taken.letter, relation(order, answer));
            if answer != Ordering::Less {
                text += &format!(", so {letter} stays\n");
            }
        }
        Step::Move(from) => {
            moves += 1;
            text += &format!(", so {} moves to index {}\n", items[from].letter, from + 1);
        }
        Step::PutIn(index) => {
            text += &format!("    {} goes in at index {index}\n", taken.letter);
            text += &format!("    {}\n", letters(items, iteration + 1));
        }
    });
    let cost = format!("{} and {}", counted(comparisons, "comparison"), counted(moves, "move"));
    writeln!(Output, "{text}  {cost} for {}", counted(items.len(), "point"))?;
    Ok(items.iter().map(|item| item.point).collect())
}

/// What a comparator's answer says of its first point, beside its second.
fn relation(order: Order, answer: Ordering) -> &'static str {
    match (order, answer) {
        (_, Ordering::Equal) => "ties with",
        (Order::X, Ordering::Less) => "is left of",
        (Order::X, Ordering::Greater) => "is right of",
        (Order::Y, Ordering::Less) => "is higher than",
        (Order::Y, Ordering::Greater) => "is lower than",
        (Order::Distance, Ordering::Less) => "is nearer than",
        (Order::Distance, Ordering::Greater) => "is farther than",
    }
}

/// The array, with a bar after the part that is sorted.
fn letters(items: &[Lettered], sorted: usize) -> String {
    let mut signs: Vec<String> = items.iter().map(|item| item.letter.to_string()).collect();
    signs.insert(sorted, "|".into());
    signs.join(" ")
}
