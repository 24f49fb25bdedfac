//! Runs and times whole processes.

use std::env;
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
    /// Runs the two sides in alternating pairs, and confirms that they agree. Returns our cost,
    /// theirs, and the median of the pairs' ratios.
    pub fn compare(&self, job: &Job, runs: usize) -> Result<(Cost, Cost, f64)> {
        let mut pairs = vec![(self.run(job.ours, "ours")?, self.run(job.theirs, "theirs")?)];
        ensure!(self.agree(&job.agreement)?, "the outputs differ");
        let count = match pairs[0].1.millis {
            ..1000.0 => 5 * runs,
            ..2500.0 => 2 * runs - 1,
            ..9000.0 => runs,
            _ => runs.div_ceil(3),
        };
        while pairs.len() < count {
            pairs.push((self.run(job.ours, "ours")?, self.run(job.theirs, "ours")?));
        }
        let mut ratios: Vec<f64> =
            pairs.iter().map(|(ours, theirs)| theirs.millis / ours.millis).collect();
        ratios.sort_by(f64::total_cmp);
        let (ours, theirs) = pairs.into_iter().unzip();
        Ok((summary(ours), summary(theirs), ratios[ratios.len() / 2]))
    }

    fn agree(&self, agreement: &Agreement) -> Result<bool> {
        let read = |name| fs::read_to_string(self.folder.join(name));
        match agreement {
            Agreement::Say(ours, theirs) => {
                return Ok(read("ours")?.contains(ours) && read("theirs")?.contains(theirs));
            }
            Agreement::Identical => {}
            Agreement::IdenticalTo(command) => _ = self.run(command, "theirs")?,
            Agreement::SamePoints => {
                let ours = read("ours")?;
                let theirs = read("theirs")?;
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
        let mut places = [&self.programs, &self.folder].into_iter().map(|folder| folder.join(name));
        let program = places
            .find(|path| path.is_file() && name.contains('/') == path.starts_with(&self.folder))
            .unwrap_or(name.into());
        let path = env::var_os("PATH").unwrap_or_default();
        let path =
            env::join_paths([self.programs.clone()].into_iter().chain(env::split_paths(&path)))?;
        // Some file systems write a truncated file straight to the disk, but not a new one.
        let _ = fs::remove_file(self.folder.join(output));
        let mut process = Command::new(program);
        process.args(words).current_dir(&self.folder).env("LC_ALL", "C.UTF-8").env("PATH", path);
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
