//! Each hint is given to programs of two styles that have its mistake, and to no other program.

use std::collections::BTreeMap;
use std::fs;

use tests::variants::{Expected, all, source};

use crate::shell::{Shell, has_compiler, read_csv};

/// What `grade` lists for a failure that has no cause.
const FAULTS: [&str; 10] = [
    "wrong game",
    "wrong answer",
    "a sanitizer found an error",
    "the program crashed",
    "time-out",
    "wrong link",
    "wrong list",
    "extra lines",
    "wrong line ends",
    "too many comparisons",
];

/// Marks the right programs and all their variants as one class.
fn assert_named(grade: &str, programs: [&str; 3]) {
    if !has_compiler() {
        return;
    }
    let variants = all().filter(|variant| programs.contains(&variant.0.split('/').next().unwrap()));
    let class = variants
        .map(|variant| (variant.0, variant.1))
        .chain(programs.map(|name| (name, Expected::Pass)));
    let class: BTreeMap<String, _> =
        class.map(|(name, expected)| (name.replace('/', "."), (name, expected))).collect();
    let shell = Shell::new();
    for (student, (name, _)) in &class {
        shell.write(&format!("class/{student}.c"), source(name).unwrap());
    }
    shell.expect(
        &format!("{grade} class --cases 12 --timeout 2 --csv marks.csv --feedback out"),
        0,
        "passed.",
    );

    let rows = read_csv(&shell.path("marks.csv"));
    assert!(rows.len() == class.len() && rows.len() > 20);
    let mut wrong = Vec::new();
    for row in rows {
        let status = &row["status"];
        let cause = &row["cause"];
        let expected = class[&row["student"]].1;
        let report =
            fs::read_to_string(shell.path(&format!("out/{}.txt", row["student"]))).unwrap();
        let causes = report.matches("\nHint: ").count();
        let holds = match expected {
            Expected::Pass => status == "passed" && cause.is_empty() && row["score"] == "100",
            Expected::Named(names) => {
                let is_a_cause = |name: &&str| !FAULTS.iter().any(|fault| name.starts_with(fault));
                status == "failed"
                    && cause == names
                    && causes == names.split("; ").filter(is_a_cause).count()
            }
            Expected::Unnamed => {
                status == "failed"
                    && FAULTS.iter().any(|fault| cause.starts_with(fault))
                    && causes == 0
            }
            Expected::Unbuilt => status == "does not compile",
        };
        assert!(report.lines().count() < 200 && !report.contains("0x"), "{report}");
        if !holds {
            wrong.push(format!("{}: expected {expected:?}, but {status}: {cause}", row["student"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "marks every variant of three programs"]
fn strands() {
    assert_named("strands grade", ["strands", "strands_rows", "strands.c"]);
}

#[test]
#[ignore = "marks every variant of three programs"]
fn boggle() {
    assert_named("boggle grade", ["boggle", "boggle_lab", "boggle2.c"]);
}

#[test]
#[ignore = "marks every variant of three programs"]
fn reversal() {
    assert_named("reverse-sort grade reverse", ["reverse", "reverse_fgets", "reverse.c"]);
}

#[test]
#[ignore = "marks every variant of three programs"]
fn sorting() {
    assert_named("reverse-sort grade sort", ["points", "points_bubble", "sort.c"]);
}

#[test]
fn every_name_is_tested_by_two_programs() {
    let mut uses = BTreeMap::<&str, usize>::new();
    for (_, expected, _) in all() {
        if let Expected::Named(name) = expected
            && !name.contains("; ")
        {
            *uses.entry(name).or_default() += 1;
        }
    }
    assert!(uses.values().all(|&count| count >= 2), "{uses:?}");
}
