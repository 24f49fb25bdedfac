//! A shell in a scratch folder, with the samples in place and all the programs on its path.

use std::collections::HashMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub use exercise_tests::shell::{has_compiler, has_tool, is_available};
use tests::{build_programs, variants};

/// Copies of the programs, which a later build cannot replace while they are in use. Beside them
/// is a `cargo` for `mistake` to call, which makes `cargo run -p NAME -- ARGS` run one of the copies.
static PROGRAMS: LazyLock<PathBuf> = LazyLock::new(|| {
    // This is what plain `cargo test` has just built, so it usually has nothing to do.
    let built =
        build_programs(&["build", "-p", "strands", "-p", "boggle", "-p", "reverse-sort"]).unwrap();
    let copies = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
    // A shell makes them, because a file that this process has open for writing cannot be run.
    let script = r#"mkdir -p "$0" && cp -pf strands boggle reverse-sort "$0" &&
        echo "$1" > "$0/cargo" && chmod +x "$0/cargo""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(&copies).arg(CARGO).current_dir(built);
    assert!(shell.status().unwrap().success());
    copies
});

const CARGO: &str = r#"#!/bin/sh
while [ $# -gt 0 ] && [ "$1" != -- ]; do name=$1; shift; done
[ $# -gt 0 ] && shift
exec "$name" "$@""#;

pub struct Shell(exercise_tests::shell::Shell);

impl Shell {
    pub fn new() -> Self {
        let tools = Path::new(env!("CARGO_BIN_EXE_mistake")).with_file_name("");
        Self(exercise_tests::shell::Shell::with_programs_in(&[PROGRAMS.clone(), tools]))
    }

    /// A shell with this C program or variant saved as `mine.c`.
    pub fn with_c(name: &str) -> Self {
        let shell = Self::new();
        shell.write("mine.c", variants::source(name).unwrap());
        shell
    }
}

impl Deref for Shell {
    type Target = exercise_tests::shell::Shell;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// Each row of a spreadsheet, by its columns' names.
pub fn read_csv(path: &Path) -> Vec<HashMap<String, String>> {
    let mut reader = csv::Reader::from_path(path).unwrap();
    let names = reader.headers().unwrap().clone();
    let by_name = |row: csv::StringRecord| {
        names.iter().zip(&row).map(|(name, cell)| (name.into(), cell.into())).collect()
    };
    reader.records().map(Result::unwrap).map(by_name).collect()
}
