//! The fast path: printing two decimals with integer arithmetic.
//!
//! `printf` and `format!` can print any number of digits, and pay for that with long arithmetic.
//! But a double is a 53-bit integer divided by a power of two. A hundred times that integer fits
//! in 64 bits, so one multiplication and one shift give the number of hundredths, exactly.

use crate::lesson::sort::Point;
use crate::show::wording;

/// The room that a line may need while it is being written.
const ROOM: usize = 48;

/// Replaces `text` with what [`wording::line_with`] returns for each point, a line each.
pub fn format_lines(points: &[Point], decimals: usize, text: &mut Vec<u8>) {
    let mut end = 0;
    for &point in points {
        if text.len() < end + ROOM {
            text.resize(end + 100 * ROOM, 0);
        }
        if !is_quick(point.x(), point.y(), decimals) {
            text.truncate(end);
            text.extend_from_slice((wording::line_with(decimals, point) + "\n").as_bytes());
            end = text.len();
            continue;
        }
        let line = &mut text[end..end + ROOM];
        line[..3].copy_from_slice(b"  (");
        let comma = write_number(point.x(), line, 3);
        line[comma..comma + 2].copy_from_slice(b", ");
        let bracket = write_number(point.y(), line, comma + 2);
        line[bracket..bracket + 2].copy_from_slice(b")\n");
        end += bracket + 2;
    }
    text.truncate(end);
}

#[inline]
fn is_quick(a: f64, b: f64, decimals: usize) -> bool {
    decimals == 2 && a.abs().max(b.abs()) < 1e13
}

/// Two different points that print the same, among points that are sorted by x.
pub fn twins(by_x: &[Point], decimals: usize) -> Option<(Point, Point)> {
    let are_alike = |a: f64, b: f64| match is_quick(a, b, decimals) {
        _ if (a - b).abs() > 1.0 => false,
        true => hundredths(a) == hundredths(b) && a.is_sign_negative() == b.is_sign_negative(),
        false => format!("{a:.decimals$}") == format!("{b:.decimals$}"),
    };
    let mut column = Vec::new();
    by_x.chunk_by(|a, b| are_alike(a.x(), b.x())).filter(|run| run.len() > 1).find_map(|run| {
        run.clone_into(&mut column);
        column.sort_unstable_by(|a, b| a.y().total_cmp(&b.y()));
        let mut pairs = column.windows(2).map(|pair| (pair[0], pair[1]));
        pairs.find(|(a, b)| a != b && are_alike(a.y(), b.y()))
    })
}

/// The size of the value in hundredths. As in C, an exact half rounds to the even neighbour.
fn hundredths(value: f64) -> u64 {
    let bits = value.abs().to_bits();
    let integer = bits & ((1 << 52) - 1) | 1 << 52;
    let shift = 1075 - (bits >> 52);
    if shift > 62 {
        return 0;
    }
    let scaled = integer * 100;
    let is_odd = (scaled >> shift) & 1;
    (scaled + (1 << (shift - 1)) - 1 + is_odd) >> shift
}

/// Writes the value at `at`, and returns where it ends. Writing too much, to be overwritten
/// later, needs no branch on the sign or the length.
#[inline(always)]
fn write_number(value: f64, line: &mut [u8], mut at: usize) -> usize {
    const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
    line[at] = b'-';
    at += usize::from(value.is_sign_negative());
    let mut write = |digits: u64, skipped: u32| {
        line[at..at + 8].copy_from_slice(&((digits | ZEROS) >> (8 * skipped)).to_le_bytes());
        at += 8 - skipped as usize;
    };

    let hundredths = hundredths(value);
    let millions = hundredths / 100_000_000;
    let digits = eight_digits(hundredths % 100_000_000);
    if millions > 0 {
        let high = eight_digits(millions);
        write(high, high.trailing_zeros() / 8);
        write(digits, 0);
    } else {
        // Leading zeros are skipped, but never the last three digits.
        write(digits, (digits | 1 << 40).trailing_zeros() / 8);
    }
    let [.., tenth, hundredth] = (digits | ZEROS).to_le_bytes();
    line[at - 2..=at].copy_from_slice(&[b'.', tenth, hundredth]);
    at + 1
}

/// One digit in each byte, the first in the lowest. Each step splits all the parts at once: into
/// two fours, four twos, then eight ones. The multiplications and shifts divide by 100 and by 10.
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let high = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = high | ((fours - 100 * high) << 16);
    let high = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    high | ((twos - 10 * high) << 8)
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
    use proptest::prelude::*;

    use super::*;

    fn fast(x: f64, y: f64) -> String {
        let mut text = Vec::new();
        format_lines(&[Point::new(x, y).unwrap(); 2], 2, &mut text);
        let second = text.split_off(text.len() / 2);
        assert_eq!(text, second);
        String::from_utf8(text).unwrap()
    }

    fn plain(x: f64, y: f64) -> String {
        wording::line(Point::new(x, y).unwrap()) + "\n"
    }

    #[test]
    fn rounds_as_printf_does() {
        assert_eq!(fast(0.125, 0.375), "  (0.12, 0.38)\n");
        assert_eq!(fast(2.675, -0.001), "  (2.67, -0.00)\n");
        for four in 0..10_000 {
            let digits = eight_digits(four * 10_001).to_le_bytes().map(|digit| digit + b'0');
            assert_eq!(digits, format!("{four:04}{four:04}").as_bytes());
        }
        for thousandths in -20_001..20_000 {
            let x = f64::from(thousandths) / 1000.0;
            assert_eq!(fast(x, x + 1e12), plain(x, x + 1e12));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_plain_version(
            any in POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO,
            unit in -1.0..1.0f64,
        ) {
            prop_assert_eq!(fast(any, 0.0), plain(any, 0.0));
            for y in (-5..18).map(|power| unit * 10f64.powi(power)) {
                prop_assert_eq!(fast(-y, y), plain(-y, y));
            }
        }
    }
}
