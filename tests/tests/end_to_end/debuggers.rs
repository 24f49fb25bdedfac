//! A trace works with the gdb that a student has, wherever it lies, or says why it does not.

use std::env;

use crate::nodes::edited;
use crate::shell::{Shell, has_compiler};
use crate::tracing::{PAST_THE_MIDDLE, SWAPS_TWICE, assert_says, can_trace, report, report_on};

const CHECK: &str = "reverse-sort check reverse mine.c";

/// `OLDEST_GDB` may name a gdb 12, which must write to its program's memory through /proc.
#[test]
fn an_old_gdb_outside_the_systems_folders_gives_the_values() {
    let Ok(gdb) = env::var("OLDEST_GDB") else { return };
    let shell = Shell::new();
    shell.write("mine.c", edited("reverse.c", PAST_THE_MIDDLE));
    assert_says(&report_on(&shell, &format!("PATH=$(dirname {gdb}):$PATH {CHECK}")), &SWAPS_TWICE);
}

#[test]
fn a_gdb_that_fails_has_its_last_line_shown() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    shell.write("mine.c", edited("reverse.c", PAST_THE_MIDDLE));
    shell.write(
        "script",
        "#!/bin/sh\necho Starting >&2\necho Python is not supported >&2\nexit 1\n",
    );
    shell.expect("mkdir bin && cp script bin/gdb && chmod +x bin/gdb", 0, "");
    let said = report_on(&shell, &format!("PATH=$PWD/bin:$PATH {CHECK}"));
    assert_says(&said, &["could not follow this run: Python is not supported\n"]);
    assert!(!said.contains("Install gdb") && !said.contains("Starting"), "{said}");
}

#[test]
#[ignore = "builds and checks three programs"]
fn a_function_may_have_the_name_of_a_system_call() {
    for name in ["read", "write", "open"].into_iter().filter(|_| can_trace()) {
        let shell = Shell::new();
        let code = edited("reverse.c", PAST_THE_MIDDLE).replace("reverse(", &format!("{name}("));
        shell.write("mine.c", code);
        assert_says(&report_on(&shell, CHECK), &SWAPS_TWICE[1..]);
    }
}

#[test]
#[ignore = "checks a program on a list of 25,143 words"]
fn a_space_in_the_temporary_folders_name_costs_no_values() {
    if can_trace() {
        let check = "mkdir 'my files'; TMPDIR=\"$PWD/my files\" boggle check";
        let said = report(check, "boggle2.c", &[("high = mid;", "high = mid - 1;")]);
        assert_says(&said, &["low = 0; high = 2\n"]);
    }
}
