use std::fs;
use std::io::{self, Cursor, Read};
use std::time::Duration;

use super::folder::{files_in, is_archive};
use super::limit::LINE_LIMIT;
use super::lines::Lines;
use super::seconds::parse_seconds;
use super::source::Source;
use super::split::find_lines;
use super::tokens::Tokens;
use crate::random::Random;

const RANDOM_CASES: usize = 1000;

/// A source that hands over at most `step` bytes a read.
fn trickle(bytes: impl AsRef<[u8]>, step: usize) -> Source {
    let reader = |piece: &[u8]| Cursor::new(piece.to_vec());
    let mut whole: Box<dyn Read + Send> = Box::new(io::empty());
    for piece in bytes.as_ref().chunks(step) {
        whole = Box::new(whole.chain(reader(piece)));
    }
    Source::new("test", whole)
}

fn source(bytes: impl AsRef<[u8]>) -> Source {
    trickle(bytes, usize::MAX)
}

/// The lines read, then the error if there was one.
fn read(source: Source) -> Vec<String> {
    let mut lines = Lines::new(source);
    let mut all = Vec::new();
    loop {
        match lines.advance() {
            Ok(true) => all.push(lines.text().to_string()),
            Ok(false) => return all,
            Err(error) => return [all, vec![error.to_string()]].concat(),
        }
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let files = [
        "café\n\n-1 2\n".into(),
        "\u{feff}café\r\n\r\n-1 2".into(),
        "café\r\r\u{2212}1\u{a0}2\r".into(),
        b"caf\xe9\r\n\r\n\x961\xa02\r\n".to_vec(),
        utf16("\u{feff}café\r\n\r\n-1 2\r\n", u16::to_le_bytes),
        utf16("\u{feff}café\n\n-1 2", u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(read(source(&file)), ["café", "", "-1 2"], "{file:?}");
        assert_eq!(read(trickle(&file, 1)), ["café", "", "-1 2"], "{file:?}");
    }
}

#[test]
fn damage_shows_after_the_good_lines() {
    let cut = [utf16("\u{feff}ok\n", u16::to_le_bytes), vec![b'x']].concat();
    assert_eq!(read(source(cut)), ["ok", "\u{fffd}"]);
    assert!(
        read(source(utf16("no mark", u16::to_le_bytes)))[0]
            .ends_with("save the file as UTF-8 text")
    );
    assert!(read(source("ok\nPK\0\0"))[1].starts_with("test, line 2: expected plain text"));
}

#[test]
fn a_finished_line_is_never_held_up() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a typist would be kept waiting here")
        }
    }
    for typed in [&b"\n"[..], b"a\n", b"a\r", b"\xef\n"] {
        let terminal = Source { typed: true, ..Source::new("test", typed.chain(Waiting)) };
        assert!(terminal.is_typed() && Lines::new(terminal).advance().unwrap());
        let pipe = Source::new("test", typed.chain(Waiting));
        assert!(!pipe.is_typed() && Lines::new(pipe).advance().unwrap());
    }
}

#[test]
#[ignore = "reads lines of 64 MiB"]
fn the_line_limit_is_exact() {
    let second_line = |length| {
        let bytes = b"a\r".chain(io::repeat(b'b').take(length as u64)).chain(&b"\n"[..]);
        read(Source::new("test", bytes)).remove(1)
    };
    assert_eq!(second_line(LINE_LIMIT).len(), LINE_LIMIT);
    assert!(second_line(LINE_LIMIT + 1).starts_with("test, line 2: expected a line of at most"));
}

#[test]
fn tokens_know_their_lines() {
    let mut tokens = Tokens::new(source(" a\tbc \n\n d\n"));
    for expected in [("a", 1, false), ("bc", 1, true), ("d", 3, true)] {
        assert!(tokens.advance().unwrap());
        assert_eq!((tokens.text(), tokens.lines().number(), tokens.ends_line()), expected);
    }
    assert!(!tokens.advance().unwrap());
    let message = "test, line 3: expected more, found the end of the input";
    assert_eq!(tokens.expected("more").to_string(), message);
}

#[test]
fn splitting_the_reads_changes_nothing() {
    let mut random = Random::new(1);
    let text = "\u{feff}one\r\ntwo\r\r\n\n🙂 é\u{2212}\n";
    let files = [text.into(), text[3..].into(), utf16(text, u16::to_le_bytes), vec![0; 3]];
    for _ in 0..RANDOM_CASES {
        let mut bytes: Vec<u8> = files[random.below(files.len())].clone();
        for _ in 0..random.below(4) {
            let (place, any) = (random.below(bytes.len()), random.below(256) as u8);
            bytes[place] = random.pick(&[b'\n', b'\r', 0, any]);
        }
        assert_eq!(read(trickle(&bytes, random.within(1..=8))), read(source(&bytes)), "{bytes:?}");
    }
}

#[test]
fn lines_are_found_where_the_standard_library_finds_them() {
    let mut random = Random::new(1);
    for _ in 0..RANDOM_CASES {
        let text: String =
            (0..random.below(300)).map(|_| random.pick(&['a', 'b', '\r', '\n'])).collect();
        let mut lines = Vec::new();
        find_lines(text.as_bytes(), &mut lines);
        let plain = text.replace("\r\n", "\n").replace('\r', "\n");
        assert!(lines.into_iter().map(|line| &text[line]).eq(plain.lines()), "{text:?}");
    }
}

#[test]
fn a_failed_read_names_its_line_and_an_interrupted_one_is_tried_again() {
    struct FailsOnce(Option<io::ErrorKind>);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let with = |kind| {
        read(Source::new("test", b"one\ntwo\n".chain(FailsOnce(Some(kind))).chain(&b"three"[..])))
    };
    assert_eq!(with(io::ErrorKind::Interrupted), ["one", "two", "three"]);
    assert_eq!(with(io::ErrorKind::TimedOut), ["one", "two", "test, line 3: timed out"]);
}

#[test]
fn a_word_processors_quotes_and_unseen_spaces_are_tidied() {
    assert_eq!(read(source("\u{201c}a\u{200b}b\u{201d}\u{feff}")), ["\"ab\""]);
}

#[test]
fn lines_are_taken_together_only_if_every_byte_is_wanted() {
    let after_the_first = |text: &str| {
        let mut lines = Lines::new(Source { typed: true, ..source(text) });
        lines.advance().unwrap();
        let taken = lines.take_ready_if(|byte| byte.is_ascii_lowercase());
        let taken = taken.map(|taken| taken.collect::<Vec<_>>().join(" "));
        (taken, lines.number(), lines.is_ready())
    };
    assert_eq!(after_the_first("Title\nant\r\nbee\ncat\n"), (Some("ant bee cat".into()), 4, false));
    assert_eq!(after_the_first("Title\nant\nBee\ncat\n"), (None, 1, true));
}

#[test]
fn an_input_knows_its_name_and_how_much_has_been_read() {
    let source = trickle("one\r\ntwo\r\n", 4);
    assert_eq!(source.name(), "test");
    let mut lines = Lines::new(source);
    while lines.advance().unwrap() {}
    assert_eq!((lines.name(), lines.bytes_read()), ("test", 10));
}

#[test]
fn a_file_is_opened_by_its_name_and_a_folder_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    fs::write(&path, "one\n").unwrap();
    let file = Source::open(Some(&path)).unwrap();
    assert!(file.name().ends_with("notes.txt") && !file.may_wait);
    assert_eq!(read(file), ["one"]);
    assert_eq!(Source::open(Some("-".as_ref())).unwrap().name(), "standard input");
    let refusal = Source::open(Some(folder.path())).err().unwrap();
    assert!(refusal.to_string().ends_with("expected a file, found a folder"));
    #[cfg(unix)]
    assert!(Source::open(Some("/dev/null".as_ref())).unwrap().may_wait);
}

#[test]
fn a_folder_lists_what_a_person_put_there() {
    let folder = tempfile::tempdir().unwrap();
    let kept = ["a.c", "lib/b.h", "lib/target"];
    let clutter =
        [".a.c", "a.c~", "~$a.doc", "Thumbs.db", ".git/config", "target/a.rs", "__MACOSX/a.c"];
    for name in kept.into_iter().chain(clutter) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    assert!(files_in(folder.path()).unwrap().iter().map(|file| &file.name).eq(kept));
}

#[test]
fn an_archive_is_known_by_its_last_extension_in_any_case() {
    assert_eq!(
        ["work.ZIP", "work.tar.gz", "work.zip.c", "zip"].map(is_archive),
        [true, true, false, false]
    );
}

#[test]
fn seconds_are_above_zero_and_at_most_a_day() {
    assert_eq!(parse_seconds("0.5"), Ok(Duration::from_millis(500)));
    assert_eq!(parse_seconds("86400"), Ok(Duration::from_secs(86_400)));
    for text in ["0", "-1", "86401", "nan", "5s"] {
        assert!(parse_seconds(text).is_err(), "{text}");
    }
}
