//! The whole engine, in-process, on a point sorter with one slip after another.

use checker::fake::{self, Act};

use super::judge::SortRubric;
use super::mistakes::MISTAKES;

/// The slips go by the catalogue's names, but are written here as a student would make them.
fn program(slip: &str, input: &str) -> Act {
    let is = |name: &str| slip == name;
    let cells = input.split(['\n', if is("comma expected between x and y") { ',' } else { ' ' }]);
    let numbers = cells.skip(is("count expected first").into()).map_while(|cell| cell.parse().ok());
    let numbers =
        numbers.map(|number: f64| if is("integers read") { number.trunc() } else { number });
    let numbers: Vec<_> = numbers.chain([0.0; 40]).take(40).collect();
    let given: Vec<_> = numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let mut output = String::new();
    for order in 0..3 {
        let key = |&(x, y): &(f64, f64)| match (order, slip) {
            (0, "difference cut to an int") => x.trunc(),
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
    Act::Prints(output)
}

#[test]
fn every_mistake_is_named() {
    for name in MISTAKES.iter().map(|mistake| mistake.name).chain([""]) {
        let found = fake::examine(SortRubric::default(), |input, _| program(name, input));
        assert_eq!((&*found.causes, found.failed.is_empty()), (name, name.is_empty()));
    }
}
