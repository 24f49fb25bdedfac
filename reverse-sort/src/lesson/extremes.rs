//! Distances that are too large or too small to be squared. You can skip this on a first reading.
//!
//! A `double` keeps its digits only from about 10⁻³⁰⁸ to 10³⁰⁸. So the squares of 1e200 and 2e200 are both
//! infinite, those of 1e-200 and 2e-200 are both 0, and each pair would seem to tie. Scaling both
//! points by the same amount keeps their order, and brings their squares back into range.

/// 2⁶⁰⁰. Multiplying by a power of two is exact, as long as the result is in range.
const SCALE: f64 = 4.149515568880993e180;

/// Whether neither square can be trusted. If one can, it tells the order. A number is *normal* unless it is
/// infinite, 0, or so small that it has lost digits.
pub fn are_out_of_range(first: f64, second: f64) -> bool {
    !first.is_normal() && !second.is_normal()
}

/// x² + y² for each of two points, after both have been scaled.
#[cold] // Tells the compiler that this is seldom called.
pub fn rescaled_squares([x1, y1, x2, y2]: [f64; 4]) -> (f64, f64) {
    let is_huge = x1.abs() > 1.0 || y1.abs() > 1.0 || x2.abs() > 1.0 || y2.abs() > 1.0;
    let scale = if is_huge { 1.0 / SCALE } else { SCALE };
    let x1 = x1 * scale;
    let y1 = y1 * scale;
    let x2 = x2 * scale;
    let y2 = y2 * scale;
    (x1 * x1 + y1 * y1, x2 * x2 + y2 * y2)
}
