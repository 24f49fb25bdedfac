//! The fast path: printing two decimals with integer arithmetic.
//!
//! `printf` and `format!` can print any number of digits, and pay for that with long arithmetic.
//! But a double is a 53-bit integer divided by a power of two. A hundred times that integer fits
//! in 64 bits, so one multiplication and one shift give the number of hundredths, exactly.

use crate::Point;

/// Appends what [`line`](super::line) returns, and a line feed.
#[inline]
pub fn push_line(point: Point, text: &mut Vec<u8>) {
    if point.x().abs().max(point.y().abs()) >= 1e15 {
        return text.extend_from_slice((super::line(point) + "\n").as_bytes());
    }
    text.extend_from_slice(b"  (");
    push_number(point.x(), text);
    text.extend_from_slice(b", ");
    push_number(point.y(), text);
    text.extend_from_slice(b")\n");
}

/// The size of the value in hundredths. As in C, an exact half rounds to the even neighbour.
fn hundredths(value: f64) -> u64 {
    let bits = value.abs().to_bits();
    let (integer, shift) = (bits & ((1 << 52) - 1) | 1 << 52, 1075 - (bits >> 52));
    if shift > 62 {
        return 0;
    }
    let scaled = integer * 100;
    let is_odd = (scaled >> shift) & 1;
    (scaled + (1 << (shift - 1)) - 1 + is_odd) >> shift
}

#[inline]
fn push_number(value: f64, text: &mut Vec<u8>) {
    const END: usize = 24;
    let hundredths = hundredths(value);
    let (mut whole, cents) = (hundredths / 100, (hundredths % 100) as u8);
    let mut digits = [b'-'; 2 * END];
    digits[END - 3..END].copy_from_slice(&[b'.', b'0' + cents / 10, b'0' + cents % 10]);
    let mut start = END - 3;
    loop {
        start -= 1;
        digits[start] = b'0' + (whole % 10) as u8;
        whole /= 10;
        if whole == 0 {
            break;
        }
    }
    start -= usize::from(value.is_sign_negative());
    let length = text.len() + END - start;
    text.extend_from_slice(&digits[start..start + END]);
    text.truncate(length);
}

#[cfg(test)]
mod tests {
    use common::testing::seeded;
    use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
    use proptest::prelude::*;

    use super::*;

    fn fast(x: f64, y: f64) -> String {
        let mut text = Vec::new();
        push_line(Point::new(x, y).unwrap(), &mut text);
        String::from_utf8(text).unwrap()
    }

    fn plain(x: f64, y: f64) -> String {
        super::super::line(Point::new(x, y).unwrap()) + "\n"
    }

    #[test]
    fn rounds_as_printf_does() {
        assert_eq!(fast(0.125, 0.375), "  (0.12, 0.38)\n");
        assert_eq!(fast(2.675, -0.001), "  (2.67, -0.00)\n");
        for thousandths in -20_000..20_000 {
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
                prop_assert_eq!(fast(unit, y), plain(unit, y));
            }
        }
    }
}
