//! What goes wrong on our side, or on a shared computer, costs nobody a verdict, a mark or a file.

use std::fs;

use tests::variants::source;

use crate::grade::{GRADE, columns};
use crate::shell::{Shell, has_compiler};

#[test]
#[ignore = "builds and checks one program after another"]
fn a_gdb_that_cannot_start_costs_only_the_values() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("reverse.c/past-the-middle");
    shell.write("script", "#!/no/such/python\n");
    shell.expect(
        "mkdir bin class && cp script bin/gdb && chmod +x bin/gdb && cp mine.c class/ann.c",
        0,
        "",
    );
    let check = "reverse-sort check reverse mine.c --cases 0";
    let said = shell.expect(&format!("PATH=$PWD/bin:$PATH {check}"), 1, "expected: \"ba\"");
    assert!(said.contains("reverse, at mine.c") && said.contains("Skills:"), "{said}");

    shell.expect(GRADE, 0, "");
    let scores = columns(&shell, "score");
    shell.expect(&format!("rm -r marks.csv; PATH=$PWD/bin:$PATH {GRADE}"), 0, "");
    assert_eq!(columns(&shell, "score"), scores);
}

#[test]
fn the_folder_of_builds_is_private() {
    let shell = Shell::new();
    let script = "mkdir scratch; umask 000; TMPDIR=$PWD/scratch strands check --cases 0 -- \
        sh -c 'ls -ld scratch/check-* > seen; strands'; cat seen";
    shell.expect(script, 0, "drwx------");
}

#[test]
#[ignore = "draws with each command that can, and builds a program for one"]
fn a_drawing_of_the_users_own_is_kept_and_ours_is_drawn_over() {
    let own = "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<title>Mine</title>\n</svg>\n";
    let mut commands = vec![
        "strands show strands/samples/strands.in",
        "boggle solve ca/tx",
        "boggle lookup cat",
        "reverse-sort sort reverse-sort/samples/points.txt",
    ];
    commands.extend(has_compiler().then_some("strands check mine.c --cases 0"));
    for command in commands {
        let shell = Shell::with_c("strands.c/half-join");
        let draw = format!("{command} --svg my.svg > /dev/null; ls my.svg*");
        shell.write("my.svg", own);
        shell.expect(&draw, 0, "Kept the old my.svg as my.svg~");
        assert_eq!(fs::read_to_string(shell.path("my.svg~")).unwrap(), own);

        // Every release has started its pictures as this one does.
        let released = "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\" viewBox=\"0 0 9 9\" \
            role=\"img\" font-family=\"Verdana, 'DejaVu Sans', sans-serif\">\n<title>A board</title>\n</svg>\n";
        shell.write("my.svg", released);
        let said = shell.expect(&format!("rm my.svg~; {draw}; {draw}"), 0, "my.svg");
        assert!(!said.contains('~'), "{said}");
        assert_ne!(fs::read_to_string(shell.path("my.svg")).unwrap(), released);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds a stand-in for the C library, and marks a class"]
fn a_disk_with_no_locks_still_gets_its_sheet() {
    for error in ["ENOSYS", "ENOLCK"].into_iter().filter(|_| has_compiler()) {
        let shell = Shell::new();
        shell.write("class/ann.c", source("reverse.c").unwrap());
        shell.write(
            "flock.c",
            format!(
                "#include <errno.h>\n#include <stdio.h>\n\
                 int flock(int file, int how) {{ puts(\"no locks\"); fflush(stdout); errno = {error}; return -1; }}"
            ),
        );
        let script =
            format!("cc -shared -fPIC flock.c -o flock.so && LD_PRELOAD=$PWD/flock.so {GRADE}");
        shell.expect(&script, 0, "no locks");
        assert_eq!(columns(&shell, "score"), ["100"]);
    }
}
