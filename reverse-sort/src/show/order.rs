//! The three orders, by name.

use std::cmp::Ordering;

use clap::ValueEnum;

use crate::lesson::sort::{Point, by_decreasing_y, by_distance, by_increasing_x, sorted};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Order {
    /// Increasing x
    X,
    /// Decreasing y
    Y,
    /// Increasing distance from the origin
    Distance,
}

impl Order {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Distance];

    pub fn heading(self) -> &'static str {
        match self {
            Self::X => "(i) Increasing x:",
            Self::Y => "(ii) Decreasing y:",
            Self::Distance => "(iii) Increasing distance from origin:",
        }
    }

    /// The heading, for use in a sentence.
    pub fn title(self) -> &'static str {
        self.heading().trim_end_matches(':')
    }

    pub fn sort(self, points: &[Point]) -> Vec<Point> {
        match self {
            Self::X => sorted(points, by_increasing_x),
            Self::Y => sorted(points, by_decreasing_y),
            Self::Distance => sorted(points, by_distance),
        }
    }

    pub fn comparator_name(self) -> &'static str {
        match self {
            Self::X => "by_increasing_x",
            Self::Y => "by_decreasing_y",
            Self::Distance => "by_distance",
        }
    }

    pub fn compare(self, a: &Point, b: &Point) -> Ordering {
        match self {
            Self::X => by_increasing_x(a, b),
            Self::Y => by_decreasing_y(a, b),
            Self::Distance => by_distance(a, b),
        }
    }

    pub fn ties(self, a: &Point, b: &Point) -> bool {
        self.compare(a, b).is_eq()
    }
}
