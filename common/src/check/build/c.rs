//! Builds C and C++, with the sanitizers that work on this computer.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::additions;
use super::program::{Detail, Nature, read_log, tune};
use super::site::{Site, find_tool, installation};
use crate::check::gather::sources::Harness;

/// The checking that a build has.
#[derive(Clone, Copy, PartialEq)]
pub struct Checks {
    sanitizers: &'static [&'static str],
    /// Whether unset locals get a loud value.
    fills_locals: bool,
    /// Under a debugger, say, the address sanitizer works but its search for leaks does not.
    finds_leaks: bool,
}

impl Checks {
    fn builds_like(self, other: Self) -> bool {
        (self.sanitizers, self.fills_locals) == (other.sanitizers, other.fills_locals)
    }
}

const BOTH: &str = "-fsanitize=address,undefined";
/// The best first. gcc's two libraries write their reports to one log only if they are linked in.
const SANITIZERS: [&[&str]; 4] =
    [&[BOTH, "-static-libasan", "-static-libubsan"], &[BOTH], &["-fsanitize=undefined"], &[]];
const BEST: Checks = Checks { sanitizers: SANITIZERS[0], fills_locals: true, finds_leaks: true };
pub const PLAIN: Checks = Checks { sanitizers: &[], fills_locals: false, finds_leaks: false };

/// The newest compilers refuse what older ones only warn of.
const OLD_WARNINGS: [&str; 4] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
];

struct Compiler {
    path: PathBuf,
    /// The arguments that came with its name.
    arguments: Vec<String>,
    is_cpp: bool,
}

impl Compiler {
    fn find(is_cpp: bool) -> Result<Self> {
        let (language, variable, usual) = match is_cpp {
            true => ("C++", "CXX", ["c++", "g++", "clang++"]),
            false => ("C", "CC", ["cc", "gcc", "clang"]),
        };
        let missing = format!(
            "checking a {language} file needs a {language} compiler; install {} or {}, or name one \
                in the variable {variable}",
            usual[1], usual[2]
        );
        // The variable is a path, which may hold spaces, or a command with arguments.
        let chosen = env::var(variable).unwrap_or_default();
        let is_path = Path::new(&chosen).is_file();
        let mut words = chosen.split(|c| c == ' ' && !is_path).filter(|word| !word.is_empty());
        let path = words.next().map_or_else(|| usual.into_iter().find_map(find_tool), find_tool);
        Ok(Self {
            path: path.context(missing)?,
            arguments: words.map(String::from).collect(),
            is_cpp,
        })
    }

    fn command(&self, checks: Checks, sources: &[PathBuf], output: &Path) -> Command {
        let names = |sign| self.arguments.iter().any(|argument| argument.contains(sign));
        let mut command = Command::new(&self.path);
        let warnings: &[&str] = if checks == PLAIN { &["-w"] } else { &["-g", "-Wall", "-Wextra"] };
        command.args(&self.arguments).args(warnings);
        if !names("-std=") && !names("-ansi") {
            command.arg(if self.is_cpp { "-std=gnu++17" } else { "-std=gnu17" });
        }
        if !names("error") && !self.is_cpp {
            command.args(OLD_WARNINGS.map(|warning| format!("-Wno-error={warning}")));
        }
        if !checks.sanitizers.is_empty() {
            command.args(checks.sanitizers).arg("-fno-sanitize-recover=all");
            // On recent kernels, older sanitizers crash at random in position-independent programs.
            if cfg!(target_os = "linux") {
                command.args(["-fno-pie", "-no-pie"]);
            }
        }
        command.args(checks.fills_locals.then_some("-ftrivial-auto-var-init=pattern"));
        command.args(["-x", if self.is_cpp { "c++" } else { "c" }]).args(sources);
        command.args((!cfg!(windows)).then_some("-lm")).arg("-o").arg(output);
        command
    }

    /// A compiler may accept a sanitizer that then cannot start, so each is tried on an empty
    /// program.
    fn best_checks(&self, site: &Site) -> Option<Checks> {
        let folder = site.supervisor.folder().ok()?;
        let [source, probe] = ["probe.c", "probe.exe"].map(|name| folder.path().join(name));
        fs::write(&source, "int main(void) { return 0; }\n").ok()?;
        let run = |command: &mut Command| {
            site.run(command, folder.path()).ok().filter(|run| run.ending.is_success())
        };
        let all = SANITIZERS.map(|sanitizers| {
            [true, false].map(|fills_locals| Checks { sanitizers, fills_locals, ..BEST })
        });
        all.into_iter().flatten().find_map(|checks| {
            run(&mut self.command(checks, std::slice::from_ref(&source), &probe))?;
            let starts = |detail| {
                let (mut start, logs) = (Command::new(&probe), TempDir::new_in(&folder).ok()?);
                tune(&mut start, detail, logs.path());
                run(&mut start)
                    .filter(|run| run.stderr.is_empty() && read_log(logs.path()).is_empty())
            };
            let finds_leaks = starts(Detail::LinesAndLeaks).is_some();
            (finds_leaks || starts(Detail::Lines).is_some())
                .then_some(Checks { finds_leaks, ..checks })
        })
    }
}

pub fn build(
    site: &mut Site,
    is_cpp: bool,
    checks: &OnceLock<Option<Checks>>,
    harness: Option<&Harness>,
) -> Result<()> {
    let compiler = Compiler::find(is_cpp)?;
    site.program.readable.extend(installation(&compiler.path));
    let (units, flags) = additions::prepare(site, harness)?;

    // The best checks nearly always work, so the build need not wait to hear that they do.
    let output = site.executable();
    let compile =
        |checks| site.run(compiler.command(checks, &units, &output).args(&flags), site.home);
    let ask = || *checks.get_or_init(|| compiler.best_checks(site));
    let hope = checks.get().copied().flatten().unwrap_or(BEST);
    let hopeful = thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, ask);
        compile(hope)
    })?;
    let name = compiler.path.display();
    let working = ask().with_context(|| format!("{name} cannot build even an empty program"))?;
    site.accept(if working.builds_like(hope) { hopeful } else { compile(working)? })?;

    let has_both = working.sanitizers.contains(&BOTH);
    let warning = "warning: the address sanitizer does not work here, so memory errors may pass";
    site.program.warnings.extend((!has_both).then(|| warning.into()));
    let shows_leaks =
        has_both && working.finds_leaks && cfg!(target_os = "linux") && harness.is_none();
    site.program.nature = if shows_leaks { Nature::Sanitized } else { Nature::Compiled };
    site.program.command = vec![output.into()];
    Ok(())
}
