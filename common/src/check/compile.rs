//! Builds a student's C program, with the sanitizers that work on this computer.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::process::{Ending, Run, Runner};
use super::program::{Detail, tune_sanitizers};
use crate::output::message::file_name;
use crate::{Source, note};

const TIMEOUT: Duration = Duration::from_secs(60);
const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fsanitize=undefined"];

/// Returns the command that runs the built program.
pub(super) fn compile(
    runner: &Runner,
    sources: &[PathBuf],
    advice: fn(&str) -> Option<&'static str>,
) -> Result<Vec<OsString>> {
    for source in sources {
        ensure!(
            source.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("c")),
            "expected a .c file, found {}; put any other command after --, as in: -- python3 mine.py",
            file_name(source)
        );
        Source::open(Some(source))?;
    }
    let sanitizers = working_sanitizers(runner)?;
    match sanitizers {
        Some(flag) if flag == SANITIZERS[0] => {}
        _ => note("warning: the address sanitizer does not work here, so memory errors may pass"),
    }

    let executable = runner.path(&format!("program{EXE_SUFFIX}"));
    let run = run_compiler(runner, sources, sanitizers, &executable)?;
    let said = format!("{}{}", run.stdout, run.stderr);
    if !said.is_empty() {
        note(said.trim_end());
    }
    if !succeeded(&run) {
        let advice = advice(&said).map(|advice| format!("\n{advice}")).unwrap_or_default();
        bail!("{} does not compile{advice}", file_name(&sources[0]));
    }
    Ok(vec![executable.into()])
}

/// A compiler may accept a sanitizer that then cannot start, so each is tried on an empty program.
fn working_sanitizers(runner: &Runner) -> Result<Option<&'static str>> {
    let (source, executable) = (runner.path("probe.c"), runner.path(&format!("probe{EXE_SUFFIX}")));
    fs::write(&source, "int main(void) { return 0; }\n")?;
    for flag in SANITIZERS {
        if succeeded(&run_compiler(runner, std::slice::from_ref(&source), Some(flag), &executable)?)
        {
            let mut probe = Command::new(&executable);
            tune_sanitizers(&mut probe, Detail::Quick, true);
            let run = runner.run(&mut probe, "", Duration::from_secs(5))?;
            if succeeded(&run) && run.stderr.is_empty() {
                return Ok(Some(flag));
            }
        }
    }
    Ok(None)
}

fn run_compiler(
    runner: &Runner,
    sources: &[PathBuf],
    sanitizers: Option<&str>,
    executable: &Path,
) -> Result<Run> {
    // $CC is a path, which may hold spaces, or a command with arguments.
    let compiler = env::var("CC").unwrap_or_default();
    let is_path = Path::new(&compiler).is_file();
    let mut words = compiler.split(|c| c == ' ' && !is_path).filter(|word| !word.is_empty());
    let mut command = Command::new(words.next().unwrap_or("cc"));
    command.args(words).args(["-g", "-Wall", "-Wextra"]);
    if let Some(flag) = sanitizers {
        command.args([flag, "-fno-sanitize-recover=all"]);
        // On recent kernels, older sanitizers crash at random in position-independent programs.
        if cfg!(target_os = "linux") {
            command.args(["-fno-pie", "-no-pie"]);
        }
    }
    command.args(["-x", "c"]).args(sources).arg("-lm").arg("-o").arg(executable);
    // Advice is chosen by the English text of the errors.
    command.env("LC_ALL", "C").env("TMPDIR", runner.path(""));
    runner.run(&mut command, "", TIMEOUT).context(
        "checking a C file needs a C compiler; install gcc or clang, or name one in the variable CC",
    )
}

fn succeeded(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(status) if status.success())
}
