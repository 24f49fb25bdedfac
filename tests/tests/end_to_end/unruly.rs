//! Programs that hang, flood or leave children cannot hang the checker or outlive it.

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::shell::Shell;

/// Every process whose id was added to the file `pids` has gone.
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
#[ignore = "waits for programs to reach their limits"]
fn hanging_flooding_and_crashing_each_fail_by_name() {
    for (arguments, verdict) in [
        ("--timeout 0.2 -- sleep 60", "time-out after 0.2 s"),
        ("-- true", "wrong answer"),
        ("-- sh -c 'echo oops >&2; exit 3'", "oops"),
        ("-- sh -c 'kill -SEGV $$'", "SIGSEGV"),
        ("-- yes", "endless output"),
        ("--timeout 0.2 -- sh -c 'yes >&2'", "time-out after 0.2 s"),
    ] {
        Shell::new().expect(&format!("reverse-sort check reverse {arguments}"), 1, verdict);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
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

/// One child leaves the program's group, as the program that gdb runs does.
#[test]
#[cfg(target_os = "linux")]
fn a_program_and_its_children_die_when_the_checker_is_killed() {
    let shell = Shell::new();
    let script = "TMPDIR=$PWD exec strands check --timeout 60 -- \
        sh -c 'sleep 60 & echo $! > pids; setsid sleep 60 & echo $! >> pids; echo $$ >> pids; sleep 0.1; touch ready; wait'";
    let mut checker = shell.command(script).spawn().unwrap();
    while !shell.path("ready").exists() {
        assert!(checker.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    checker.kill().and_then(|()| checker.wait()).unwrap();
    // An orphan that has died may wait a while to be collected.
    let is_alive = |pid: &str| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let pids = fs::read_to_string(shell.path("pids")).unwrap();
    assert!((0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        !pids.lines().any(is_alive)
    }));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for programs to reach their limits"]
fn any_program_has_a_memory_limit() {
    let greedy = "dd if=/dev/zero of=/dev/null bs=1200M count=200";
    Shell::new().expect(
        &format!(
            "boggle check --timeout 30 --input boggle/samples/guesses.txt -- sh -c '{greedy}'"
        ),
        1,
        "too much memory (over 1 GiB)",
    );
}

/// Starts a check whose program, on its first run, waits for the file `go`.
fn waiting_check(shell: &Shell, start: &str) -> std::process::Child {
    let program = "echo $$ > pid; mv pid pids; until [ -f go ]; do sleep 0.01; done; strands";
    let script =
        format!("exec {start} strands check --cases 0 --timeout 60 -- sh -c '{program}' > report");
    let mut checker = shell.command(&script).spawn().unwrap();
    while !shell.path("pids").exists() {
        assert!(checker.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    checker
}

#[test]
fn nohup_outlasts_a_hang_up() {
    let shell = Shell::new();
    let mut checker = waiting_check(&shell, "nohup");
    kill_process(Pid::from_child(&checker), Signal::HUP).unwrap();
    shell.write("go", "");
    assert!(checker.wait().unwrap().success());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn ctrl_z_stops_the_program_too() {
    let shell = Shell::new();
    let mut checker = waiting_check(&shell, "");
    let program = fs::read_to_string(shell.path("pids")).unwrap();
    kill_process(Pid::from_child(&checker), Signal::TSTP).unwrap();
    // A shell that is stopped while it starts a child waits in state D.
    let is_stopped = |pid: &str| {
        [") T", ") D"]
            .iter()
            .any(|state| fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(state))
    };
    let both_stop = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        is_stopped(&checker.id().to_string()) && is_stopped(program.trim())
    });
    shell.write("go", "");
    kill_process(Pid::from_child(&checker), Signal::CONT).unwrap();
    assert!(checker.wait().unwrap().success() && both_stop);
}
