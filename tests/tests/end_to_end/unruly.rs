//! Programs that hang, flood or leave children cannot hang the checker or outlive it.

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::shell::Shell;

/// Every process whose id was added to the file `pids` has gone.
#[cfg(target_os = "linux")]
fn assert_none_left(shell: &Shell) {
    let pids = fs::read_to_string(shell.path("pids")).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        assert!(
            rustix::process::test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap())
                .is_err(),
            "{pid} is left"
        );
    }
}

#[test]
fn hanging_flooding_and_crashing_each_fail_by_name() {
    for (arguments, verdict) in [
        ("--timeout 0.2 -- sleep 60", "time-out after 0.2 s"),
        ("-- true", "wrong answer"),
        ("-- sh -c 'echo oops >&2; exit 3'", "oops"),
        ("-- sh -c 'kill -SEGV $$'", "SIGSEGV"),
        ("-- yes", "endless output"),
        ("-- sh -c 'yes >&2'", "endless output"),
    ] {
        Shell::new().expect(&format!("reverse-sort check reverse {arguments}"), 1, verdict);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn children_are_ended_even_if_they_leave_the_group() {
    let shell = Shell::new();
    let program = "sleep 60 & echo $! >> pids; setsid sleep 60 & echo $! >> pids; strands";
    shell.expect(&format!("strands check --cases 0 -- sh -c '{program}'"), 0, "Passed all");
    assert_none_left(&shell);
}

#[test]
fn ctrl_c_ends_the_program_and_removes_the_folder() {
    let shell = Shell::new();
    let script = "mkdir scratch; TMPDIR=$PWD/scratch exec strands check --timeout 60 -- \
        sh -c 'sleep 60 & echo $! > pids; echo $$ >> pids; touch ready; wait'";
    let mut checker = shell.command(script).spawn().unwrap();
    while !shell.path("ready").exists() {
        assert!(checker.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
    assert_eq!(checker.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!(fs::read_dir(shell.path("scratch")).unwrap().count(), 0);
    #[cfg(target_os = "linux")]
    assert_none_left(&shell);
}
