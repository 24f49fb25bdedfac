use properties::{hostile, made_of, many_seeded, seeded, source, trickle};
use proptest::prelude::*;

use super::query::Query;
use super::*;

/// The words ab and cd, on lines 1 to 7.
const BOARD: &str = "2 2\nab\ncd\n4 -1\n4 -1\n-1 3\n-1 3\n";

/// The words printed, then any warning or error, joined by spaces.
fn outcome(source: Source, terms: Terms) -> String {
    let mut said = Vec::new();
    let mut reader = Reader::new(source, terms);
    let ending = reader.board().and_then(|mut board| {
        let count = reader.query_count()?;
        reader.each_query(board.grid(), count, |_, query| {
            if let Query::Print(cell) = query {
                said.push(board.word(cell));
            }
            query.apply(&mut board)
        })?;
        assert_eq!(board.check(), Ok(()));
        reader.finish()
    });
    said.extend(ending.unwrap_or_else(|error| Some(error.to_string())));
    said.join(" ")
}

/// `BOARD` and a query for cd, with the first `from` replaced by `to`.
fn edited(from: &str, to: &str, terms: Terms) -> String {
    outcome(source(format!("{BOARD}1\n1 1 0\n").replacen(from, to, 1)), terms)
}

#[test]
fn only_input_past_the_assignments_limits_exceeds_them() {
    let exceeds = |rows, cols, queries| {
        Terms::STRICT.are_exceeded_by(Grid::new(rows, cols).unwrap(), queries)
    };
    assert!(!exceeds(100, 100, 1000) && !exceeds(1, 1, 0));
    assert!(exceeds(101, 2, 1) && exceeds(2, 101, 1) && exceeds(2, 2, 1001));
}

#[test]
fn layout_and_case_do_not_matter() {
    let file = format!("{BOARD}1\n1 1 0\n");
    for text in [file.replace('\n', " "), file.replace(' ', "\n"), file.replace("cd", "C\tD")] {
        assert_eq!(outcome(source(text), Terms::RELAXED), "cd");
    }
}

#[test]
fn each_refusal_names_its_line_and_cause() {
    for (from, to, message) in [
        (
            "2 2",
            "2 1001",
            "line 1: expected the number of columns, from 1 to 1,000, found \"1001\"",
        ),
        ("cd", "c", "line 3: expected 2 letters (a to z) in row 1, found 1: \"c\""),
        ("cd", "cde", "line 3: expected 2 letters (a to z) in row 1, found 3"),
        ("cd", "cé", "line 3: expected 2 letters (a to z) in row 1, found \"cé\""),
        ("4 -1", "8 -1", "line 4: expected the next code of (0, 0), from -1 to 7, found \"8\""),
        ("4 -1", "4", "line 4: expected the 2 codes of row 0 of the next table, found too few"),
        ("4 -1", "4 -1 4", "line 4: expected the 2 codes of row 1 of the next table to start"),
        ("4 -1", "4 4", "line 4: the next code 4 of (0, 1) leads off the grid"),
        ("-1 3", "-1 -1", "line 4: the tables disagree: next of (0, 0) is (0, 1)"),
        ("4 -1", "-1 -1", "line 6: the tables disagree: prev of (0, 1) is (0, 0)"),
        ("4 -1\n-1 3\n-1 3", "4 3\n-1 3\n4 3", "line 5: the links through (1, 0) form a ring"),
        (
            "1\n1 1 0\n",
            "",
            "line 7: expected the number of queries, from 0 to 100,000, found the end",
        ),
        ("1\n1 1 0", "2\n1 1 0", "cd test, line 9: expected query 2, of type"),
        ("1\n1 1 0", "2\n1 1\n1 0 0", "line 9: expected query 1 (1 r c), found too few"),
        ("1 1 0", "4 1 0", "line 9: expected query 1, of type 1"),
        ("1 1 0", "1 -1 0", "line 9: (-1, 0) is outside the grid; expected (0, 0) to (1, 1)"),
        (
            "1 1 0",
            "3 0 0 1 0",
            "line 9: cannot join (0, 0) to (1, 0): the first cell must be the last",
        ),
        ("1 1 0", "1 1 0\ncd", "cd warning: test, line 10: expected nothing after the last query"),
    ] {
        let said = edited(from, to, Terms::RELAXED);
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn strict_holds_to_the_assignments_terms() {
    assert_eq!(edited("", "", Terms::STRICT), "cd");
    for (from, to, message) in [
        ("2 2", "1 2", "from 2 to 100 under --strict"),
        ("2 2", "2 101", "from 2 to 100 under --strict"),
        ("cd", "cD", "in lower case under --strict"),
        ("1\n1 1 0", "0", "from 1 to 1,000 under --strict"),
        ("1\n1 1 0", "1001", "from 1 to 1,000 under --strict"),
        ("1 1 0", "1 1 0 x", "cd test, line 9: expected nothing after"),
    ] {
        let said = edited(from, to, Terms::STRICT);
        assert!(said.contains(message), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_read_the_same_however_they_are_split(
        bytes in hostile(&[include_str!("../../samples/strands.in"), "1 1 a -1 -1 2 2 0 0 1 0 0"]),
        step in 1..9usize,
    ) {
        let whole = outcome(source(&bytes), Terms::RELAXED);
        prop_assert_eq!(outcome(trickle(&bytes, step), Terms::RELAXED), whole);
    }
}

#[test]
fn no_text_makes_it_panic() {
    #[rustfmt::skip]
    let pieces = [
        BOARD, "1 1\na\n-1\n-1\n", "\n", " ", "0 ", "1 ", "2 ", "3 ", "4 ", "7 ", "-1 ", "2 0 0\n", "3 0 1 1 0\n",
        "a ", "ab\n", "É", "99999999999999999999 ",
    ];
    proptest!(many_seeded(), |(text in made_of(&pieces))| {
        for terms in [Terms::RELAXED, Terms::STRICT] {
            let said = outcome(source(&text), terms);
            let is_only_words = said.chars().all(|c| c == ' ' || c.is_ascii_lowercase());
            prop_assert!(is_only_words || said.contains("test, line"), "{}", said);
        }
        let grid = Grid::new(2, 2).unwrap();
        if let Err(error) = typed::typed_query(grid, &text) {
            prop_assert!(error.to_string().contains("expected"));
        }
    });
}
