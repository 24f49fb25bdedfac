//! A shell in a scratch folder, with the samples in place and the programs on its path.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, io, thread};

use tempfile::TempDir;
use tests::{build_programs, variants, workspace};

/// Copies of the programs, which a later build cannot replace while they are in use. Beside them
/// is a `cargo` that makes `cargo run -p NAME -- ARGS` run one of the copies.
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

pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        for folder in ["strands/samples", "boggle/samples", "reverse-sort/samples", "tests/c"] {
            fs::create_dir_all(shell.path(folder)).unwrap();
            for file in workspace().join(folder).read_dir().unwrap().flatten() {
                fs::copy(file.path(), shell.path(folder).join(file.file_name())).unwrap();
            }
        }
        shell
    }

    /// A shell with this C program or variant saved as `mine.c`.
    pub fn with_c(name: &str) -> Self {
        let shell = Self::new();
        fs::write(shell.path("mine.c"), variants::source(name).unwrap()).unwrap();
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and any folders above it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn command(&self, script: &str) -> Command {
        let tools = Path::new(env!("CARGO_BIN_EXE_mistake")).parent().unwrap();
        let path =
            format!("{}:{}:{}", PROGRAMS.display(), tools.display(), env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(&self.0).env("PATH", path).env_remove("CARGO");
        command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CARGO_MANIFEST_DIR");
        command.env("TERM", "xterm").stdin(Stdio::null());
        command
    }

    /// The exit code, and both output streams as a terminal would show them.
    pub fn run(&self, script: &str) -> (i32, String) {
        let output = self.command(&format!("exec 2>&1\n{script}")).output().unwrap();
        (output.status.code().unwrap_or(-1), String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Runs the script, and checks its exit code and a part of what it says.
    #[track_caller]
    pub fn expect(&self, script: &str, code: i32, part: &str) -> String {
        let (actual, said) = self.run(script);
        assert!(
            actual == code && said.contains(part),
            "{script}\nexited with {actual}, and said:\n{said}"
        );
        said
    }
}

/// Whether there is a C compiler. If not, the test says that it is skipped, or in CI fails.
pub fn has_compiler() -> bool {
    has_tool("cc")
}

pub fn has_tool(name: &str) -> bool {
    let found = Command::new(name).arg("--version").output().is_ok_and(|run| run.status.success());
    is_available(name, found)
}

/// Says that the test is skipped unless what it needs was `found`, or in CI fails.
pub fn is_available(name: &str, found: bool) -> bool {
    if !found {
        assert!(env::var_os("CI").is_none(), "CI needs {name}");
        let test = thread::current();
        // Not `eprintln!`, which the test harness hides when a test passes.
        let _ = writeln!(io::stderr(), "skipped, for want of {name}: {}", test.name().unwrap());
    }
    found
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
