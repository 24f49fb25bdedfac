//! Programs that work pass, however oddly they are written. Each has a wrong twin that fails.

use crate::grade::columns;
use crate::nodes::{Edits, edited};
use crate::shell::{Shell, has_compiler, has_tool};

const REVERSE: &str = "reverse-sort check reverse --cases 0";
const ASK: &str = "int ask(void) { printf(\"line: \"); }\n";

/// A line reverser that runs this statement before it reads a line. The rest is above `main`, and below.
fn asking(above: &str, statement: &str, below: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <string.h>\n{above}int main(void) {{
    char s[99];
    int ok = 1, n = 0;
    while (1) {{
        {statement}
        if (!fgets(s, sizeof s, stdin) || s[0] == '\\n') return 0;
        for (int i = strlen(s) - 2; i >= 0; i--) putchar(s[i]);
        putchar('\\n');
    }}
}}\n{below}"
    )
}

#[track_caller]
fn check(command: &str, code: &str, exit_code: i32, part: &str) -> String {
    let shell = Shell::new();
    shell.write("mine.c", code);
    shell.expect(&format!("{command} mine.c"), exit_code, part)
}

#[test]
fn a_missing_return_passes_until_its_value_matters() {
    if !has_compiler() {
        return;
    }
    let unused = "for (ask(); !ok;) {} ok && ask(); n++, ask(); int (*call)(void) = ask; call();
        ASK; int unread = ask();";
    let above = format!("{ASK}#define ASK ask()\n");
    let said = check(REVERSE, &asking(&above, unused, ""), 0, "Passed all");
    assert!(said.contains("mine.c:3:35: warning"), "{said}");
    // One goes wrong only with 0, and the other only with any other number.
    for test in ["!ask()", "ask()"] {
        let twin = asking(&above, &format!("{unused} if ({test}) return 0;"), "");
        let said = check(REVERSE, &twin, 1, "ask ends with no return, at mine.c:3");
        assert!(said.contains("): a missing return.") && !said.contains("plain build"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_bare_return_passes_until_its_value_matters() {
    let ask = "int ask(void) {\n\tprintf(\"é: \"); if (feof(stdin)) return 1; return; }\n";
    for compiler in ["gcc", "clang"].into_iter().filter(|compiler| has_tool(compiler)) {
        let command = format!("CC={compiler} {REVERSE}");
        let right = asking(ask, "ask();", "").replace("return 0;", "return;");
        check(&command, &right, 0, "Passed all");
        let twin = asking(ask, "if (!ask()) break;", "");
        check(&command, &twin, 1, "ask returns with no value, at mine.c:4");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds and checks one program after another"]
fn files_work_with_large_offsets_as_without() {
    let code = |statement| format!("#define _FILE_OFFSET_BITS 64\n{}", asking("", statement, ""));
    if has_compiler() {
        check(REVERSE, &code("if (!n++ && !tmpfile()) return 1;"), 0, "Passed all");
        check(REVERSE, &code("if (!fopen(\"in.txt\", \"r\")) return 1;"), 1, "fopen gave NULL for");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_zero_that_ends_the_string_is_no_wording() {
    if has_compiler() {
        let ending_with = |code| asking("", "", "").replace("putchar('\\n');", code);
        check(REVERSE, &ending_with("printf(\"0\\n\");"), 1, "actual:   \"a0\"");
        check(REVERSE, &ending_with("printf(\" (0)\\n\");"), 0, "Passed all");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_comparator_may_break_ties_but_not_contradict_itself() {
    let sort = "reverse-sort check sort --cases 0";
    let by_y = |body: &str| edited("sort.c", &[("return compare(q->y, p->y);", body)]);
    if !has_compiler() {
        return;
    }
    for copied in [
        "if (p->y < q->y) return 1; if (p->x > q->x) return -1; return 0;",
        "if (p->y < q->y) return 1; if (p->x < q->x) return -1; return 0;",
        "if (p->y < q->y) return 1; if (p->x == q->x) return 0; return -1;",
    ] {
        let said = check(sort, &by_y(copied), 1, "Your comparator contradicts itself");
        assert!(
            said.contains("decreasing y              failed") && !said.contains("Hint:"),
            "{said}"
        );
    }
    for own_way in [
        "return p->y != q->y ? compare(q->y, p->y) : compare(p->x, q->x);",
        "return p->y != q->y ? compare(q->y, p->y) : p->x > q->x;",
        "return p->y != q->y ? compare(q->y, p->y) : (p > q) - (p < q);",
        "return p->y < q->y ? 1 : -1;",
    ] {
        check(sort, &by_y(own_way), 0, "Passed all");
    }
}

#[test]
fn a_function_below_main_needs_no_prototype() {
    if has_compiler() {
        check(REVERSE, &asking("", "ask();", ASK), 0, "Passed all");
        check(REVERSE, &asking("", "if (!ask()) break;", ASK), 1, "ask ends with no return");
    }
}

#[test]
fn a_missing_return_is_not_blamed_for_another_fault() {
    if has_compiler() {
        let code = asking(ASK, "ask();", "").replace("i >= 0", "i > 0");
        let said = check(REVERSE, &code, 1, "wrong answer");
        assert!(!said.contains("ends with no return"), "{said}");
    }
}

#[test]
fn a_function_that_we_cannot_give_a_return_still_builds() {
    if has_compiler() {
        let ask = "struct pair { int a, b; };\nstruct pair ask(void) { printf(\"line: \"); }\n";
        let code = asking(ask, "ask();", "").replace("int main", "void main");
        check(REVERSE, &code.replace("return 0;", "return;"), 0, "Passed all");
        check(REVERSE, &code.replace("ask();", "asks();"), 2, "undefined reference to `asks'");
    }
}

#[test]
#[ignore = "checks several labs on lists of 25,143 words"]
fn a_lab_whose_loader_and_main_have_no_return_passes() {
    let right: Edits = &[
        (
            "WordArray ReadDictionary(const char *fileName)",
            "int ReadDictionary(char *fileName, WordArray *dict)",
        ),
        ("    return first;\n", "    *dict = first;\n"),
        (
            "dict = ReadDictionary(argc > 2 ? argv[2] : \"words.txt\")",
            "dict; ReadDictionary(argv[2], &dict)",
        ),
        (
            "    FreeDictionary(dict);\n    return 0;",
            "    FreeDictionary(dict);\n    printf(\"Bye\\n\");",
        ),
    ];
    let code = edited("boggle2.c", right);
    let twin = code.replace("return BinarySearchWord(node", "BinarySearchWord(node");
    let brace = 2 + code.lines().position(|line| line.contains("return BinarySearchWord")).unwrap();
    for compiler in ["gcc", "clang"].into_iter().filter(|compiler| has_tool(compiler)) {
        let command = format!("CC={compiler} boggle check --cases 0");
        let said = check(&command, &code, 0, "Passed all");
        assert!(!said.contains("not played"), "{said}");
        check(&command, &twin, 1, &format!("WordInDict ends with no return, at mine.c:{brace}"));
    }
}

#[test]
fn a_lab_that_builds_only_without_our_main_is_not_said_not_to_compile() {
    if has_compiler() {
        let code = edited("boggle_lab", &[("words", "entries")]);
        let said = check("boggle check --cases 0", &code, 1, "With that main, the compiler says");
        assert!(!said.contains("does not compile"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_leak_detector_beside_its_header_is_taken_and_hides_no_node() {
    if !has_compiler() {
        return;
    }
    let right = edited(
        "strands.c",
        &[
            ("<stdlib.h>", "<stdlib.h>\n#include \"leak_detector.h\""),
            ("int main(void) {", "int main(void) {\n    atexit(report_leaks);"),
        ],
    );
    let shell = Shell::new();
    shell.write("tests/c/right.c", &right);
    shell.write("tests/c/wrong.c", right.replace("    head->prev = tail;\n", ""));
    let said = shell.expect("strands check tests/c/right.c --cases 0", 0, "Passed all");
    assert!(!said.contains("Review"), "{said}");
    shell.expect("strands check tests/c/wrong.c --cases 0", 1, "prev of c(1, 0) is NULL");
}

#[test]
fn a_file_beside_a_header_does_not_replace_the_one_that_is_given() {
    if has_compiler() {
        let shell = Shell::new();
        shell.write("ask.h", "void ask(void);");
        shell.write("ask.c", "#include <stdlib.h>\nvoid ask(void) { exit(3); }");
        shell.write("new.c", "void ask(void) {}");
        shell.write("mine.c", asking("#include \"ask.h\"\n", "ask();", ""));
        shell.expect(&format!("{REVERSE} mine.c new.c"), 0, "Passed all");
        shell.expect(&format!("{REVERSE} mine.c"), 1, "exit status: 3");
    }
}

#[test]
#[ignore = "waits while programs print many megabytes"]
fn standard_error_has_no_limit_on_its_size() {
    if has_compiler() {
        // That makes 30 MB on the largest case.
        let right = asking("", "fprintf(stderr, \"%30000s\\n\", \"reading\");", "");
        check(REVERSE, &right, 0, "Passed all");
        let gives_up = "if (++n == 900) return fputs(\"tired\\n\", stderr), 1; if (!fgets";
        check(REVERSE, &right.replace("if (!fgets", gives_up), 1, "\n    tired\n");
    }
}

#[test]
#[ignore = "waits for time-outs"]
fn printing_that_uses_up_the_time_is_named_and_reviewed() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let chatter = "for (int i = 0; i < 20000; i++) fprintf(stderr, \"at step %d\\n\", i);";
    shell.write("class/ann.c", asking("", &format!("if (++n > 100) {chatter}"), ""));
    shell.write("class/bo.c", asking("", "n++; while (n > 100) {}", ""));
    shell.expect(
        "reverse-sort grade reverse class --cases 0 --timeout 2 --csv marks.csv --feedback out",
        0,
        "",
    );
    assert_eq!(columns(&shell, "review"), ["ran out of time while printing on standard error", ""]);
    let said = shell.expect("cat out/ann.txt", 0, "time-out after 2 s, printing on standard error");
    assert!(!said.contains("endless") && !said.contains("first wrong answer"), "{said}");
}
