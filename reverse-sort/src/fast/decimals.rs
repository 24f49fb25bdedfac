//! The fast path for the commonest line: two short decimals with one space between them.
//!
//! The general reader finds each token and then parses it, allowing for exponents and any number
//! of digits. Up to 15 digits fit in a double exactly, as does their power of ten, so one pass and
//! one division give the same correctly rounded value.

const POWERS_OF_TEN: [f64; 16] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/// The line's two numbers, or `None` to leave the line to the general reader.
#[inline]
pub fn plain_pair(line: &str) -> Option<(f64, f64)> {
    let (x, rest) = decimal(line.as_bytes())?;
    let (y, rest) = decimal(rest.strip_prefix(b" ")?)?;
    rest.is_empty().then_some((x, y))
}

/// The number that the text starts with, and the rest of the text.
#[inline(always)]
fn decimal(text: &[u8]) -> Option<(f64, &[u8])> {
    let is_negative = *text.first()? == b'-';
    let mut integer = 0i64;
    let mut at = usize::from(is_negative);
    let mut read_digits = |at: &mut usize| {
        let start = *at;
        while let Some(digit @ b'0'..=b'9') = text.get(*at) {
            integer = integer.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
            *at += 1;
        }
        *at - start
    };
    let whole = read_digits(&mut at);
    let mut decimals = 0;
    if text.get(at) == Some(&b'.') {
        at += 1;
        decimals = read_digits(&mut at);
    }
    if !(1..=15).contains(&(whole + decimals)) {
        return None;
    }
    let size = integer as f64 / POWERS_OF_TEN[decimals];
    Some((f64::from_bits(size.to_bits() | u64::from(is_negative) << 63), &text[at..]))
}

#[cfg(test)]
mod tests {
    use properties::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn agrees_with_the_standard_library(x in r"-?[0-9]{1,7}(\.[0-9]{0,8})?", y in "[-.0-9e]{0,22}|-?[.09]{0,22}") {
            let (first, second) = plain_pair(&format!("{x} -0")).unwrap();
            prop_assert_eq!((first.to_bits(), second.to_bits()), (x.parse::<f64>()?.to_bits(), 1 << 63));
            if let Some((_, second)) = plain_pair(&format!("{x} {y}")) {
                prop_assert_eq!(second.to_bits(), y.parse::<f64>()?.to_bits());
            }
        }
    }
}
