//! What every crate's property tests need.

use std::env;
use std::io::{self, Cursor, Read};

use common::Source;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// So many cases are quick enough to run after every edit.
const QUICK_CASES: u32 = 48;

/// Settings that run the same cases every time. `PROPTEST_CASES` asks for more, as CI does.
pub fn seeded() -> ProptestConfig {
    let usual = ProptestConfig::default();
    let cases = if env::var_os("PROPTEST_CASES").is_some() { usual.cases } else { QUICK_CASES };
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..usual }
}

/// Settings with four times as many cases, for a test whose cases are tiny.
pub fn many_seeded() -> ProptestConfig {
    ProptestConfig { cases: 4 * seeded().cases, ..seeded() }
}

/// Short texts that are made of a format's own pieces, the empty text among them.
pub fn made_of(pieces: &[&'static str]) -> impl Strategy<Value = String> + use<> {
    let up_to = |most: usize| vec(select(pieces.to_vec()), 0..=most);
    prop_oneof![up_to(3), up_to(24)].prop_map(|pieces| pieces.concat())
}

/// A source named `test` that hands over at most `step` bytes a read.
pub fn trickle(bytes: impl AsRef<[u8]>, step: usize) -> Source {
    struct Trickle(Cursor<Vec<u8>>, usize);
    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(self.1 as u64).read(buffer)
        }
    }
    Source::new("test", Trickle(Cursor::new(bytes.as_ref().to_vec()), step))
}

/// A source named `test` that hands over all that is asked for.
pub fn source(bytes: impl AsRef<[u8]>) -> Source {
    trickle(bytes, usize::MAX)
}

/// Arbitrary bytes, or one of the `valid` files, in UTF-8 or UTF-16, after a few random edits.
pub fn hostile(valid: &[&'static str]) -> impl Strategy<Value = Vec<u8>> + use<> {
    let pieces = "\n|\r|\r\n| \
        |\t|\0|,|;|\"|(|)|/|-|.|0|9|q|Qu|é|\u{2212}|\u{feff}|1e999|99999999999999999999|";
    let piece = select(pieces.split('|').map(Vec::from).collect::<Vec<_>>());
    let edit = (any::<Index>(), 0..3usize, prop_oneof![3 => piece, 1 => vec(any::<u8>(), 0..3)]);
    let file = (select(valid.to_vec()), prop::bool::weighted(0.2), vec(edit, 0..4));
    let edited = file.prop_map(|(text, as_utf16, edits)| {
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        let mut bytes = if as_utf16 { utf16.collect() } else { Vec::from(text) };
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        bytes
    });
    prop_oneof![1 => vec(any::<u8>(), 0..200), 4 => edited]
}
