//! Draws the points as an SVG picture, with a panel for each order.

use std::iter::successors;

use anyhow::{Result, ensure};
use common::grouped;
use common::svg::{Anchor, FAINT, INK, PAPER, Spot, Svg, colour};

use super::order::Order;
use crate::lesson::sort::Point;

const MOST_POINTS: usize = 60;
const FARTHEST: f64 = 1e9;
/// The side of a panel's plot, and the room above it.
const SIDE: f64 = 380.0;
const TOP: f64 = 60.0;

pub fn picture(points: &[Point], orders: &[Order]) -> Result<String> {
    ensure!(
        points.len() <= MOST_POINTS,
        "a picture is legible up to {MOST_POINTS} points, but there are {}",
        grouped(points.len())
    );
    ensure!(
        points.iter().all(|point| point.x().abs().max(point.y().abs()) <= FARTHEST),
        "a picture's axes reach only to {FARTHEST:e}, and a point lies beyond that"
    );
    let view = View::around(points);
    let widest = view.ticks(view.bottom).map(|(_, label)| label.len()).max().unwrap_or(0);
    let margin = 34.0 + 9.0 * widest as f64;
    let width = (margin + SIDE) * orders.len() as f64 + 40.0;
    let mut svg = Svg::new(width, TOP + SIDE + 60.0, "The points, numbered in each order");
    for (panel, &order) in orders.iter().enumerate() {
        let edge = margin + (margin + SIDE) * panel as f64;
        draw_axes(&mut svg, &view, edge);
        let heading = order.heading().trim_end_matches(':');
        svg.text((edge + SIDE / 2.0, 28.0), 18.0, Anchor::Middle, INK, heading);
        draw_points(&mut svg, &view, edge, order, &order.sort(points));
    }
    Ok(svg.finish())
}

/// The square of the plane that is shown. Both axes have one scale, so distances look true.
struct View {
    left: f64,
    bottom: f64,
    span: f64,
}

impl View {
    fn around(points: &[Point]) -> Self {
        let extent = |of: fn(Point) -> f64| {
            let values = || points.iter().copied().map(of);
            (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max))
        };
        let mut xs = extent(Point::x);
        let mut ys = extent(Point::y);
        let span = |xs: (f64, f64), ys: (f64, f64)| (xs.1 - xs.0).max(ys.1 - ys.0).max(0.1);
        let with_zero = |(low, high): (f64, f64)| (low.min(0.0), high.max(0.0));
        // Show the origin, unless that would squeeze the points into a corner.
        if points.len() == 1 || span(with_zero(xs), with_zero(ys)) <= 3.0 * span(xs, ys) {
            (xs, ys) = (with_zero(xs), with_zero(ys));
        }
        let span = 1.2 * span(xs, ys);
        Self { left: (xs.0 + xs.1 - span) / 2.0, bottom: (ys.0 + ys.1 - span) / 2.0, span }
    }

    fn spot(&self, edge: f64, x: f64, y: f64) -> Spot {
        (
            edge + (x - self.left) / self.span * SIDE,
            TOP + SIDE - (y - self.bottom) / self.span * SIDE,
        )
    }

    /// Round values along an axis that starts at `low`, with their labels.
    fn ticks(&self, low: f64) -> impl Iterator<Item = (f64, String)> {
        let most = if low.abs() + self.span > 1e5 { 4.0 } else { 6.0 };
        let tens = successors(Some(0.01), |ten| Some(ten * 10.0));
        let mut steps = tens.flat_map(|ten| [ten, 2.0 * ten, 5.0 * ten]);
        let step = steps.find(|step| most * step >= self.span).unwrap_or(self.span);
        ((low / step).ceil() as i64..=((low + self.span) / step).floor() as i64).map(move |count| {
            let value = (count as f64 * step * 100.0).round() / 100.0;
            (value, value.to_string())
        })
    }
}

fn draw_axes(svg: &mut Svg, view: &View, edge: f64) {
    let right = edge + SIDE;
    let foot = TOP + SIDE;
    let ink = |value| if value == 0.0 { INK } else { FAINT };
    for (value, label) in view.ticks(view.left) {
        let x = view.spot(edge, value, 0.0).0;
        svg.line((x, TOP), (x, foot), 1.0, ink(value));
        svg.text((x, foot + 16.0), 14.0, Anchor::Middle, INK, &label);
    }
    for (value, label) in view.ticks(view.bottom) {
        let y = view.spot(edge, 0.0, value).1;
        svg.line((edge, y), (right, y), 1.0, ink(value));
        svg.text((edge - 6.0, y), 14.0, Anchor::End, INK, &label);
    }
    svg.text((edge + SIDE / 2.0, foot + 38.0), 16.0, Anchor::Middle, INK, "x");
    svg.text((edge - 6.0, TOP - 16.0), 16.0, Anchor::End, INK, "y");
}

/// Each number sits on its point, or moves aside on a short line when that place is taken.
fn draw_points(svg: &mut Svg, view: &View, edge: f64, order: Order, sorted: &[Point]) {
    const RADIUS: f64 = 12.0;
    let fill = colour(order as usize);
    let spots: Vec<Spot> =
        sorted.iter().map(|point| view.spot(edge, point.x(), point.y())).collect();
    let apart = |a: Spot, b: Spot| (a.0 - b.0).powi(2) + (a.1 - b.1).powi(2);
    let mut badges: Vec<Spot> = Vec::new();
    for &spot in &spots {
        let nudges = || (-24..=24).map(|steps| f64::from(steps) * RADIUS / 2.0);
        let places = nudges().flat_map(|dx| nudges().map(move |dy| (spot.0 + dx, spot.1 + dy)));
        let is_free = |&place: &Spot| {
            let clear_of = |others: &[Spot], room: f64| {
                others.iter().all(|&other| apart(place, other) >= room * room)
            };
            let inside =
                (edge..edge + SIDE).contains(&place.0) && (TOP..TOP + SIDE).contains(&place.1);
            inside
                && clear_of(&badges, 2.0 * RADIUS)
                && (place == spot || clear_of(&spots, 2.0 * RADIUS))
        };
        let nearest =
            places.filter(is_free).min_by(|&a, &b| apart(a, spot).total_cmp(&apart(b, spot)));
        badges.push(nearest.unwrap_or(spot));
    }
    let moved = || spots.iter().zip(&badges).filter(|(spot, badge)| spot != badge);
    for (&spot, &badge) in moved() {
        svg.line(spot, badge, 1.5, INK);
        svg.circle(spot, 2.0, INK, INK);
    }
    for (number, (&badge, spot)) in (1..).zip(badges.iter().zip(&spots)) {
        let (inside, ink) = if badge == *spot { (fill, PAPER) } else { (PAPER, INK) };
        svg.circle(badge, RADIUS - 1.0, inside, fill);
        svg.text(badge, 14.0, Anchor::Middle, ink, &format!("{number}"));
    }
}
