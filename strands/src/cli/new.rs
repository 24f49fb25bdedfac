//! `strands new`

use checker::{Lang, Starter};

const C_STUBS: &[&str] = &[
    "(void)code; // Not used yet.\nreturn NULL; // Take this out, so that the lines below are reached.",
    "return node;",
    "(void)node; // Not used yet.",
    "(void)node; // Not used yet.",
    "(void)tail, (void)head; // Not used yet.",
];
const RUST_STUBS: &[&str] = &[
    "let _ = (cell, code, DR, DC); // Not used yet.\nNone",
    "let _ = grid; // Not used yet.\ncell",
    "let _ = (find_head(grid, cell), grid[0][0].ch); // Not used yet.\nString::new()",
    "let _ = (grid, cell); // Not used yet.",
    "let _ = (grid, tail, head); // Not used yet.",
];

const C_PRACTICE: &[&str] = &[
    "(void)node; // Not used yet.",
    "(void)head, (void)tail; // Not used yet.\nreturn 0;",
    "(void)node, (void)added; // Not used yet.",
    "(void)node; // Not used yet.\nreturn head;",
];
const RUST_PRACTICE: &[&str] = &[
    "let _ = (nodes, node); // Not used yet.",
    "let _ = (nodes, head, tail); // Not used yet.\nfalse",
    "let _ = (nodes, node, added); // Not used yet.",
    "let _ = (nodes, node); // Not used yet.\nSome(head)",
];

const C_TASK: &str =
    concat!(include_str!("../../samples/task.md"), "\n", include_str!("../../samples/c.md"));
const RUST_TASK: &str =
    concat!(include_str!("../../samples/task.md"), "\n", include_str!("../../samples/rust.md"));

pub fn starter(lang: Lang) -> Starter {
    let (name, code, task) = match lang {
        Lang::C => {
            let solution = include_str!("../../examples/strands.c");
            ("strands.c", Starter::with_stubs(solution, C_STUBS), C_TASK)
        }
        Lang::Rust => {
            let solution = include_str!("../../examples/strands_solution.rs");
            ("strands.rs", Starter::with_stubs(solution, RUST_STUBS), RUST_TASK)
        }
    };
    Starter {
        name,
        copy: None,
        code,
        companions: match lang {
            Lang::C => Starter::practice_in_c(
                include_str!("../../examples/strands_practice.c"),
                C_PRACTICE,
            ),
            Lang::Rust => Starter::package(
                include_str!("../../examples/package/tests.rs"),
                include_str!("../../examples/package/practice.rs"),
                RUST_PRACTICE,
            ),
        },
        task,
        arguments: "",
        check: "check",
        files: vec![
            ("sample.in", include_str!("../../samples/strands.in").into()),
            ("sample.ans", include_str!("../../samples/strands.ans").into()),
        ],
    }
}
