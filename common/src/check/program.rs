//! The program under test, and trying it on one case.

use std::ffi::OsString;
use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::Case;
use super::judge::{Failure, judge};
use super::process::Runner;

/// How much a sanitizer should find out. Naming source lines takes most of a failing run's time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Full,
    Quick,
}

pub(super) struct Program<'a> {
    runner: &'a Runner,
    /// The executable, then its arguments.
    command: Vec<OsString>,
    leak: Option<String>,
}

impl<'a> Program<'a> {
    pub fn new(runner: &'a Runner, command: Vec<OsString>) -> Self {
        Self { runner, command, leak: None }
    }

    /// The sanitizer's report from the first run that leaked.
    pub fn leak(&self) -> Option<&str> {
        self.leak.as_deref()
    }

    pub fn try_case(
        &mut self,
        case: &impl Case,
        timeout: Duration,
        detail: Detail,
    ) -> Result<Option<Failure>> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if let Some(contents) = case.file() {
            let path = self.runner.path("argument.txt");
            fs::write(&path, contents)?;
            command.arg(path);
        }
        tune_sanitizers(&mut command, detail, detail == Detail::Full && self.leak.is_none());
        let run = self.runner.run(&mut command, &case.input(), timeout)?;
        if run.stderr.contains("ERROR: LeakSanitizer") {
            self.leak.get_or_insert_with(|| run.stderr.clone());
        }
        Ok(judge(case, run))
    }
}

/// Sanitizer errors are recognised by their text. The exit code is set to 0 because any other
/// makes a leak end the program before its output is flushed.
pub(super) fn tune_sanitizers(command: &mut Command, detail: Detail, find_leaks: bool) {
    let symbolize = u8::from(detail == Detail::Full);
    let leaks = if find_leaks { "" } else { ":detect_leaks=0" };
    let address = format!("exitcode=0:hard_rss_limit_mb=1024:symbolize={symbolize}{leaks}");
    let undefined = format!("print_stacktrace={symbolize}");
    command.env("ASAN_OPTIONS", address).env("UBSAN_OPTIONS", undefined).env_remove("LSAN_OPTIONS");
}
