//! Finds out which sanitizers work on this computer, by trying each on an empty program.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};

use super::compiler::{Compiler, Options, Sanitizers};
use super::folder::{BuildFolder, BuildSettings};
use super::others::empty_program;
use super::sanitizers::{Detail, read_log, set_options};
use super::tools::library_folders;
use crate::gather::sources::Language;
use crate::process::ended::Ending;
use crate::process::limits::OUTPUT_LIMIT;
use crate::process::supervisor::{Access, Bounds};
use crate::process::text::visible;

/// An empty program that computes for this long, or computes and sleeps for that long, will never
/// start. Waiting its turn on a busy computer counts towards neither.
const MOST_COMPUTING: Duration = Duration::from_secs(2);
const MOST_TIME: Duration = Duration::from_secs(8);
/// How many lines are shown of why nothing can be built.
const MOST_LINES: usize = 8;

/// The best checking that a compiler can do here.
#[derive(Clone)]
pub struct Checks {
    pub options: Options,
    /// Under a debugger, say, the address sanitizer works but its search for leaks does not.
    pub finds_leaks: bool,
    /// The folders of the shared libraries that its programs load.
    pub libraries: Vec<PathBuf>,
    /// Whether the address sanitizer was given up because a program with it never started.
    hangs: bool,
    /// What was said when the best sanitizers failed, if they did.
    complaint: String,
}

impl Checks {
    /// What the user should know, if memory errors may pass.
    pub fn warning(&self) -> Option<String> {
        let how = if self.hangs { " (with it, even an empty program never starts)" } else { "" };
        (!self.options.sanitizers.has_address()).then(|| {
            format!(
                "warning: the address sanitizer does not work here{how}, so memory errors may pass"
            )
        })
    }

    /// Why memory errors are not looked for, if they are not.
    pub fn why_no_sanitizers(&self) -> Option<String> {
        if self.options.sanitizers.has_address() {
            return None;
        }
        #[cfg(unix)]
        if rustix::process::getrlimit(rustix::process::Resource::As).current.is_some() {
            return Some(
                "the address sanitizer cannot start under a limit on virtual memory (ulimit -v)"
                    .into(),
            );
        }
        let said = self.complaint.lines().find(|line| !line.trim().is_empty()).unwrap_or("");
        Some(format!("the address sanitizer does not work here: {}", visible(said)))
    }
}

enum Start {
    Clean,
    /// It failed, and this is what was said of it.
    Failed(String),
    Hung,
}

/// The error has the compiler's own words for why not even a plain build works.
pub fn best_checks(compiler: &Compiler, settings: BuildSettings) -> Result<Checks> {
    let sources = [empty_program(if compiler.is_cpp { Language::Cpp } else { Language::C })];
    let mut folder = BuildFolder::holding(&sources, settings)?;
    folder.readable.extend(compiler.readable());
    let source = folder.write("probe.c", &sources[0].bytes)?;
    let probe = folder.executable();

    let mut hung: Vec<Sanitizers> = Vec::new();
    // What was said of each try that failed.
    let mut complaints: Vec<String> = Vec::new();
    for options in Options::best_first() {
        // A hang is waited for once. Linking the same sanitizer in another way will not mend it.
        if hung.iter().any(|&other| other.is_like(options.sanitizers)) {
            continue;
        }
        let mut command = compiler.link(options, std::slice::from_ref(&source), &probe);
        let compiled = folder.run(&mut command)?;
        if !compiled.ending.is_success() {
            complaints.push(compiled.stdout + &compiled.stderr);
            continue;
        }
        let libraries = library_folders(&probe, settings.supervisor);
        folder.readable.extend(libraries.clone());
        match start(&folder, Detail::Lines) {
            Start::Clean => {
                let finds_leaks = options.sanitizers.has_address()
                    && matches!(start(&folder, Detail::LinesAndLeaks), Start::Clean);
                let complaint = complaints.into_iter().next().unwrap_or_default();
                let hangs = !hung.is_empty();
                return Ok(Checks { options, finds_leaks, libraries, hangs, complaint });
            }
            Start::Failed(said) => complaints.push(said),
            Start::Hung => {
                complaints.push("the program never started".into());
                hung.push(options.sanitizers);
            }
        }
    }
    let last_said = complaints.pop().unwrap_or_default();
    let lines: Vec<String> = last_said.lines().take(MOST_LINES).map(visible).collect();
    bail!("{} cannot build even an empty program:\n{}", compiler.path.display(), lines.join("\n"))
}

fn start(folder: &BuildFolder, detail: Detail) -> Start {
    let supervisor = folder.settings.supervisor;
    let try_it = || {
        let logs = supervisor.folder()?;
        let mut command = Command::new(folder.executable());
        command.envs(folder.variables.clone());
        set_options(&mut command, detail, logs.path());
        let bounds = Bounds {
            time: MOST_TIME,
            computing: MOST_COMPUTING,
            output: OUTPUT_LIMIT,
            folder: logs.path(),
            access: Access::Confined(&folder.readable),
        };
        let ended = supervisor.run(&mut command, "", &bounds)?;
        let said = ended.stderr + &read_log(logs.path());
        anyhow::Ok(match ended.ending {
            Ending::TimedOut | Ending::Stalled => Start::Hung,
            ending if ending.is_success() && said.is_empty() => Start::Clean,
            _ => Start::Failed(said),
        })
    };
    try_it().unwrap_or_else(|error| Start::Failed(format!("{error:#}")))
}
