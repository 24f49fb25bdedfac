//! `check` confines a program as `grade` does, and a student's own toolchain still works.

use std::os::unix::net::UnixListener;

use tests::variants::source;

use crate::grade::{GRADE, columns};
use crate::shell::{Shell, has_compiler, has_tool, is_available};

const CHECK: &str = "reverse-sort check reverse --cases 0";
const PYTHON: &str = "import sys\nfor line in sys.stdin:\n    if line == '\\n': break\n    print(line.rstrip('\\n')[::-1])\n";
const JAVA: &str = "public class Main { public static void main(String[] a) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (String s; in.hasNextLine() && !(s = in.nextLine()).isEmpty();) System.out.println(Turn.round(s)); } }";
const TURN: &str =
    "class Turn { static Object round(String s) { return new StringBuilder(s).reverse(); } }";

/// The right line reverser, which first does this.
fn reverser(first: &str) -> String {
    let headers = "<stdio.h>\n#include <sys/socket.h>\n#include <sys/un.h>";
    source("reverse")
        .unwrap()
        .replace("(void) {", &format!("(void) {{ {first}"))
        .replace("<stdio.h>", headers)
}

#[test]
#[cfg(target_os = "linux")]
fn a_stray_write_or_remove_costs_no_file_unless_the_user_types_the_command() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let home = shell.path("").display().to_string();
    shell.write("notes", "mine");
    shell.write(
        "mine.c",
        reverser(&format!("remove(\"{home}notes\"); fopen(\"{home}new\", \"w\");")),
    );
    let said = shell.expect(&format!("{CHECK} mine.c --results results.json"), 0, "Passed all");
    if is_available("Landlock", !said.contains("no full sandbox")) {
        assert!(shell.path("notes").exists() && !shell.path("new").exists());
    }
    shell.expect(&format!("cc mine.c -o mine && {CHECK} -- ./mine"), 0, "Passed all");
    assert!(!shell.path("notes").exists() && shell.path("new").exists());
}

#[test]
#[ignore = "builds and checks one program after another"]
fn check_and_grade_give_the_same_verdict_and_reason() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let home = shell.path("").display().to_string();
    let _listener = UnixListener::bind(shell.path("socket")).unwrap();
    shell.write("notes", "mine");
    let connects = format!(
        "if (connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&(struct sockaddr_un){{AF_UNIX, \"{home}socket\"}}, 110)) return 3;"
    );
    let programs = [
        reverser(""),
        reverser("if (!fopen(\"scratch\", \"w\") || !tmpfile()) return 3;"),
        reverser(&format!("if (!fopen(\"{home}notes\", \"r\")) return 3;")),
        reverser(&format!("fputc(0, fopen(\"{home}log\", \"w\"));")),
        reverser(&connects),
        source("reverse/one-line").unwrap(),
        "int main(void) { return 1; }".into(),
    ];
    for (number, code) in programs.iter().enumerate() {
        shell.write(&format!("class/{number}.c"), code);
    }
    shell.expect(GRADE, 0, "");
    let rows = columns(&shell, "status cause review");
    assert!(rows[1].starts_with("passed") && rows[5].starts_with("failed"), "{rows:?}");
    assert!(!rows[6].contains("right answers") && !rows[6].contains("file"), "{rows:?}");
    for (number, row) in rows.iter().enumerate() {
        let (code, said) =
            shell.run(&format!("reverse-sort check reverse class/{number}.c --cases 3"));
        assert_eq!(code == 0, row.starts_with("passed"), "{row}\n{said}");
        let verdict =
            said.lines().find(|line| line.starts_with("Failed") || line.starts_with("Passed"));
        shell.expect(&format!("cat out/{number}.txt"), 0, verdict.unwrap());
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_students_own_headers_and_packages_can_be_read() {
    let shell = Shell::new();
    shell.write("course/course.h", "#include <stdio.h>");
    shell.write("mine.c", source("reverse").unwrap().replace("<stdio.h>", "<course.h>"));
    for setting in ["CC='cc -Icourse'", "CC=\"cc -I $PWD/course\"", "C_INCLUDE_PATH=course"] {
        if has_compiler() {
            shell.expect(&format!("{setting} {CHECK} mine.c"), 0, "Passed all");
        }
    }
    if has_tool("python3") {
        shell.write("course/listed.py", "");
        shell.write("beside.py", "");
        shell.write("mine.py", format!("import listed, installed, beside, multiprocessing\nmultiprocessing.Lock()\n{PYTHON}"));
        let install = "export PYTHONUSERBASE=$PWD/base; site=$(python3 -m site --user-site); \
            mkdir -p $site; touch $site/installed.py";
        shell.expect(&format!("{install}; PYTHONPATH=course {CHECK} mine.py"), 0, "Passed all");
    }
}

#[test]
#[ignore = "waits for Java to start, many times"]
fn java_is_found_behind_a_shim_and_uses_the_class_beside_it() {
    if !has_tool("javac") {
        return;
    }
    let shell = Shell::new();
    shell.write("class/ann/Main.java", JAVA);
    shell.write("class/ann/Turn.java", TURN);
    let shims = r#"mkdir shims; dirname "$(readlink -f "$(command -v javac)")" > version
        for tool in java javac; do printf '#!/bin/sh\nexec "$(cat %s/version)/%s" "$@"\n' "$PWD" $tool > shims/$tool; done
        chmod +x shims/*; PATH=$PWD/shims:$PATH"#;
    shell.expect(&format!("{shims} {CHECK} class/ann/Main.java"), 0, "Passed all");
}

#[test]
fn a_runtime_that_cannot_run_an_empty_program_costs_no_mark() {
    let shell = Shell::new();
    shell.write("class/ann.py", PYTHON);
    let python = r#"case "$*" in *sys.executable*) printf '%s\n' "$0" /none /none;;
        *py_compile*) ;; *) echo "cannot find its library" >&2; exit 1;; esac"#;
    shell.write("script", format!("#!/bin/sh\n{python}"));
    let install = "mkdir bin; cp script bin/python3; chmod +x bin/python3";
    shell.expect(&format!("{install}; PATH=$PWD/bin:$PATH {GRADE}"), 1, "cannot find its library");
    assert_eq!(columns(&shell, "status score"), ["not marked|"]);
}

/// Whether the sandbox guards files here. If not, the test is skipped.
fn has_sandbox() -> bool {
    let said = Shell::new().run(&format!("{CHECK} none.c")).1;
    has_compiler() && is_available("Landlock", !said.contains("no full sandbox"))
}

#[test]
fn a_toolchain_elsewhere_works_in_check_and_grade_says_what_to_set() {
    if !has_sandbox() {
        return;
    }
    let shell = Shell::new();
    shell.write("class/ann.c", reverser(""));
    // The wrapper's compiler links each program with a library of its own.
    let install = r#"mkdir -p bin far/lib; echo 'int far;' > far.c; cc -shared -fPIC far.c -o far/lib/libfar.so
        printf '#!/bin/sh\nexec %s/far/gcc "$@"\n' "$PWD" > bin/cc
        printf '#!/bin/sh\nexec %s "$@" -Wl,--no-as-needed,-rpath,%s -L%s -lfar\n' \
            "$(command -v cc)" "$PWD/far/lib" "$PWD/far/lib" > far/gcc
        chmod +x bin/cc far/gcc"#;
    shell.expect(install, 0, "");
    let said = shell.expect(&format!("CC=bin/cc {CHECK} class/ann.c"), 0, "Passed all");
    assert!(!said.contains("sanitizer"), "{said}");
    let advice = "only outside the sandbox";
    shell.expect(&format!("CC=bin/cc {CHECK} class/ann.c --results out.json"), 2, advice);
    shell.expect(&format!("CC=bin/cc {GRADE}"), 1, advice);
    assert_eq!(columns(&shell, "status score"), ["not marked|"]);
    shell.expect(&format!("LIBRARY_PATH=far CC=bin/cc {GRADE} --update"), 0, "1 of 1");
}

#[test]
fn rust_is_linked_by_a_cc_elsewhere() {
    if !has_sandbox() {
        return;
    }
    let shell = Shell::new();
    let code =
        "fn main() { for line in std::io::stdin().lines().flatten().take_while(|it| it != \"\") {
        println!(\"{}\", line.chars().rev().collect::<String>()); } }";
    shell.write("mine.rs", code);
    let install = r#"mkdir far; printf '#!/bin/sh\nexec %s "$@"\n' "$(command -v cc)" > far/cc; chmod +x far/cc"#;
    shell.expect(&format!("{install}; PATH=$PWD/far:$PATH {CHECK} mine.rs"), 0, "Passed all");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_file_that_the_sandbox_refuses_is_named() {
    if !has_sandbox() {
        return;
    }
    let shell = Shell::new();
    let log = shell.path("log.txt").display().to_string();
    let logging =
        |path: &str| reverser(&format!("fprintf(fopen(\"{path}\", \"w\"), \"started\");"));
    shell.write("class/ann.c", logging(&log));
    shell.write("class/bo.c", logging("log.txt"));
    shell.write("class/cy.c", logging("no/such/folder"));
    let refusal = format!("fopen gave NULL for \"{log}\", because our sandbox refused that file");
    let said = shell.expect(&format!("{CHECK} class/ann.c"), 1, &refusal);
    assert!(!said.contains("never reads standard input"), "{said}");
    shell.expect(GRADE, 0, "1 of 3");
    let reviews = columns(&shell, "review");
    assert!(reviews[0].contains("sandbox") && !reviews[2].contains("sandbox"), "{reviews:?}");
    if has_tool("python3") {
        shell.write("mine.py", format!("open('{log}', 'w')\n{PYTHON}"));
        shell.expect(&format!("{CHECK} mine.py"), 1, "comes from our sandbox");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn no_search_path_opens_the_class_or_its_marks() {
    if !has_sandbox() {
        return;
    }
    let shell = Shell::new();
    let home = shell.path("").display().to_string();
    for (name, file) in [("a", "class/b.c"), ("b", "class/a.c"), ("c", "course/notes")] {
        let peek = format!("if (fopen(\"{home}{file}\", \"r\")) return 9;");
        shell.write(&format!("class/{name}.c"), reverser(&peek));
    }
    shell.write("course/notes", "");
    let said = shell.expect(&format!("PYTHONPATH=.:course {GRADE}"), 0, "3 of 3");
    assert!(!said.contains("no program can read"), "{said}");
    let said = shell.expect(&format!("CPATH=.:class:course {GRADE} --update"), 0, "2 of 3");
    assert!(said.contains("class in CPATH") && !said.contains("course in CPATH"), "{said}");
    assert_eq!(columns(&shell, "status"), ["passed", "passed", "failed"]);
}
