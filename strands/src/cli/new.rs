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
    "let _ = (find_head(grid, cell), grid[0][0].ch); // Not used yet.",
    "let _ = (grid, cell); // Not used yet.",
    "let _ = (grid, tail, head); // Not used yet.",
];

const PRACTICE_STUBS: &[&str] = &[
    "(void)node; // Not used yet.",
    "(void)head, (void)tail; // Not used yet.\nreturn 0;",
    "(void)node, (void)added; // Not used yet.",
    "(void)node; // Not used yet.\nreturn head;",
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
        practice: Starter::practice(
            include_str!("../../examples/strands_practice.c"),
            PRACTICE_STUBS,
        ),
        task,
        arguments: "",
        check: "check",
        files: vec![
            ("sample.in", include_str!("../../samples/strands.in").into()),
            ("sample.ans", include_str!("../../samples/strands.ans").into()),
        ],
    }
}
