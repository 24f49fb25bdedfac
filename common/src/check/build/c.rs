//! Builds C and C++, with the sanitizers that work on this computer.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Context, Result};

use super::program::{Detail, Nature, tune};
use super::site::{Site, find_tool, installation};
use crate::check::gather::sources::{Harness, Language};

/// The checking that a build has: some sanitizers, and whether unset locals get a loud value.
#[derive(Clone, Copy, PartialEq)]
pub struct Checks(Option<&'static str>, bool);

const BEST: Checks = Checks(Some("-fsanitize=address,undefined"), true);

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

    fn command(
        &self,
        Checks(sanitizers, fills_locals): Checks,
        sources: &[PathBuf],
        output: &Path,
    ) -> Command {
        let names = |sign| self.arguments.iter().any(|argument| argument.contains(sign));
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).args(["-g", "-Wall", "-Wextra"]);
        if !names("-std=") && !names("-ansi") {
            command.arg(if self.is_cpp { "-std=gnu++17" } else { "-std=gnu17" });
        }
        if !names("error") && !self.is_cpp {
            command.args(OLD_WARNINGS.map(|warning| format!("-Wno-error={warning}")));
        }
        if let Some(flag) = sanitizers {
            command.args([flag, "-fno-sanitize-recover=all"]);
            // On recent kernels, older sanitizers crash at random in position-independent programs.
            if cfg!(target_os = "linux") {
                command.args(["-fno-pie", "-no-pie"]);
            }
        }
        command.args(fills_locals.then_some("-ftrivial-auto-var-init=pattern"));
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
        let all = [BEST.0, Some("-fsanitize=undefined"), None]
            .map(|flag| [Checks(flag, true), Checks(flag, false)]);
        all.into_iter().flatten().find(|&checks| {
            let mut start = Command::new(&probe);
            tune(&mut start, Detail::LinesAndLeaks);
            run(&mut self.command(checks, std::slice::from_ref(&source), &probe)).is_some()
                && run(&mut start).is_some_and(|seen| seen.stderr.is_empty())
        })
    }
}

pub fn build(
    site: &mut Site,
    is_cpp: bool,
    checks: &OnceLock<Option<Checks>>,
    harness: Option<Harness>,
) -> Result<()> {
    let compiler = Compiler::find(is_cpp)?;
    site.program.readable.extend(installation(&compiler.path));

    // A file that another includes is compiled as part of that one.
    let included: Vec<String> = site.sources.iter().flat_map(|file| file.includes()).collect();
    let units = site.sources.iter().filter(|file| {
        matches!(file.language(), Some(Language::C | Language::Cpp))
            && !included.iter().any(|name| Path::new(&file.name).ends_with(name))
    });
    let units: Vec<PathBuf> = units.map(|file| site.home.join(&file.name)).collect();
    let mut flags: Vec<PathBuf> = Vec::new();
    for header in site.sources.iter().filter(|file| file.language().is_none()) {
        flags.extend(["-iquote".into(), site.home.join(&header.name).with_file_name("")]);
    }
    if let Some(Harness { prelude, main, .. }) = &harness {
        flags.extend(["-include".into(), site.write("check_prelude.h", prelude.as_bytes())?]);
        site.write(
            &site.entry.name,
            &[&site.entry.bytes, &b"\n\n#line 1 \"check_main.c\"\n"[..], main.as_bytes()].concat(),
        )?;
    }

    // The best checks nearly always work, so the build need not wait to hear that they do.
    let output = site.executable();
    let compile =
        |checks| site.run(compiler.command(checks, &units, &output).args(&flags), site.home);
    let ask = || *checks.get_or_init(|| compiler.best_checks(site));
    let hopeful = thread::scope(|scope| {
        let _ = thread::Builder::new().spawn_scoped(scope, ask);
        compile(BEST)
    })?;
    let working = ask().with_context(|| {
        format!("{} cannot build even an empty program", compiler.path.display())
    })?;
    site.accept(if working == BEST { hopeful } else { compile(working)? })?;

    if working.0 != BEST.0 {
        site.program.warnings.push(
            "warning: the address sanitizer does not work here, so memory errors may pass".into(),
        );
    }
    let shows_leaks = working.0 == BEST.0 && cfg!(target_os = "linux") && harness.is_none();
    site.program.nature = if shows_leaks { Nature::Sanitized } else { Nature::Compiled };
    site.program.command = vec![output.into()];
    Ok(())
}
