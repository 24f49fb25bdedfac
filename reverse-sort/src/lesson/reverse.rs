//! Reversing a line.
//!
//! C reverses bytes, and for plain English text so do we. But `é` is two bytes, and swapped they
//! mean nothing. Reversing Rust's `char`s is not enough either: an accent can be a `char` of its
//! own, and a flag is two. What a reader sees as one character is a *grapheme cluster*, so those
//! are the units that we keep whole.

use unicode_segmentation::UnicodeSegmentation;

/// The line with its characters in reverse order. Costs the line's length.
///
/// It takes bytes and not a `&str`, because a file may hold some that are not UTF-8.
///
/// ```
/// use reverse_sort::reverse;
///
/// assert_eq!(reverse(b"stop"), b"pots");
/// assert_eq!(reverse("café".as_bytes()), "éfac".as_bytes());
/// ```
pub fn reverse(line: &[u8]) -> Vec<u8> {
    // In ASCII every byte is a character, except that a Windows line ending takes two.
    if line.is_ascii() && !line.contains(&b'\r') {
        reverse_bytes(line)
    } else {
        reverse_units(line)
    }
}

/// Reverses as reverse.c does, but on a copy.
fn reverse_bytes(line: &[u8]) -> Vec<u8> {
    let mut reversed = line.to_vec();
    // Nobody is watching, so we pass `|_, _, _| {}`, which is a function that does nothing.
    swap_from_both_ends(&mut reversed, |_, _, _| {});
    reversed
}

/// Reverses the items where they stand. Costs n / 2 swaps for n items.
///
/// `watch` is a function that is shown the items after each swap, with the swap's two indices.
/// That is how `--steps` sees them.
///
/// ```
/// use reverse_sort::lesson::reverse::swap_from_both_ends;
///
/// let mut items = [1, 2, 3, 4, 5];
/// let mut swaps = Vec::new();
/// swap_from_both_ends(&mut items, |_, left, right| swaps.push((left, right)));
/// assert_eq!(items, [5, 4, 3, 2, 1]);
/// assert_eq!(swaps, [(0, 4), (1, 3)]);
/// ```
pub fn swap_from_both_ends<T>(items: &mut [T], mut watch: impl FnMut(&[T], usize, usize)) {
    let length = items.len();
    for left in 0..length / 2 {
        let right = length - 1 - left;
        items.swap(left, right);
        watch(items, left, right);
    }
}

/// For any text: the first unit goes to the last place, the second before it, and so on.
fn reverse_units(line: &[u8]) -> Vec<u8> {
    let mut reversed = vec![0; line.len()];
    let mut end = line.len();
    for unit in units(line) {
        let start = end - unit.len();
        reversed[start..end].copy_from_slice(unit); // As memcpy does.
        end = start;
    }
    reversed
}

/// The line's grapheme clusters. A byte that is not UTF-8 is a unit by itself, so none is lost.
pub(crate) fn units(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    // Each chunk is a stretch of good text, and then the bytes that spoil it, if any do.
    line.utf8_chunks().flat_map(|chunk| {
        let clusters = chunk.valid().graphemes(true).map(str::as_bytes);
        clusters.chain(chunk.invalid().chunks(1))
    })
}
