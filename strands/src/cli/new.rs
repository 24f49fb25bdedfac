//! `strands new`

use common::starter::{Lang, Starter, with_stubs};

const C_STUBS: &[&str] = &[
    "(void)grid, (void)numRows, (void)numCols, (void)r, (void)c, (void)code; // Not used yet.\n\
     return NULL;",
    "return node;",
    "(void)node; // Not used yet.",
    "(void)node; // Not used yet.",
    "(void)tail, (void)head; // Not used yet.",
];
const RUST_STUBS: &[&str] = &[
    "let _ = (grid, r, c, code, DR, DC); // Not used yet.\nNone",
    "let _ = grid; // Not used yet.\ncell",
    "let _ = (find_head(grid, cell), grid[0][0].ch); // Not used yet.",
    "let _ = (grid, cell); // Not used yet.",
    "let _ = (tail, head, grid); // Not used yet.",
];

pub fn starter(lang: Lang) -> Starter {
    let (name, solution, stubs) = match lang {
        Lang::C => ("strands.c", include_str!("../../examples/strands.c"), C_STUBS),
        Lang::Rust => {
            ("strands.rs", include_str!("../../examples/strands_solution.rs"), RUST_STUBS)
        }
    };
    Starter {
        name,
        copy: None,
        code: with_stubs(solution, stubs),
        task: include_str!("../../samples/task.md"),
        arguments: "",
        check: "check",
        files: vec![
            ("sample.in", include_str!("../../samples/strands.in").into()),
            ("sample.ans", include_str!("../../samples/strands.ans").into()),
        ],
    }
}
