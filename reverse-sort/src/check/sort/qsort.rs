//! A program's own calls of `qsort`, as `qsort.c` printed them.

use super::printed::FLOAT_ERROR;
use crate::lesson::sort::Point;

/// The bytes of one item that is sorted.
pub type Item = Vec<u8>;

#[derive(Default)]
pub struct Qsort {
    /// How many items it was told of, and how large.
    pub count: usize,
    pub size: usize,
    /// The size of what its first argument points to. That is 1 for a `void *`.
    pub element: usize,
    /// The answers for each item that compares in the same way with all the others.
    pub odd_items: Vec<BothWays>,
    pub comparisons: Vec<Comparison>,
    pub sorted: Vec<Item>,
}

/// What a comparator returns for an item and another, and for the other and that item.
#[derive(Clone, Copy, PartialEq)]
pub struct BothWays {
    pub forth: i32,
    pub back: i32,
}

/// One call of the comparator.
pub struct Comparison {
    pub first: Item,
    pub second: Item,
    pub answer: i32,
}

pub fn read(harness_log: &str) -> Vec<Qsort> {
    harness_log.split("qsort ").skip(1).filter_map(read_one).collect()
}

fn read_one(text: &str) -> Option<Qsort> {
    let mut lines = text.lines();
    let numbers: Vec<usize> = lines.next()?.split(' ').flat_map(str::parse).collect();
    let [count, size, element] = numbers[..] else { return None };
    let mut qsort = Qsort { count, size, element, ..Qsort::default() };
    for (kind, rest) in lines.filter_map(|line| line.split_once(' ')) {
        let fields: Vec<&str> = rest.split(' ').collect();
        match (kind, &fields[..]) {
            ("odd", [forth, back]) => qsort
                .odd_items
                .push(BothWays { forth: forth.parse().ok()?, back: back.parse().ok()? }),
            ("call", [first, second, answer]) => qsort.comparisons.push(Comparison {
                first: from_hex(first),
                second: from_hex(second),
                answer: answer.parse().ok()?,
            }),
            ("sorted", items) => qsort.sorted = items.iter().map(|item| from_hex(item)).collect(),
            _ => {}
        }
    }
    Some(qsort)
}

fn from_hex(text: &str) -> Item {
    let byte = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
    (0..text.len()).step_by(2).filter_map(byte).collect()
}

/// Where an item keeps its x, which its y follows.
#[derive(Clone, Copy)]
pub enum Shape {
    Doubles { offset: usize },
    Floats { offset: usize },
}

impl Shape {
    /// The shape in which each of these items is one of the points. An array of pointers has none.
    pub fn of(items: &[Item], points: &[Point]) -> Option<Self> {
        let offsets = (0..items.first()?.len()).step_by(size_of::<f32>());
        let mut shapes =
            offsets.flat_map(|offset| [Self::Doubles { offset }, Self::Floats { offset }]);
        shapes.find(|shape| {
            let found: Vec<Point> =
                items.iter().filter_map(|item| shape.point(item, points)).collect();
            found.len() == items.len() && points.iter().all(|point| found.contains(point))
        })
    }

    /// The one of the points that an item holds.
    pub fn point(self, item: &[u8], points: &[Point]) -> Option<Point> {
        let x = self.number(item, 0)?;
        let y = self.number(item, 1)?;
        let is_close = |theirs: f64, ours: f64| (theirs - ours).abs() <= FLOAT_ERROR * ours.abs();
        points.iter().copied().find(|point| is_close(x, point.x()) && is_close(y, point.y()))
    }

    fn number(self, item: &[u8], index: usize) -> Option<f64> {
        match self {
            Self::Doubles { offset } => {
                let bytes = item.get(offset + index * size_of::<f64>()..)?.first_chunk()?;
                Some(f64::from_ne_bytes(*bytes))
            }
            Self::Floats { offset } => {
                let bytes = item.get(offset + index * size_of::<f32>()..)?.first_chunk()?;
                Some(f32::from_ne_bytes(*bytes).into())
            }
        }
    }
}
