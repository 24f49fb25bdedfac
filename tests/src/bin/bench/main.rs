//! Times the three programs beside their C baselines. tests/README.md explains the method.

mod inputs;
mod jobs;
mod measure;
mod waits;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use common::{Outcome, Output, exit_code, note};
use tests::{build_programs, workspace};

use jobs::{JOBS, Job};
use measure::Stage;

/// Times the three programs beside C, and prints a table of ratios
#[derive(Parser)]
struct Cli {
    /// A word list, one word a line [default: the built-in one]
    list: Option<PathBuf>,
    /// How many pairs of runs. Quick jobs get five times as many, and the slowest a third
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// The sizes to measure, as multiples of each job's usual size
    #[arg(long, value_delimiter = ',', default_values_t = [1], value_parser = clap::value_parser!(u8).range(1..=10))]
    scale: Vec<u8>,
    /// Only the jobs whose names contain this
    #[arg(long, default_value = "")]
    only: String,
}

fn main() -> ExitCode {
    exit_code(run(&Cli::parse()))
}

fn run(cli: &Cli) -> Result<Outcome> {
    let jobs: Vec<_> = JOBS.iter().filter(|job| job.name.contains(&cli.only)).collect();
    ensure!(!jobs.is_empty(), "no job's name contains {:?}", cli.only);
    let folder = tempfile::tempdir()?;
    let stage = Stage {
        folder: folder.path().into(),
        programs: build_programs(&[
            "build",
            "--release",
            "-p",
            "strands",
            "-p",
            "boggle",
            "-p",
            "reverse-sort",
        ])?,
    };
    let list = cli.list.clone().unwrap_or(workspace().join("boggle/data/words.txt"));
    fs::copy(&list, stage.folder.join("list"))
        .with_context(|| format!("cannot read {}", list.display()))?;
    for name in ["pointer_trie", "strands", "reverse", "points"] {
        let source = workspace().join(format!("tests/c/{name}.c"));
        let mut cc = Command::new("cc");
        cc.arg("-O3").arg(source).arg("-o").arg(stage.folder.join(name));
        ensure!(cc.status().context("cannot run cc")?.success(), "{name}.c does not compile");
    }
    for name in ["strands_solution", "strands_rc"] {
        let source = workspace().join(format!("strands/examples/{name}.rs"));
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "--edition=2024"]).arg(source).arg("--out-dir").arg(&stage.folder);
        ensure!(
            rustc.status().context("cannot run rustc")?.success(),
            "{name}.rs does not compile"
        );
    }

    writeln!(
        Output,
        "| Job | Kind | Beside | Size | Ours (ms) | Theirs (ms) | Times as fast | Peak MB, ours / theirs |"
    )?;
    writeln!(Output, "|---|---|---|--:|--:|--:|--:|--:|")?;
    for job in jobs {
        if job.beside.contains("oj") && Command::new("oj").arg("--help").output().is_err() {
            note("skipped the comparison with oj: install PyPI's online-judge-tools");
            continue;
        }
        for &scale in cli.scale.iter().filter(|&&scale| scale == 1 || job.scales) {
            Output.flush()?;
            let size = (job.input)(&stage, scale.into())?;
            let (ours, theirs, ratio) = stage.compare(job, cli.runs.into()).context(job.name)?;
            let Job { name, kind, beside, .. } = job;
            let times = format!("{:.0} | {:.0} | **{ratio:.2}**", ours.millis, theirs.millis);
            let peaks = format!("{:.0} / {:.0}", ours.megabytes, theirs.megabytes);
            writeln!(Output, "| {name} | {kind} | {beside} | {size} | {times} | {peaks} |")?;
        }
    }
    Ok(Outcome::Success)
}
