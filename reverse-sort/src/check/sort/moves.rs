//! Shows what a sort did to the points that end up in the wrong places.

use super::one_order::in_brackets;
use super::printed::Printed;
use crate::lesson::sort::Point;
use crate::show::order::Order;

const MOST_COLUMNS: usize = 5;

/// The first few places that are wrong, with what each held before and after. `None` if nothing has moved,
/// or if points are missing.
pub fn table_of_moves(order: Order, printed: &[Printed], given: &[Point]) -> Option<String> {
    if printed.len() != given.len() || printed.iter().zip(given).all(|(it, &point)| it.shows(point))
    {
        return None;
    }
    let right = order.sort(given);
    let shown = |place: usize| given.iter().copied().find(|&point| printed[place].shows(point));
    let is_wrong =
        |&place: &usize| shown(place).is_none_or(|point| !order.ties(&point, &right[place]));
    let mut rows = ["index", "as read", "yours", "should be"].map(|name| format!("    {name:9}"));
    for place in (0..given.len()).filter(is_wrong).take(MOST_COLUMNS) {
        let Printed { x, y } = printed[place];
        let yours = shown(place).map_or(format!("({}, {})", x.text, y.text), in_brackets);
        let cells =
            [place.to_string(), in_brackets(given[place]), yours, in_brackets(right[place])];
        let width = cells.iter().map(String::len).max()?;
        for (row, cell) in rows.iter_mut().zip(cells) {
            *row += &format!("  {cell:width$}");
        }
    }
    let rows = rows.map(|row| row.trim_end().to_string() + "\n").concat();
    Some(format!("The first places that end up wrong:\n{rows}"))
}
