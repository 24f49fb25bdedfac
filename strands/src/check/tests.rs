//! Each hint that rests on the output, on a function that stands in for a program with that bug.

use checker::RunResult;

use super::hints::hint;
use super::judge::first_wrong;
use super::spelled::spelled;
use crate::input::puzzle::Puzzle;
use crate::input::query::Query;

fn program(bug: &str, case: &Puzzle) -> RunResult {
    let mut board = case.board.clone();
    let grid = board.grid();
    let misreads = (bug == "reads a newline as a letter") != case.rows_run_together
        || (bug == "needs a square" && grid.rows() != grid.cols());
    let mut output = String::new();
    for &query in case.queries.iter().filter(|_| !misreads) {
        let at = grid.position(query.cell());
        let letter = |cell| char::from(board.node(cell).letter);
        output += &match (query, bug) {
            (Query::Print(cell), "starts at the cell") => board.forward(cell).map(letter).collect(),
            (Query::Print(_), "exchanges the indices") => {
                board.word(grid.cell(at.col, at.row).unwrap())
            }
            (Query::Print(cell), "has a label") => format!("Word: {}", board.word(cell)),
            (Query::Print(cell), "misprints") => board.word(cell).replace('b', "x"),
            (Query::Print(cell), _) => board.word(cell),
            (Query::Reverse(_), "never reverses") | (Query::Join(..), "never joins") => continue,
            _ => {
                query.apply(&mut board).unwrap();
                continue;
            }
        };
        output.push('\n');
    }
    RunResult::printing(output.as_bytes())
}

#[test]
fn each_bug_gets_its_hint_and_another_gets_none() {
    for (bug, columns, changes, expected) in [
        ("reads a newline as a letter", 2, "", Some("newline read as a letter")),
        ("needs a square", 3, "", Some("rows and columns mixed")),
        ("exchanges the indices", 2, "", Some("rows and columns mixed")),
        ("starts at the cell", 2, "", Some("prints from the queried cell")),
        ("has a label", 2, "", Some("extra prompts")),
        ("never reverses", 2, "a", Some("reversal has no effect")),
        ("never joins", 2, "bd", Some("join has no effect")),
        ("misprints", 2, "", None),
        ("misprints", 2, "bd", None),
    ] {
        let case = spelled(2, columns, "ab", changes);
        let result = program(bug, &case);
        assert!(first_wrong(&case, &result).is_some(), "{bug}");
        let found = hint(&case, &result, &|case| Ok(program(bug, case))).unwrap();
        assert_eq!(found.map(|hint| hint.name), expected, "{bug}");
    }
}
