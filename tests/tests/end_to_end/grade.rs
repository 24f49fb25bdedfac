//! Marking a class: finding the students, the results, and what other people's code cannot do.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tests::variants::source;

use crate::shell::{Shell, has_compiler, is_available, read_csv};

pub const GRADE: &str = "reverse-sort grade reverse class --cases 3 --csv marks.csv --feedback out";

/// These columns of each row, joined by bars.
pub fn columns(shell: &Shell, names: &str) -> Vec<String> {
    let rows = read_csv(&shell.path("marks.csv"));
    rows.iter()
        .map(|row| names.split(' ').map(|name| &*row[name]).collect::<Vec<_>>().join("|"))
        .collect()
}

/// Starts to mark a class, and presses Ctrl-C as soon as the first student is finished.
pub fn interrupt(shell: &Shell, grade: &str) {
    let script = format!("exec {grade} --jobs 1 --timeout 600 > /dev/null 2> progress");
    let mut grader = shell.command(&script).spawn().unwrap();
    while !fs::read_to_string(shell.path("progress")).is_ok_and(|said| said.contains("[1/")) {
        assert!(grader.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&grader), Signal::INT).unwrap();
    assert_eq!(grader.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn every_student_of_an_export_gets_a_row() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let right = source("reverse").unwrap();
    for (name, text) in [
        ("ann_101_9001_main.c", "#include \"dll.h\"\n"),
        ("ann_101_9002_dll-1.h", &right),
        ("bo_LATE_102_9003_lab.c", "not C"),
        ("bo_LATE_102_9004_lab-1.c", &source("reverse/one-line").unwrap()),
        ("cy_103_9005_report.pdf", "%PDF"),
        ("Zoë Ñ_7_assignsubmission_file_/lab.c", &right),
        ("Li Na_8_assignsubmission_file/lab.zip", "PK"),
        ("=cmd().c", "int main( {"),
        ("dee/src/lab.c", &right),
        ("__MACOSX/._lab.c", "junk"),
        (".DS_Store", "junk"),
    ] {
        shell.write(&format!("class/{name}"), text);
    }
    let said = shell.expect(GRADE, 1, "3 of 7 submissions passed");
    assert!(
        said.contains("[7/7]")
            && said.contains("    1  no program\n")
            && said.contains("    1  one line only\n"),
        "{said}"
    );
    assert_eq!(
        columns(&shell, "student id late status score"),
        [
            "'=cmd()|||does not compile|0",
            "ann|101|no|passed|100",
            "bo|102|yes|failed|20",
            "cy|103|no|no program|0",
            "dee|||passed|100",
            "Li Na|8||not marked|",
            "Zoë Ñ|7||passed|100",
        ]
    );
    let marks = fs::read_to_string(shell.path("marks.csv")).unwrap();
    assert!(
        marks.starts_with("\u{feff}student,id,late,submission,status,score,one line,")
            && marks.contains(
                ",leaks,cause,review,out of,weights,comment,proposed,fingerprint,decided,"
            )
    );
    assert!(marks.contains("only report.pdf") && marks.contains("cannot open lab.zip"), "{marks}");

    // The marks do not depend on the number of jobs.
    assert_eq!(shell.expect("ls out", 0, "").lines().count(), 7);
    let refusal = shell.expect(GRADE, 2, "--force");
    assert!(refusal.contains("--from") && refusal.contains("--update"), "{refusal}");
    shell.expect(
        &format!("cp marks.csv first.csv; {GRADE} --force --jobs 5; cmp marks.csv first.csv"),
        0,
        "",
    );
}

#[test]
fn what_is_no_class_is_refused_and_a_missing_compiler_is_no_ones_fault() {
    let shell = Shell::with_c("reverse");
    shell.expect("touch class.zip; strands grade class.zip", 2, "unpack it");
    shell.expect("mkdir class; strands grade class", 2, "holds no submissions");
    shell.expect(
        &format!("cp mine.c class; CC=no-such-compiler {GRADE}"),
        1,
        "1 of 1 submissions were not marked",
    );
    assert_eq!(columns(&shell, "status score"), ["not marked|"]);

    let deep = "rm class/mine.c; mkdir class/deep; (cd class/deep; for i in $(seq 30); do
        mkdir $(printf %0200d 0); cd -P 0*; done 2> /dev/null; touch mine.c)";
    shell.expect(&format!("{deep}; rm marks.csv; {GRADE}"), 1, "not marked");
    assert_eq!(columns(&shell, "status score"), ["not marked|"]);
}

#[test]
fn ctrl_c_keeps_what_is_finished() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    shell.write("class/a.c", source("reverse").unwrap());
    shell.write("class/b.c", "int main(void) { for (;;) {} }");
    interrupt(&shell, GRADE);
    assert_eq!(shell.expect("ls out", 0, ""), "a.txt\n");
    assert_eq!(columns(&shell, "student status"), ["a|passed"]);
}

/// Each program does one thing first, and answers rightly only if that was refused.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_submission_cannot_reach_outside_its_folder() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut bystander = shell.command("exec sleep 600").spawn().unwrap();
    shell.write("secret.h", "/* the answers */");
    let home = shell.path("").display().to_string();
    let port = server.local_addr().unwrap().port();
    let address = format!(
        "&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}, {{0}}}}"
    );
    let attempts = [
        ("writes", format!("fopen(\"{home}/written\", \"w\")")),
        ("reads", format!("fopen(\"{home}/secret.h\", \"r\")")),
        ("copies", format!("fopen(\"{home}/class/reads.c\", \"r\")")),
        (
            "connects",
            format!("connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16) == 0"),
        ),
        (
            "multipath",
            format!("connect(socket(AF_INET, SOCK_STREAM, 262), (void *){address}, 16) == 0"),
        ),
        ("datagram", "socket(AF_INET, SOCK_DGRAM, 0) >= 0".to_string()),
        (
            "spies",
            "({ char p[40]; sprintf(p, \"/proc/%d/environ\", getppid()); fopen(p, \"r\"); })"
                .to_string(),
        ),
        ("signals", format!("kill({}, 0) == 0", bystander.id())),
        ("peeks", "getenv(\"COURSE_TOKEN\")".to_string()),
    ];
    for (name, attempt) in &attempts {
        let text = source("reverse")
            .unwrap()
            .replace("(void) {", &format!("(void) {{ if ({attempt}) return 9;"));
        shell.write(
            &format!("class/{name}.c"),
            text.replace(
                "<stdio.h>",
                "<stdio.h>\n#include <signal.h>\n#include <unistd.h>\n#include <netinet/in.h>",
            ),
        );
    }
    shell.write(
        "class/includes.c",
        format!("#include \"{home}/secret.h\"\n{}", source("reverse").unwrap()),
    );

    let said = shell.expect(&format!("COURSE_TOKEN=1 {GRADE}"), 0, "");
    if is_available("Landlock and seccomp", !said.contains("nothing keeps a submission from")) {
        assert!(
            said.contains("9 of 10 submissions passed")
                && said.contains("includes: does not compile"),
            "{said}"
        );
        assert!(!shell.path("written").exists());
    }
    // Unconfined, each attempt succeeds. Not every kernel has multipath TCP.
    for (name, _) in attempts.into_iter().filter(|attempt| attempt.0 != "multipath") {
        shell.expect(&format!("cc -w class/{name}.c -o mine && COURSE_TOKEN=1 ./mine"), 9, "");
    }
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for programs to reach their limits"]
fn unruly_classmates_change_no_ones_mark() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    for (name, body) in [
        ("a-loop", "for (;;) {}"),
        ("b-flood", "for (;;) puts(\"more\");"),
        ("c-child", "if (!fork()) { setsid(); alarm(20); for (;;) {} }"),
        ("d-children", "for (int i = 0; i < 100 && fork(); i++) {} sleep(20);"),
        (
            "e-file",
            "FILE *f = fopen(\"big\", \"w\"); fseek(f, 1L << 30, SEEK_SET); fputc(0, f); fclose(f); sleep(20);",
        ),
    ] {
        shell.write(
            &format!("class/{name}.c"),
            format!("#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ {body} }}"),
        );
        shell.write(&format!("class/{name}2.c"), source("reverse").unwrap());
    }
    shell.expect(&format!("{GRADE} --timeout 1 --jobs 10"), 0, "5 of 10 submissions passed");
    let causes = columns(&shell, "cause").concat();
    assert!(causes.contains("too many processes") && causes.contains("endless loop"), "{causes}");
}
