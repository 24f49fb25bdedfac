//! Runs and times whole processes.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use crate::jobs::{Agreement, Job};

/// A scratch folder with the C programs in it, and the folder with ours.
pub struct Stage {
    pub folder: PathBuf,
    pub programs: PathBuf,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub millis: f64,
    pub megabytes: f64,
}

impl Stage {
    /// Confirms that both sides agree, then runs them in turns. Returns our cost and theirs.
    pub fn compare(&self, job: &Job, runs: usize) -> Result<(Cost, Cost)> {
        self.run(job.ours, "ours")?;
        let warm_up = self.run(job.theirs, "theirs")?;
        ensure!(self.agree(&job.agreement)?, "the outputs differ");

        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..if warm_up.millis < 300.0 { 5 * runs } else { runs } {
            ours.push(self.run(job.ours, "ours")?);
            theirs.push(self.run(job.theirs, "ours")?);
        }
        Ok((summary(ours), summary(theirs)))
    }

    fn agree(&self, agreement: &Agreement) -> Result<bool> {
        match agreement {
            Agreement::Identical => {}
            Agreement::IdenticalTo(command) => _ = self.run(command, "theirs")?,
            Agreement::SamePoints => {
                let read = |name| fs::read_to_string(self.folder.join(name));
                let (ours, theirs) = (read("ours")?, read("theirs")?);
                let points = theirs.split_whitespace().last().context("no score was printed")?;
                return Ok(ours.ends_with(&format!(", {points} points\n")));
            }
        }
        Ok(Command::new("cmp")
            .args(["ours", "theirs"])
            .current_dir(&self.folder)
            .status()?
            .success())
    }

    /// Runs a command from the file `input` to a new file.
    pub fn run(&self, command: &str, output: &str) -> Result<Cost> {
        let mut words = command.split(' ');
        let name = words.next().context("empty command")?;
        let program = match name.strip_prefix("./") {
            Some(baseline) => self.folder.join(baseline),
            None if self.programs.join(name).exists() => self.programs.join(name),
            None => name.into(),
        };
        // Some file systems write a truncated file straight to the disk, but not a new one.
        let _ = fs::remove_file(self.folder.join(output));
        let mut process = Command::new(program);
        process.args(words).current_dir(&self.folder).env("LC_ALL", "C.UTF-8");
        process.stdin(File::open(self.folder.join("input"))?);
        process.stdout(File::create(self.folder.join(output))?);
        process.stderr(File::create(self.folder.join("errors"))?);

        let started = Instant::now();
        let peak = wait_for_peak(process.spawn().with_context(|| format!("cannot run {name}"))?);
        let millis = started.elapsed().as_secs_f64() * 1000.0;
        match peak {
            Some(bytes) => Ok(Cost { millis, megabytes: bytes / 1e6 }),
            None => bail!("{command} failed: {}", fs::read_to_string(self.folder.join("errors"))?),
        }
    }
}

/// The median time, and the highest peak.
fn summary(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.millis.total_cmp(&b.millis));
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    Cost { megabytes, ..costs[costs.len() / 2] }
}

/// The most bytes that the child held in memory, or `None` if it failed.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library does not report a child's memory")]
fn wait_for_peak(child: Child) -> Option<f64> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and `wait4` writes only through its two pointers.
    let (waited, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage), usage)
    };
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    (waited > 0 && status == 0).then_some(usage.ru_maxrss as f64 * unit)
}

#[cfg(not(unix))]
fn wait_for_peak(mut child: Child) -> Option<f64> {
    child.wait().ok()?.success().then_some(f64::NAN)
}
