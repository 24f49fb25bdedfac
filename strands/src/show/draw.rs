//! Draws a board as text.

use common::{Style, counted, shortened};

use super::colours::Colours;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;

/// One arrow for each direction code.
const ARROWS: [char; 8] = ['↖', '↑', '↗', '←', '→', '↙', '↓', '↘'];
/// Text columns from one letter to the next: `[a] → `.
const PITCH: usize = 6;
const MARGIN: usize = 4;

/// How many text columns the drawing needs.
pub fn width(board: &Board) -> usize {
    MARGIN + PITCH * board.grid().cols() - 3
}

/// The letters with an arrow for each `next`, then the list of words.
pub fn draw(board: &Board, colours: &Colours, style: Style) -> String {
    let count = counted(board.heads().count(), "word");
    let mut text = with_arrows(board, colours, style);
    text += &format!("\n{count}, each from its [first] letter:\n");
    for head in board.heads() {
        let word = style.shade(colours.of(head), shortened(&board.word(head), 100));
        text += &format!("  {} {word}\n", board.grid().position(head));
    }
    text
}

/// The letters with an arrow for each `next`.
pub fn with_arrows(board: &Board, colours: &Colours, style: Style) -> String {
    let grid = board.grid();
    // Letters stand on the even lines. Each mark carries the colour of its word.
    let mut canvas = vec![vec![(' ', 0); width(board) - MARGIN]; 2 * grid.rows() - 1];
    let spot = |cell| (2 * grid.position(cell).row, PITCH * grid.position(cell).col + 1);
    for head in board.heads() {
        let word = colours.of(head) as u32;
        let (y, x) = spot(head);
        canvas[y][x - 1] = ('[', word);
        canvas[y][x + 1] = (']', word);
        for cell in board.forward(head) {
            let (node, (y, x)) = (board.node(cell), spot(cell));
            canvas[y][x] = (char::from(node.letter), word);
            if let Some(next) = node.next
                && let Some(code) = grid.direction(cell, next)
            {
                let (to_y, to_x) = spot(next);
                let x = ((x + to_x) / 2).saturating_add_signed(sidestep(board, cell, next));
                canvas[(y + to_y) / 2][x] = (ARROWS[code], word);
            }
        }
    }

    let numbers: String = (0..grid.cols()).map(|col| format!(" {col:<5}")).collect();
    let mut drawing = format!("{:MARGIN$}{}\n", "", numbers.trim_end());
    for (y, marks) in canvas.iter().enumerate() {
        let number = if y % 2 == 0 { (y / 2).to_string() } else { String::new() };
        let mut line = format!("{number:>3} ");
        for &(mark, word) in marks {
            match mark {
                ' ' => line.push(' '),
                _ => line += &style.shade(word as usize, mark),
            }
        }
        drawing += line.trim_end();
        drawing.push('\n');
    }
    drawing
}

/// The letters alone, as the puzzle is handed out.
pub fn letters(board: &Board) -> String {
    let grid = board.grid();
    let letter = |cell| {
        let end = if grid.position(cell).col + 1 == grid.cols() { '\n' } else { ' ' };
        [char::from(board.node(cell).letter), end]
    };
    grid.cells().flat_map(letter).collect()
}

/// Crossing diagonals would share one spot, so each moves towards its own upper end.
fn sidestep(board: &Board, from: CellId, to: CellId) -> isize {
    let grid = board.grid();
    let a = grid.position(from);
    let b = grid.position(to);
    let other_corners = grid.cell(a.row, b.col).zip(grid.cell(b.row, a.col));
    let is_linked = |(c, d)| [board.node(c).next, board.node(c).prev].contains(&Some(d));
    if a.row == b.row || a.col == b.col || !other_corners.is_some_and(is_linked) {
        0
    } else if (a.row < b.row) == (a.col < b.col) {
        -1
    } else {
        1
    }
}
