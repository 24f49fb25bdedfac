use common::{Random, Style};
use properties::{hostile, made_of, many_seeded, seeded, source, trickle};
use proptest::prelude::*;

use super::*;
use crate::show::draw;

const FILES: &[&str] = &[
    "abcq",
    "ABCQu",
    "ab/cqu",
    "ab cq",
    "a b c Qu",
    "AB\r\n\r\nCQ\r\n",
    "2 2\nA B\nC Qu\n",
    "2x2\nabcq",
    "Tray\nAB\nCQ\n",
    "My tray, week 3\n2 2\n# dealt on Monday\nA,B\n,\nC,Qu\n,\n",
    "A,B\n\"C\",Qu\n",
    "| A | B |\n|:-:|---|\n| C | Qu |\n",
    ",A,,B,\n,C,,Qu,\n",
    "+---+---+\n| A | B |\n+---+---+\n| C | Qu|\n+---+---+\n",
];

#[test]
fn every_form_gives_the_same_tray() {
    for text in FILES {
        assert_eq!(from_file(source(text), drop).unwrap(), Tray::new(2, "abcq".into()), "{text:?}");
    }
}

#[test]
fn a_title_as_wide_as_the_tray_is_told_by_how_it_is_written() {
    let rows = |text| from_file(source(text), drop).unwrap().rows();
    assert_eq!(rows("Tray\nYATR\nPHNE\nXCEY\nSVLQ\n"), 4);
    assert_eq!(rows("5 4\nTRAY\nYATR\nPHNE\nXCEY\nSVLQ\n"), 5);
    assert_eq!(rows("YATR\nTRAY\nPHNE\nXCEY\nSVLQ\n"), 5);
    assert_eq!(rows("GRID\n\nYATR\nPHNE\nXCEY\nSVLQ\n"), 4);
    assert_eq!(rows("GRID\nyatr\nphne\nxcey\nsvlq\n"), 4);
    assert_eq!(rows("GRID\nY,A,T,R\nP,H,N,E\nX,C,E,Y\n"), 3);
    assert_eq!(rows("YATR\nY,A,T,R\nP,H,N,E\nX,C,E,Y\n"), 4);
    assert_eq!(rows("| 1 | 2 |\n|---|---|\n| Y | A |\n| P | H |\n"), 2);
    assert_eq!(rows("|   |   |\n|---|---|\n| Y | A |\n| P | H |\n"), 2);
    assert_eq!(rows("yatr\n\nphne\n\nxcey\n"), 3);
    assert_eq!(rows("2 9\nabcdefghi\nabcdefghi\n"), 2);
    assert_eq!(rows("Yatr\nphne\nxcey\nsvlq\n"), 4);
}

#[test]
fn qu_is_one_tile_only_where_two_would_not_fit() {
    let tiles = |text| from_line(text).unwrap().tiles().to_string();
    assert_eq!(tiles("quit"), "quit");
    assert_eq!(tiles("quite"), "qite");
    assert_eq!(tiles("QuA/QU"), "qaqu");
    assert!(from_line("q u i t e").is_err());
}

#[test]
fn each_refusal_names_its_line_and_cause() {
    for (text, message) in [
        ("", "line 1: expected a tray"),
        ("abc", "line 1: expected a square number of tiles"),
        ("ab\n\nc\n", "line 3: expected 2 tiles in row 2 of the tray, found 1"),
        ("ab//cd", "expected 2 tiles in row 2"),
        ("/", "line 1: expected a square number"),
        ("ab\nc3\n", "line 2: expected letters from a to z in row 2 of the tray, found \"c3\""),
        ("3 2\nab\ncd\n", "line 3: expected 3 rows of 2 tiles, found 4 tiles"),
        ("Th E\nAn M\n", "line 1: expected tiles of one letter or Qu, found the tile \"Th\""),
        ("a,b,note\nc,d,note\n", "the tile \"note\""),
        ("Th Er", "the tile \"Th\""),
        ("a b/c er", "the tile \"er\""),
        ("YAT\nPHNE\nXCEY\n", "line 2: expected 3 tiles"),
        ("YA7R\nPHNE\nXCEY\n", "line 1: expected letters"),
        ("ab\ncd\n\nef\ngh\n", "line 4: expected one tray, found more"),
        (
            "yatrphnexceysvlq\nqlvsyecxenhprtay\n",
            "line 2: each line could be a tray by itself. For several trays use `score`",
        ),
        ("y a t r p h n e x c e y s v l q\nq l v s y e c x e n h p r t a y\n", "use `score`"),
        ("yatr phne xcey svlq\nqlvs yecx enhp rtay\n", "use `score`"),
        ("ab/cd\nef/gh\n", "use `score`"),
        ("yatr\nphne\nxcey\nsvlq\n\ntree\npant\n", "line 6: expected one tray"),
        ("YATR\nPHNE\nXCEY\nSVLQ\nant bee cat\n", "line 5: expected 4 tiles"),
        ("yatr/phne/xcey/svlq\nant\nbee\ncat\n", "line 2: expected 4 tiles"),
        ("yatr phne xcey svlq\nant\nbee\ncat\n", "line 2: expected 16 tiles"),
        ("Yat\nPhn\nXce\npanthenyx\n", "line 4: expected 3 tiles"),
        ("My trays\na,b\nc,d\n,\ne,f\ng,h\n", "use `score`"),
        ("ab/cd\n\nef/gh\n", "use `score`"),
        ("abcdefghi\n\nabcdefghi\n", "use `score`"),
        ("GRID\nYATR\nPHNE\nXCEY\nSVLQ\n", "line 1: \"GRID\" could be a title or a row"),
        ("Y,,T,R\nP,H,,E\nX,C,E,\n", "line 1: expected a tile in each cell of row 1"),
        ("Y,,T,R\nP,,N,E\nX,,E,Y\n", "line 1: expected a tile in each cell"),
        ("Y\tA\t\n\tH\tN\n", "line 2: expected a tile in each cell"),
        ("y,a,,t,r", "expected a tile in each cell"),
        ("4\nabcd", "line 1: expected `rows cols`"),
        (&"a\n".repeat(1025), "line 1025: expected a tray of at most 1,024 tiles"),
        (&"a".repeat(33 * 33), "at most 1,024 tiles"),
    ] {
        let error = from_file(source(text), drop).unwrap_err().to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn wrapping_a_narrow_tray_adds_no_self_and_no_repeats() {
    assert_eq!(from_line("a").unwrap().neighbours(true), [[0; 0]]);
    assert_eq!(from_line("ab/").unwrap().neighbours(true), [[1], [0]]);
    assert_eq!(from_line("ab/cd/ef/gh").unwrap().neighbours(true)[0], [1, 2, 3, 6, 7]);
}

#[test]
fn a_deal_shows_one_face_of_each_die() {
    let mut random = Random::new(1);
    for tray in (0..2000).map(|_| Tray::deal(4, &mut random)) {
        // Only one die has a Q, and only one has an F or a K.
        assert!(
            tray.tiles().matches('q').count() <= 1 && tray.tiles().matches(['f', 'k']).count() <= 1
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn how_tiles_are_separated_never_changes_what_a_file_means(
        (rows, cols) in (2..6usize, prop::sample::select(&[2, 3, 4, 5, 9, 16, 25][..])),
        letters in "[a-p]{125}",
        separator in prop::sample::select(&[" ", ",", ", ", ";", "\t", "|"][..]),
        has_size in any::<bool>(),
    ) {
        let tiles = &letters[..rows * cols];
        let read_with = |separator: &str| {
            let row = |row: usize| Vec::from_iter(tiles[row * cols..][..cols].matches(|_| true)).join(separator) + "\n";
            let size = if has_size { format!("{rows} {cols}\n") } else { String::new() };
            from_file(source(size + &(0..rows).map(row).collect::<String>()), drop).ok()
        };
        let expected = (has_size || cols < 9).then(|| Tray::new(cols, tiles.into()));
        prop_assert_eq!([read_with(""), read_with(separator)], [expected.clone(), expected]);
    }

    #[test]
    fn what_is_drawn_reads_back(rows in 1..5usize, cols in 1..5usize, letters in "[qua]{16}") {
        let tray = Tray::new(cols, letters[..rows * cols].to_string());
        for drawn in [draw::framed, draw::numbered] {
            prop_assert_eq!(&from_file(source(drawn(&tray, &[], Style::PLAIN)), drop).unwrap(), &tray);
        }
        prop_assert_eq!(&from_line(&draw::argument(&tray)).unwrap(), &tray);
    }

    #[test]
    fn a_comment_or_a_title_never_changes_the_tray(
        file in prop::sample::select(&FILES[5..]),
        (title, comment) in ("Tray( [a-z0-9]{1,6}){0,3}\n", "#[ -~]{0,20}"),
        place in any::<prop::sample::Index>(),
    ) {
        let mut lines: Vec<&str> = file.lines().collect();
        lines.insert(place.index(lines.len() + 1), &comment);
        let tray = from_file(source(format!("{title}{}", lines.join("\n"))), drop);
        prop_assert_eq!(tray.map_err(|error| error.to_string()), Ok(Tray::new(2, "abcq".into())));
    }

    #[test]
    fn each_line_is_a_row_or_noted_or_refused(
        file in prop::sample::select(&FILES[5..]),
        odd_line in "[ \t#,|]{0,2}[zZ]([ \t,|]{0,2}[zZ7]){0,3}",
        place in any::<prop::sample::Index>(),
    ) {
        let mut lines: Vec<&str> = file.lines().collect();
        lines.insert(place.index(lines.len() + 1), &odd_line);
        let notes = |text: &str| {
            let mut notes = Vec::new();
            from_file(source(text), |note| notes.push(note)).map(|tray| (tray, notes))
        };
        if let Ok((tray, said)) = notes(&lines.join("\n")) {
            let is_noted = said.len() > notes(file).unwrap().1.len() || said.concat().contains("2 comments");
            prop_assert!(tray.tiles().contains('z') || is_noted, "{lines:?}");
        }
    }

    #[test]
    fn a_tray_is_read_rightly_or_its_refusal_says_how(
        (title, is_a_row) in (prop::sample::select(&["grid", "GRID", "TRAY", "Game"][..]), any::<bool>()),
        letters in "[A-P]{16}|[a-p]{16}",
        separator in prop::sample::select(&["", " ", ",", "\t"][..]),
    ) {
        let written = |row: &str| Vec::from_iter(row.matches(|_| true)).join(separator) + "\n";
        let is_upper = letters.starts_with(char::is_uppercase);
        let as_a_row = if is_upper { title.to_uppercase() } else { title.to_lowercase() };
        let first = if is_a_row { written(&as_a_row) } else { format!("{title}\n") };
        let text = first + &(0..4).map(|row| written(&letters[4 * row..][..4])).collect::<String>();
        let tray = from_file(source(&text), drop).or_else(|error| {
            assert!(error.to_string().contains("put a # before it") && error.to_string().contains("`5 4`"));
            from_file(source(if is_a_row { "5 4\n" } else { "#" }.to_string() + &text), drop)
        });
        let tiles = if is_a_row { as_a_row + &letters } else { letters };
        prop_assert_eq!(tray.unwrap(), Tray::new(4, tiles.to_lowercase()), "{}", text);
    }

    #[test]
    fn any_bytes_read_the_same_however_they_are_split(bytes in hostile(FILES), step in 1..9usize) {
        let outcome = |source| from_file(source, drop).map_err(|error| error.to_string());
        prop_assert_eq!(outcome(trickle(&bytes, step)), outcome(source(&bytes)));
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(from_line(&text).ok().is_none_or(|tray| tray.rows() * tray.cols() == tray.area()));
    }
}

#[test]
fn no_text_makes_it_panic() {
    #[rustfmt::skip]
    let pieces = [
        "\n", "\n", "\n\n", " ", "/", "|", ",", "\"", "+-+", "#", "x", "a", "ab", "abc", "Qu", "qu", "Th",
        "Tray", "é", "0", "1", "2", "0 0", "2 2", "99999999999999999999",
    ];
    proptest!(many_seeded(), |(text in made_of(&pieces))| {
        for outcome in [from_file(source(&text), drop), from_line(&text)] {
            match outcome {
                Ok(tray) => prop_assert!(tray.area() > 0 && tray.rows() * tray.cols() == tray.area()),
                Err(error) => prop_assert!(error.to_string().contains("expected")),
            }
        }
    });
}
