//! The `new` command.

use checker::{Case, Lang, Starter};
use common::Random;

use crate::check::{reverse as lines, sort as points};

const REVERSE_C: &[&str] = &[
    "(void)line; // Not used yet.\nreturn 0;",
    "(void)line; // Not used yet.",
    "(void)line; // Not used yet.\nreturn 0;",
    "if (readLine(line) && !isEmpty(line)) answer(line);",
];
const REVERSE_RUST: &[&str] = &[
    "let _ = line; // Not used yet.\nfalse",
    "let _ = line; // Not used yet.",
    "let _ = line; // Not used yet.\nfalse",
    "if read_line(&mut line) && !is_empty(&line) {\n    answer(&mut line);\n}",
];
const TIE_C: &str = "(void)a, (void)b; // Not used yet.\nreturn 0;";
const SORT_C: &[&str] = &[TIE_C, TIE_C, TIE_C, TIE_C, "(void)order; // Not used yet."];
const TIE_RUST: &str = "let _ = (a, b); // Not used yet.\nOrdering::Equal";
const SORT_RUST: &[&str] = &[
    TIE_RUST,
    TIE_RUST,
    TIE_RUST,
    TIE_RUST,
    "let _ = (&mut copy, order, compare); // Not used yet.",
];
const REVERSE_PRACTICE: &[&str] = &[
    "(void)line; // Not used yet.\nreturn 0;",
    "(void)line; // Not used yet.\nreturn 0;",
    "(void)part, (void)length; // Not used yet.",
    "(void)line; // Not used yet.",
];
const SORT_PRACTICE: &[&str] = &[
    TIE_C,
    "(void)count; // Not used yet.\nreturn points[0];",
    "(void)a, (void)b; // Not used yet.",
    "(void)points, (void)count; // Not used yet.",
];
const REVERSE_RUST_PRACTICE: &[&str] = &[
    "let _ = line; // Not used yet.\nfalse",
    "let _ = line; // Not used yet.\n0",
    "let _ = line; // Not used yet.",
];
const SORT_RUST_PRACTICE: &[&str] =
    &[TIE_RUST, "let _ = points; // Not used yet.\nNone", "let _ = points; // Not used yet."];

const REVERSE_TASK: &str = concat!(
    include_str!("../../samples/reverse-task.md"),
    "\n",
    include_str!("../../samples/reverse-c.md")
);
const REVERSE_RUST_TASK: &str = concat!(
    include_str!("../../samples/reverse-task.md"),
    "\n",
    include_str!("../../samples/reverse-rust.md")
);

const SORT_TASK: &str = concat!(
    include_str!("../../samples/sort-task.md"),
    "\n",
    include_str!("../../samples/sort-c.md")
);
const SORT_RUST_TASK: &str = concat!(
    include_str!("../../samples/sort-task.md"),
    "\n",
    include_str!("../../samples/sort-rust.md")
);

pub fn reversal(lang: Lang) -> Starter {
    let (name, solution, stubs) = match lang {
        Lang::C => ("reverse.c", include_str!("../../examples/reverse.c"), REVERSE_C),
        Lang::Rust => {
            ("reverse.rs", include_str!("../../examples/reverse_solution.rs"), REVERSE_RUST)
        }
    };
    let text = ["Computer programming is fun.", "  two spaces first", "level"];
    Starter {
        name,
        copy: None,
        code: Starter::with_stubs(solution, stubs),
        companions: match lang {
            Lang::C => Starter::practice_in_c(
                include_str!("../../examples/reverse_practice.c"),
                REVERSE_PRACTICE,
            ),
            Lang::Rust => Starter::package(
                include_str!("../../examples/reverse_package/tests.rs"),
                include_str!("../../examples/reverse_package/practice.rs"),
                REVERSE_RUST_PRACTICE,
            ),
        },
        task: if lang == Lang::C { REVERSE_TASK } else { REVERSE_RUST_TASK },
        arguments: "",
        check: "check reverse",
        files: sample(lines::cases::TestCase::new(text, lines::cases::Finish::EmptyLine)),
    }
}

pub fn sorting(lang: Lang) -> Starter {
    let (name, solution, stubs) = match lang {
        Lang::C => ("sort.c", include_str!("../../examples/sort.c"), SORT_C),
        Lang::Rust => ("sort.rs", include_str!("../../examples/sort_solution.rs"), SORT_RUST),
    };
    Starter {
        name,
        copy: None,
        code: Starter::with_stubs(solution, stubs),
        companions: match lang {
            Lang::C => Starter::practice_in_c(
                include_str!("../../examples/sort_practice.c"),
                SORT_PRACTICE,
            ),
            Lang::Rust => Starter::package(
                include_str!("../../examples/sort_package/tests.rs"),
                include_str!("../../examples/sort_package/practice.rs"),
                SORT_RUST_PRACTICE,
            ),
        },
        task: if lang == Lang::C { SORT_TASK } else { SORT_RUST_TASK },
        arguments: "",
        check: "check sort",
        // With no ties, there is only one right answer.
        files: sample(points::cases::TestCase::generate(&mut Random::new(1), 10).without_ties()),
    }
}

fn sample(case: impl Case) -> Vec<(&'static str, String)> {
    vec![("sample.in", case.input()), ("sample.ans", case.answer())]
}
