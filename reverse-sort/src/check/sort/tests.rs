//! Each hint, on a function that stands in for a program with that bug.

use checker::{Case, Judge, Rubric, RunResult, Submission};

use super::cases::TestCase;
use super::rubric::SortRubric;

/// The bugs go by their hints' names, but are written here as a student would make them.
fn program(bug: &str, input: &str) -> RunResult {
    let is = |name: &str| bug == name;
    let cells = input.split(['\n', if is("comma expected between x and y") { ',' } else { ' ' }]);
    let numbers = cells.skip(is("count expected first").into()).map_while(|cell| cell.parse().ok());
    let numbers =
        numbers.map(|number: f64| if is("integers read") { number.trunc() } else { number });
    let numbers: Vec<_> = numbers.chain([0.0; 40]).take(40).collect();
    let given: Vec<_> = numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let mut output = String::new();
    for order in 0..3 {
        let key = |&(x, y): &(f64, f64)| match (order, bug) {
            (0, "small differences lost") => x.trunc(),
            (0, _) => x,
            (1, "order the wrong way round") => y,
            (1, "order has no effect") => 0.0,
            (1, _) => -y,
            (_, "another measure of distance") => x.abs() + y.abs(),
            _ => x * x + y * y,
        };
        let mut points = given.clone();
        points[is("first or last point left out").into()..]
            .sort_by(|a, b| key(a).total_cmp(&key(b)));
        for ((x, y), (_, old_y)) in points.iter().zip(&given) {
            output += &format!("{x} {}\n", if is("x moved without its y") { old_y } else { y });
        }
    }
    RunResult::printing(output.as_bytes())
}

fn hint_for(bug: &str) -> Option<&'static str> {
    let rubric = SortRubric::default();
    let run = |case: &TestCase| Ok(program(bug, &case.input()));
    let judge = rubric.judge(Submission::default(), &run).unwrap();
    let mut cases = rubric.cases(Submission::default(), 1, 5).into_iter().map(|(_, case)| case);
    let case = cases.find(|case| judge.fails(case, &run(case).unwrap())).unwrap();
    judge.hint(&case, &run(&case).unwrap(), &run).unwrap().map(|hint| hint.name)
}

#[test]
fn each_bug_gets_its_hint_and_another_gets_none() {
    for bug in [
        "count expected first",
        "comma expected between x and y",
        "order has no effect",
        "order the wrong way round",
        "another measure of distance",
        "integers read",
        "small differences lost",
    ] {
        assert_eq!(hint_for(bug), Some(bug));
    }
    for bug in ["first or last point left out", "x moved without its y"] {
        assert_eq!(hint_for(bug), None, "{bug}");
    }
}
