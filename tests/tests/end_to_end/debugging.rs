//! The page on debugging, and what a C starter's README says of debugging and of the language.

use std::fs;
use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::thread;
use std::time::Duration;

use exercise_tests::markdown::blocks;
use exercise_tests::read;
use exercise_tests::transcripts::run_transcript;
use rustix::process::{Pid, Signal, kill_process};
use tests::variants::{checker, source};

use crate::shell::{Shell, has_compiler, has_tool, is_available};

const PROMPT: &str = "(gdb) ";
/// Each C starter's solution, and a slip in it that crashes or that a sanitizer finds.
const SLIPS: [(&str, &str, &str); 4] = [
    ("strands.c", "if (type == 1) printWord(node)", "if (type == 1) printWord(NULL)"),
    ("boggle2.c", "node->count = 0;", "node = NULL; node->count = 0;"),
    ("reverse.c", "    reverse(line);", "    reverse(NULL);"),
    ("sort.c", "qsort(copy,", "qsort((Point *)8,"),
];

struct Gdb {
    process: Child,
    screen: BufReader<ChildStdout>,
}

impl Gdb {
    fn start(shell: &Shell, command: &str) -> Self {
        let mut command = shell.command(&format!("exec {command} -nx 2>&1"));
        command.env("DEBUGINFOD_URLS", "").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut gdb = Self { screen: BufReader::new(process.stdout.take().unwrap()), process };
        gdb.answer();
        gdb
    }

    fn type_in(&mut self, command: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
    }

    /// All that it says up to its next prompt.
    fn answer(&mut self) -> String {
        let mut said = Vec::new();
        while !said.ends_with(PROMPT.as_bytes()) {
            said.push(self.screen.by_ref().bytes().next().expect("gdb has ended").unwrap());
        }
        String::from_utf8_lossy(&said).into_owned()
    }

    /// Presses Ctrl-C once the program has computed for longer than it takes to start.
    fn interrupt(&self) {
        let gdb = self.process.id();
        let spinning_child = || {
            let children = fs::read_to_string(format!("/proc/{gdb}/task/{gdb}/children")).unwrap();
            let child = children.split_whitespace().next()?;
            let stat = fs::read_to_string(format!("/proc/{child}/stat")).ok()?;
            let ticks: u32 = stat.rsplit_once(')')?.1.split_whitespace().nth(11)?.parse().ok()?;
            Pid::from_raw(child.parse().ok()?).filter(|_| ticks > 20)
        };
        for _ in 0..6000 {
            if let Some(child) = spinning_child() {
                return kill_process(child, Signal::INT).unwrap();
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("the program does not spin");
    }

    /// Each line of the transcript must be among those of the answer, in order.
    fn replay(&mut self, transcript: &str) {
        for step in transcript.split(PROMPT).skip(1) {
            let (command, expected) = step.split_once('\n').unwrap();
            self.type_in(command);
            if expected.starts_with("^C") {
                self.interrupt();
            }
            let said = self.answer();
            let mut lines = said.lines().map(plain);
            for wanted in expected.lines().filter(|&line| line != "^C").map(plain) {
                assert!(lines.any(|line| line == wanted), "{command}: no {wanted:?} in:\n{said}");
            }
        }
    }
}

impl Drop for Gdb {
    fn drop(&mut self) {
        // At the end of its input, gdb ends the program and then itself.
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

/// A line without its spacing, or any address but NULL.
fn plain(line: &str) -> String {
    let mut parts = line.split("0x");
    let mut text = parts.next().unwrap().to_string();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == '…');
        text += if part.strip_suffix(rest) == Some("0") { "NULL" } else { "ADDRESS" };
        text += rest;
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace("ADDRESS in ", "")
}

fn can_debug() -> bool {
    has_compiler() && has_tool("gdb") && is_available("Linux", cfg!(target_os = "linux"))
}

#[test]
#[ignore = "waits for an endless loop, in check and in gdb"]
fn the_page_leads_from_the_report_to_the_mend() {
    if !can_debug() {
        return;
    }
    let page = read("common/checker/debugging.md");
    let [save, build, sanitize] = blocks(&page, "console")[..] else { panic!("{page}") };
    let [crash, watch, endless] = blocks(&page, "gdb")[..] else { panic!("{page}") };
    let start_gdb = blocks(&page, "sh")[1].1.trim();
    let shell = Shell::new();

    let slipped = source("strands.c/tests-node").unwrap();
    assert_eq!(slipped.lines().nth(99).unwrap().trim(), "while (node != NULL) {");
    shell.write("my-bug.c", slipped);
    run_transcript(&shell, save.1);
    run_transcript(&shell, build.1);
    Gdb::start(&shell, start_gdb).replay(&[crash.1, watch.1].concat());
    // Without this, older sanitizers crash at random on recent kernels.
    run_transcript(&shell, &sanitize.1.replace("cc -g", "cc -no-pie -g"));

    shell.write("my-bug.c", source("strands.c/never-moves-on").unwrap());
    shell.expect("strands check my-bug.c --save my-case.in", 1, "an endless loop");
    run_transcript(&shell, build.1);
    Gdb::start(&shell, start_gdb).replay(endless.1);

    let heading = "void printWord(dllnode* node) {\n";
    let traced = heading.to_string() + blocks(&page, "text")[0].1;
    shell.write("my-bug.c", source("strands.c").unwrap().replace(heading, &traced));
    shell.expect("strands check my-bug.c --cases 3", 0, "Passed all");
}

/// A folder from `new`, and its README.
fn starter(solution: &str) -> (Shell, String) {
    let shell = Shell::new();
    let (program, arguments) = checker(solution);
    shell.expect(&format!("{program} new {} .", arguments[1..].concat()), 0, "Wrote");
    let readme = fs::read_to_string(shell.path("README.md")).unwrap();
    (shell, readme)
}

#[test]
#[ignore = "replays each starter's commands in gdb"]
fn a_starters_own_commands_find_a_slip() {
    for (solution, right, wrong) in SLIPS.into_iter().filter(|_| can_debug()) {
        let (shell, readme) = starter(solution);
        let code = source(solution).unwrap().replace(right, wrong);
        let line = 1 + code.lines().position(|line| line.contains(wrong)).unwrap();
        let place = format!("{solution}:{line}");
        shell.write(solution, code);

        let [(_, debug), (_, sanitize)] = blocks(&readme, "sh")[..] else { panic!("{readme}") };
        let [save, build, start_gdb] = debug.lines().collect::<Vec<_>>()[..] else { panic!() };
        let said = shell.expect(save, 1, "Saved the input as fail.in");
        shell.expect(build, 0, "");
        // The two commands that `check` prints fail again.
        let after = said.split_once("To check only this input:").unwrap().1;
        let again: Vec<&str> = after.lines().filter(|line| line.starts_with("    ")).collect();
        shell.expect(again[0], 1, &place);
        shell.expect(again[1], 128 + Signal::SEGV.as_raw(), "");

        let mut gdb = Gdb::start(&shell, start_gdb);
        let row = readme.lines().find(|line| line.starts_with("| Run that case")).unwrap();
        gdb.type_in(row.split('`').nth(1).unwrap());
        assert!(gdb.answer().contains("SIGSEGV"));
        gdb.type_in("bt");
        assert!(gdb.answer().contains(&place), "{solution}");
        shell.expect(&sanitize.replace("cc ", "cc -no-pie "), 1, &place);
    }
}

#[test]
fn each_note_on_the_language_prints_what_it_says() {
    if !has_compiler() {
        return;
    }
    let mut examples = 0;
    for (solution, ..) in SLIPS {
        let (shell, readme) = starter(solution);
        let notes = readme.split_once("## The C that you need").unwrap().1;
        for note in notes.split("<details>").skip(1) {
            let [(_, code)] = blocks(note, "c")[..] else { panic!("{note}") };
            let quoted_after = |words: &str| note.split_once(words)?.1.split('`').nth(1);
            let includes = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
            let main =
                if code.contains("main(") { code } else { &format!("int main(void) {{\n{code}}}") };
            shell.write("note.c", format!("{includes}{main}\n"));
            shell.write("typed", quoted_after("If you type").unwrap_or(""));
            let printed = shell.expect("cc -std=c99 -w note.c -o note && ./note < typed", 0, "");
            assert_eq!(printed.trim_end(), quoted_after("t prints").unwrap(), "{note}");
            examples += 1;
        }
    }
    assert_eq!(examples, 14);
}
