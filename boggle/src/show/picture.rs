//! Draws a word's path on the tray as an SVG picture.

use anyhow::{Result, ensure};
use common::shortened;
use common::svg::{Anchor, FAINT, INK, PAPER, Svg, colour};

use crate::game::tray::{Cell, STEPS, Tray};

const MAX_SIDE: usize = 32;
const PITCH: f64 = 104.0;
const TILE: f64 = 64.0;

/// The path's tiles are filled and numbered, so it can be followed without colour. With no word,
/// it is the bare tray.
pub fn picture(tray: &Tray, word: &str, path: &[Cell]) -> Result<String> {
    let rows = tray.rows();
    let cols = tray.cols();
    ensure!(
        rows.max(cols) <= MAX_SIDE,
        "a picture is legible up to {MAX_SIDE} rows and columns, but this tray is {rows} by {cols}"
    );
    let width = PITCH * cols.max(4) as f64 + 56.0;
    let left = (width - PITCH * (cols - 1) as f64) / 2.0;
    let (top, title) = match word {
        "" => (80.0, "A Boggle tray".to_string()),
        _ => (126.0, format!("The path of {word} on the tray")),
    };
    let spot =
        |cell: Cell| (left + PITCH * (cell % cols) as f64, top + PITCH * (cell / cols) as f64);
    let mut svg = Svg::new(width, PITCH * rows as f64 + top - 24.0, &title);
    svg.text((width / 2.0, 32.0), 26.0, Anchor::Middle, INK, &shortened(word, 24));

    for cell in tray.cells() {
        let (x, y) = spot(cell);
        let place = path.iter().position(|&on_path| on_path == cell);
        let (fill, edge, ink) =
            if place.is_some() { (colour(0), colour(0), PAPER) } else { (PAPER, FAINT, INK) };
        svg.square((x, y), TILE, fill, edge);
        svg.text((x, y + 3.0), 30.0, Anchor::Middle, ink, &tray.face(cell));
        if let Some(place) = place {
            svg.text((x - 28.0, y - 22.0), 14.0, Anchor::Start, ink, &(place + 1).to_string());
        }
    }
    for pair in path.windows(2) {
        let Some((down, right)) = tray.direction(pair[0], pair[1]).map(|way| STEPS[way]) else {
            continue;
        };
        let from = spot(pair[0]);
        let to = spot(pair[1]);
        let dx = PITCH * right as f64;
        let dy = PITCH * down as f64;
        let gap = if down != 0 && right != 0 { 47.0 } else { 36.0 };
        // A step that wraps is drawn twice: leaving by one edge, and arriving by the other.
        let leaves_for = (from.0 + dx, from.1 + dy);
        svg.arrow(from, leaves_for, gap, colour(1));
        if leaves_for != to {
            svg.arrow((to.0 - dx, to.1 - dy), to, gap, colour(1));
        }
    }
    Ok(svg.finish())
}
