//! The two rules that hold for any layout: no line vanishes, and a refusal's advice works.

use properties::{many_seeded, seeded, source};
use proptest::prelude::*;
use proptest::sample::select;

use super::tests::FORMS;
use super::*;

/// What stands above the rows, and a row, for layouts that may need a flag.
const IN_DOUBT: &[(&str, &str)] = &[
    ("", "{n},{x},{y}"),
    ("", "{n} {x} {y}"),
    ("", "{x},{y},{x}"),
    ("Lab 3\n", "{x} {y}"),
    ("site,2019,2024\n", "a,{x},{y}"),
    (",2019,2024\n", "{n},{x},{y}"),
    ("X,Y,X,Y\n", "{x},{y},7,7"),
    ("x y\n", "{x}\n{y}"),
];

fn outcome(text: &str, demands: Demands) -> Result<(Vec<Point>, Vec<String>), String> {
    let mut remarks = Vec::new();
    let points = read(source(text), demands, |remark| remarks.push(remark));
    Ok((points.map_err(|error| error.to_string())?, remarks))
}

/// The flags whose values a message gives.
fn with_advice(mut demands: Demands, message: &str) -> Demands {
    let value = |flag| message.rsplit_once(flag).and_then(|it| it.1.split([' ', '.', ';']).next());
    demands.skip = value("--skip ").and_then(|it| it.parse().ok()).unwrap_or(demands.skip);
    let index = |number: &str| Some(number.parse::<usize>().ok()? - 1);
    let mut columns = value("--columns ").unwrap_or("").split(',').filter_map(index);
    demands.columns = columns.next().zip(columns.next()).map(<[usize; 2]>::from);
    demands
}

proptest! {
    #![proptest_config(many_seeded())]

    #[test]
    fn each_line_is_used_or_noted_or_refused(
        line in "[#\t,]?([A-Za-z ]{0,5}[(=:|$ ])?71(\\.5)?[a-z]?([ ,;|:/=\t]{1,3}(y=)?83[A-Za-z)|. ]{0,3})?",
        (header, row) in select(FORMS),
        place in 0..4usize,
    ) {
        let row = row.replace("{n}", "1").replace("{x}", "2").replace("{y}", "5") + "\n";
        let mut parts = vec![header.replace("COUNT", "2"), row.clone(), row];
        let (_, usual) = outcome(&parts.concat(), Demands::default()).unwrap();
        parts.insert(place, format!("{line}\n"));
        if let Ok((points, remarks)) = outcome(&parts.concat(), Demands::default()) {
            let is_read = points.iter().any(|it| it.x().max(it.y()) > 70.0);
            let at = format!("line {}:", parts[..place].concat().lines().count() + 1);
            let is_noted = remarks.iter().any(|it| it.contains(&at) && !usual.contains(it));
            prop_assert!(is_read || is_noted, "{}", parts.concat());
        }
    }

    #[test]
    fn the_flags_that_a_refusal_gives_lead_to_the_points(
        numbers in prop::collection::vec((0..400, 0..400), 2..5),
        (header, row) in select(IN_DOUBT),
        is_on_its_side in prop::bool::weighted(0.2),
    ) {
        let point = |(x, y)| Point::new(f64::from(x) + 0.5, f64::from(y)).unwrap();
        let points: Vec<Point> = numbers.into_iter().map(point).collect();
        let line = |(number, point): (usize, &Point)| {
            let row = row.replace("{x}", &point.x().to_string()).replace("{y}", &point.y().to_string());
            row.replace("{n}", &number.to_string()) + "\n"
        };
        let axis = |of: fn(Point) -> f64| points.iter().map(|&it| format!(",{}", of(it))).collect::<String>();
        let text = match is_on_its_side {
            true => format!("x{}\ny{}\n", axis(Point::x), axis(Point::y)),
            false => header.to_string() + &(1..).zip(&points).map(line).collect::<String>(),
        };

        let mut demands = Demands::default();
        let mut found = outcome(&text, demands);
        for _ in 0..2 {
            if let Err(message) = &found {
                demands = with_advice(demands, message);
                found = outcome(&text, demands);
            }
        }
        match found {
            Ok((found, _)) => prop_assert_eq!(found, points, "{}", text),
            // Only the user can know which columns they mean, or turn the table.
            Err(message) => {
                let has_no_flag = demands.columns.is_none() && demands.skip == 0;
                prop_assert!(has_no_flag && (message.contains("X,Y") || message.contains("on its side")), "{text}{message}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// A space at the end of a line keeps it off the fast path.
    #[test]
    fn the_fast_path_keeps_every_guard(
        lines in prop::collection::vec("1 2|1\\.5 2|1,5\t2|1\t2|3|1 2 3|1 200|# 1 2|Total\\(4, 8\\)", 1..5),
    ) {
        let text = format!("1\t2\n{}{}\n", "1 2\n".repeat(MOST_TITLES + 20), lines.join("\n"));
        let slowly = outcome(&text.replace("2\n", "2 \n"), Demands::default());
        prop_assert_eq!(outcome(&text, Demands::default()), slowly);
    }
}
