//! The one limit on size. It stops endless input, and is far above any honest file.

/// The most bytes in a line, not counting its ending. It also bounds a word list, and a stretch
/// of input that says nothing.
pub const LINE_LIMIT: usize = 64 << 20;

/// [`LINE_LIMIT`] as messages say it.
pub const SIZE_LIMIT: &str = "64 MiB";
