//! The computers that students really have. A Mac is imitated by stand-in compilers.

use std::{env, fs};

use tests::variants::source;

use crate::grade::{GRADE, columns};
use crate::shell::{Shell, has_compiler};

const CHECK: &str = "reverse-sort check reverse --cases 2";

/// A shell whose `./mycc` is this script.
fn with_compiler(script: &str) -> Shell {
    let shell = Shell::with_c("reverse.c");
    shell.write("script", format!("#!/bin/sh\n{script}\n"));
    // A copy, because a file that this process has open for writing cannot be run.
    shell.expect("cp script mycc && chmod +x mycc", 0, "");
    shell
}

/// With the address sanitizer, this compiler makes programs that run some code before `main`. They can
/// open no file of ours, so they count their starts in one that is open already.
fn with_slow_sanitizer(code: &str) -> Shell {
    let shell = with_compiler(
        r#"start=$1; shift; case "$*" in *=address*) exec cc "$start" "$@";; esac; exec cc "$@""#,
    );
    shell.write(
        "start.c",
        format!(
            "#include <unistd.h>\n\
             __attribute__((constructor)) static void start(void) {{\n\
             write(9, \".\", 1); long runs = lseek(9, 0, SEEK_CUR); (void)runs; {code} }}"
        ),
    );
    shell
}

#[test]
#[ignore = "waits for a sanitizer that is slow to start"]
fn a_sanitizer_that_hangs_is_waited_for_once() {
    if has_compiler() {
        let shell = with_slow_sanitizer("for (;;) {}");
        let said =
            shell.expect(&format!("CC='./mycc start.c' {CHECK} mine.c 9> starts"), 0, "Passed all");
        assert!(said.contains("even an empty program never starts"), "{said}");
        assert_eq!(fs::read_to_string(shell.path("starts")).unwrap(), ".");
    }
}

#[test]
#[ignore = "waits for a sanitizer that is slow to start"]
fn a_sanitizer_that_is_only_slow_to_start_is_kept() {
    if has_compiler() {
        let shell = with_slow_sanitizer("if (runs == 1) sleep(3);");
        let said =
            shell.expect(&format!("CC='./mycc start.c' {CHECK} mine.c 9> starts"), 0, "Passed all");
        assert!(!said.contains("does not work"), "{said}");
    }
}

#[test]
fn a_compiler_that_builds_nothing_is_quoted() {
    let shell = with_compiler("echo 'xcrun: error: invalid active developer path' >&2; exit 1");
    shell.expect(&format!("CC=./mycc {CHECK} mine.c"), 2, "empty program:\nxcrun: error: invalid");
}

#[test]
fn apples_linker_is_understood() {
    let undefined = |name: &str| {
        format!(
            "Undefined symbols for architecture arm64:\n  \"{name}\", referenced from:\n      <initial-undefines>"
        )
    };
    let duplicate =
        "duplicate symbol '_total' in:\n    /var/T/mine-1a2b3c.o\n    /var/T/other-4d5e6f.o";
    for (message, symbol, cure) in [
        (undefined("_main"), "`main'", "has no main function"),
        (undefined("_getch"), "`getch'", "write getchar"),
        ("ld: Undefined symbols:\n  _turn, referenced from:".into(), "`turn'", "never defined"),
        (duplicate.into(), "`total'", "defined twice"),
    ] {
        if has_compiler() {
            let shell = with_compiler(
                r#"said=$1; shift; case "$*" in *probe*) exec cc "$@";; esac; cat "$said" >&2; exit 1"#,
            );
            shell.write(
                "said",
                message + "\nclang: error: linker command failed with exit code 1\n",
            );
            let said = shell.expect(&format!("CC='./mycc said' {CHECK} mine.c"), 2, cure);
            assert!(said.contains(symbol), "{said}");
        }
    }
}

#[test]
fn what_only_the_newest_compilers_refuse_passes_with_any() {
    if has_compiler() {
        let shell = Shell::new();
        let code = source("reverse.c").unwrap();
        let code =
            code.replace("int main(void) {", "int idle(void) { return; }\nvoid main() { idle();");
        shell.write("mine.c", code);
        let said = shell.expect(&format!("{CHECK} mine.c"), 0, "Passed all");
        assert!(!said.contains("checker") && !said.contains("-Wno-"), "{said}");
    }
}

/// `NEWEST_GCC` may name a real gcc 15. The stand-in knows `true` as that does, unless it is given a dialect.
#[test]
#[ignore = "builds and checks one program after another"]
fn new_c_and_old_c_both_build_on_a_new_compiler() {
    if !has_compiler() {
        return;
    }
    let shell = with_compiler(
        r#"case "$*" in *-std=*) exec cc "$@";; esac; exec cc -include stdbool.h "$@""#,
    );
    let new = source("reverse.c")
        .unwrap()
        .replace("int main(void) {", "int main(void) { bool on = true; if (!on) return 1;");
    shell.write("new.c", &new);
    shell.write("old.c", format!("typedef enum {{ false, true }} bool;\n{new}"));
    shell.write("wrong.c", format!("typedef enum {{ false, true }} bool;\n{new} int oops = ;"));
    for compiler in ["./mycc".into()].into_iter().chain(env::var("NEWEST_GCC")) {
        shell.expect(&format!("CC={compiler} {CHECK} new.c"), 0, "Passed all");
        shell.expect(&format!("CC={compiler} {CHECK} old.c"), 0, "Passed all");
        shell.expect(&format!("CC={compiler} {CHECK} wrong.c"), 2, "expected expression");
        shell.expect(&format!("CC='{compiler} -std=c99' {CHECK} new.c"), 2, "does not compile");
    }
}

#[test]
fn our_additions_neither_break_a_right_lab_nor_show() {
    if !has_compiler() {
        return;
    }
    let lab = source("boggle_lab").unwrap();
    let gnu = format!("#define _GNU_SOURCE\n{lab}")
        .replace("strcspn(line, \"\\r\\n\")", "strchrnul(line, '\\n') - line");
    let posix = format!("#define _POSIX_C_SOURCE 200809L\n{lab}")
        .replace("malloc(strlen(line) + 1)", "strdup(line)");
    let own = lab.replace("strcmp(", "strcasecmp(").replace(
        "WordArray NewNode",
        "int strcasecmp(const char *a, const char *b) { int unused; return strcmp(a, b); }\nWordArray NewNode",
    );
    for (code, flags) in [(gnu, ""), (posix, "-std=c99"), (own, "")] {
        let shell = Shell::new();
        shell.write("mine.c", code);
        let script = format!("CC=\"${{CC:-cc}} {flags}\" boggle check mine.c --cases 0");
        let said = shell.expect(&script, 0, "Passed all");
        assert!(!said.contains("checker") && !said.contains("check_"), "{said}");
    }
}

#[test]
fn a_programs_own_names_do_not_hide_its_nodes() {
    if has_compiler() {
        let code = source("strands.c/half-join").unwrap().replace(
            "void fail(",
            "int index;\nint probe(void) { return asprintf != NULL; }\nvoid fail(",
        );
        let shell = Shell::new();
        shell.write("mine.c", format!("#define _GNU_SOURCE\n{code}"));
        shell.expect("strands check mine.c --cases 0", 1, "prev of c(1, 0) is NULL");
    }
}

#[test]
fn a_name_in_another_case_and_a_deep_folder_pass() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let right = source("reverse.c").unwrap();
    shell.write(
        "class/ann/mine.c",
        "#include <Stdio.h>\n#include \"Lib\\Util.h\"\nint main(void) { return run(); }",
    );
    shell.write("class/ann/lib/util.h", right.replace("int main", "int run"));
    shell.write(&format!("class/bo/{}mine.c", "a/".repeat(25)), right);
    shell.expect(&format!("{CHECK} class/ann/mine.c"), 0, "Lib\\Util.h was taken for lib/util.h");
    shell.expect(GRADE, 0, "");
    assert_eq!(columns(&shell, "score"), ["100", "100"]);
}
