//! Writes trays and paths as text.

use common::Style;

use crate::game::tray::{Cell, Tray};

/// One arrow for each of the steps to a neighbour.
const ARROWS: [char; 8] = ['↖', '↑', '↗', '←', '→', '↙', '↓', '↘'];

/// The tray as `--tray` takes it.
pub fn argument(tray: &Tray) -> String {
    let rows =
        tray.cells().step_by(tray.cols()).map(|start| &tray.tiles()[start..start + tray.cols()]);
    let text = rows.collect::<Vec<_>>().join("/").to_ascii_uppercase();
    if tray.rows() == 1 { text + "/" } else { text }
}

/// The path as `<row,col>` pairs, counted from 1.
pub fn coordinates(tray: &Tray, path: &[Cell]) -> String {
    let pair = |cell: &Cell| format!("<{},{}>", cell / tray.cols() + 1, cell % tray.cols() + 1);
    path.iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// The tray in its frame, with the `lit` tiles in colour.
pub fn framed(tray: &Tray, lit: &[Cell], style: Style) -> String {
    frame(tray, 3, |cell| {
        let face = format!(" {:2}", tray.face(cell));
        if lit.contains(&cell) { style.paint(0, face) } else { face }
    })
}

/// The same, with the numbers that a path gives to the rows and the columns.
pub fn numbered(tray: &Tray, lit: &[Cell], style: Style) -> String {
    let margin = tray.rows().to_string().len();
    let columns: String = (1..=tray.cols()).map(|column| format!("{column:4}")).collect();
    let mut drawing = format!("{:margin$}{columns}\n", "");
    for (index, line) in framed(tray, lit, style).lines().enumerate() {
        let is_a_border = index % 2 == 0;
        let row = if is_a_border { String::new() } else { (index / 2 + 1).to_string() };
        drawing += &format!("{row:>margin$} {line}\n");
    }
    drawing
}

/// The tray with each tile of the path numbered, and pointing to the next.
pub fn with_path(tray: &Tray, path: &[Cell], style: Style) -> String {
    let digits = path.len().to_string().len();
    frame(tray, digits + 6, |cell| {
        let face = tray.face(cell);
        let Some(place) = path.iter().position(|&on_path| on_path == cell) else {
            return format!(" {face:0$}", digits + 5);
        };
        let way = path.get(place + 1).and_then(|&next| tray.direction(cell, next));
        style.paint(
            0,
            format_args!(" {face:2} {:digits$}{} ", place + 1, way.map_or(' ', |way| ARROWS[way])),
        )
    })
}

fn frame(tray: &Tray, width: usize, tile: impl Fn(Cell) -> String) -> String {
    let border = format!("+{}", "-".repeat(width)).repeat(tray.cols()) + "+\n";
    let mut drawing = border.clone();
    for cell in tray.cells() {
        drawing += &format!("|{}", tile(cell));
        if (cell + 1) % tray.cols() == 0 {
            drawing += &format!("|\n{border}");
        }
    }
    drawing
}
