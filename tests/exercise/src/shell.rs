//! A shell in a scratch folder, with the samples in place and some programs on its path.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs, io, thread};

use tempfile::TempDir;

use crate::workspace;

/// To be quick, `cargo run -p NAME -- ARGS` goes straight to the built program. Any other use is the real one.
const CARGO: &str = r#"cargo() {
    case " $* " in *" -p "*) ;; *) CARGO_TARGET_DIR=target "$REAL_CARGO" "$@"; return ;; esac
    while [ $# -gt 0 ] && [ "$1" != -- ]; do name=$1; shift; done
    [ $# -gt 0 ] && shift
    "$name" "$@"
}"#;

/// The folder is removed when this is dropped.
pub struct Shell {
    folder: TempDir,
    search_path: String,
}

impl Shell {
    /// These folders come first on its path.
    pub fn with_programs_in(folders: &[PathBuf]) -> Self {
        let folders: String = folders.iter().map(|it| format!("{}:", it.display())).collect();
        let search_path = folders + &env::var("PATH").unwrap();
        let shell = Self { folder: tempfile::tempdir().unwrap(), search_path };
        for folder in ["strands/samples", "boggle/samples", "reverse-sort/samples", "tests/c"] {
            fs::create_dir_all(shell.path(folder)).unwrap();
            for file in workspace().join(folder).read_dir().unwrap().flatten() {
                fs::copy(file.path(), shell.path(folder).join(file.file_name())).unwrap();
            }
        }
        shell
    }

    /// Where a file of this name is, or would be.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text of a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes a file, and any folders above it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// The command that runs a script, with no input.
    pub fn command(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{CARGO}\n{script}")]).current_dir(&self.folder);
        command.env("PATH", &self.search_path).env("REAL_CARGO", env!("CARGO")).env_remove("CARGO");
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

/// The same for any tool.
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
