//! A flag replaces only an empty file, or one of the kind that it writes.

use crate::shell::Shell;

#[test]
fn no_flag_replaces_a_file_of_another_kind() {
    let shell = Shell::with_c("strands");
    shell.expect(
        "echo 1 2 > p.txt; ln p.txt link.txt; cp mine.c source; cksum p.txt mine.c source > before",
        0,
        "",
    );
    shell.expect("reverse-sort sort --svg p.txt < p.txt", 2, "p.txt is an input");
    shell.expect("reverse-sort sort --svg link.txt p.txt", 2, "link.txt is an input");
    shell.expect("boggle solve ca/tx --svg mine.c", 2, "is not an SVG picture");
    for flag in ["--save mine.c", "--save source", "--results mine.c"] {
        shell.expect(&format!("strands check {flag} -- true"), 2, "exists and is not");
    }
    shell.expect("cksum p.txt mine.c source | cmp - before", 0, "");

    let twice = |script| {
        shell.expect(&format!("{script} > /dev/null; {script} > /dev/null; echo $?"), 0, "")
    };
    assert!(twice("strands check --save small.in -- true").ends_with(
        " check --input small.in -- true\nTo run it by itself:\n    true < small.in\n1\n"
    ));
    assert_eq!(twice("reverse-sort sort p.txt --svg p.svg"), "0\n");
    assert_eq!(twice("reverse-sort sort p.txt --svg /dev/null"), "0\n");
    let failing = "cp p.svg old.svg; (trap '' XFSZ; ulimit -f 1; reverse-sort sort p.txt --svg p.svg); cmp p.svg old.svg";
    shell.expect(failing, 0, "cannot write p.svg");
    let failing =
        "(trap '' XFSZ; ulimit -f 1; reverse-sort sort p.txt --svg new.svg); test ! -e new.svg";
    shell.expect(failing, 0, "cannot write new.svg");
}

#[test]
fn only_an_input_is_saved_over() {
    let shell = Shell::new();
    for check in
        ["strands check", "boggle check", "reverse-sort check reverse", "reverse-sort check sort"]
    {
        for text in
            ["buy milk\n", "all:\n\tcc a.c\n", "\\section{One}\n\nText.\n", "{\"name\": 1}\n"]
        {
            shell.write("notes", text);
            shell.expect(&format!("{check} --save notes -- true"), 2, "notes exists and is not");
            shell.expect(&format!("{check} --results notes -- true"), 2, "notes exists and is not");
        }
        let save = format!("{check} --cases 0 --save kept -- true");
        shell.expect(
            &format!("rm -f kept*; {save} > /dev/null 2>&1; {save}"),
            1,
            "Saved the input",
        );
    }
    shell.write("suite/largest.in", "buy milk\n");
    shell.expect(
        "strands generate --cases 0 --out suite --force",
        2,
        "largest.in exists and is not",
    );
}

#[test]
fn a_file_that_may_be_the_users_own_is_kept_however_often_it_is_saved_over() {
    let shell = Shell::new();
    let save = "reverse-sort check reverse --cases 0 --save note";
    shell.write("note", "buy milk\n\n");
    shell.expect(&format!("{save} -- true"), 1, "Kept the old note as note~");
    let again = shell.expect(&format!("{save} -- true"), 1, "Saved the input");
    assert!(!again.contains("Kept"), "{again}");
    shell.write("note", "buy eggs\n\n");
    shell.expect(&format!("{save} -- true"), 1, "Kept the old note as note~");
    assert_eq!(shell.expect("cat note.~1~ note~", 0, ""), "buy milk\n\nbuy eggs\n\n");

    shell.write("words.txt", "ant\nbee\n");
    shell.expect("boggle check --save words.txt -- true", 2, "would have words.txt.arg beside it");
    assert_eq!(shell.expect("cat words.txt*", 0, ""), "ant\nbee\n");
}

#[test]
fn a_starter_that_cannot_be_written_leaves_nothing_behind() {
    let shell = Shell::new();
    shell.write("old/notes", "mine");
    // There is room for the README and the program, but not for the word list.
    for folder in ["new/lab", "old"] {
        let script = format!("trap '' XFSZ; ulimit -f 100; boggle new {folder}");
        shell.expect(&script, 2, &format!("cannot write {folder}/words.txt"));
    }
    assert_eq!(shell.expect("test ! -e new && ls old", 0, ""), "notes\n");
    shell.expect("boggle new new/lab && boggle new old", 0, "");
}

#[test]
fn grade_writes_nothing_among_the_submissions() {
    let shell = Shell::new();
    for name in ["subs/ann/notes.txt", "subs/bo.zip", "subs/cy.txt", "out/cy.txt", "own.csv"] {
        shell.write(name, "theirs");
    }
    for flag in [
        "--feedback subs",
        "--csv subs/bo.zip",
        "--feedback subs/ann",
        "--csv subs/x/../ann/a/m.csv",
    ] {
        shell.expect(
            &format!("strands grade subs --force {flag}"),
            2,
            "write the results elsewhere",
        );
    }
    for flag in ["--feedback out", "--csv own.csv"] {
        shell.expect(&format!("strands grade subs --force {flag}"), 2, "exists and is not");
    }
    shell.expect("cat subs/*.* subs/ann/* out/* own.csv", 0, &"theirs".repeat(5));
    let beside = "strands grade subs --force --csv subs/marks.csv --feedback subs/feedback";
    shell.expect(&format!("{beside} > /dev/null; {beside}"), 1, "0 of 3 submissions");
}

#[test]
fn a_shorter_trace_removes_only_its_own_stale_frames() {
    let script = "strands trace strands/samples/strands.in --svg f > /dev/null 2>&1
        echo '<svg/>' > f/frame-005.svg; cp f/frame-006.svg f/kept.svg
        strands generate --queries 2 | strands trace --svg f > /dev/null 2>&1; echo f/*";
    let left = "f/frame-001.svg f/frame-002.svg f/frame-005.svg f/kept.svg\n";
    assert_eq!(Shell::new().expect(script, 0, ""), left);
}
