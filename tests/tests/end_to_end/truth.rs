//! A report lists only the step that went wrong, and each of its values and sentences is true.

use crate::shell::{Shell, has_tool};
use crate::tracing::{assert_says, can_trace, report, report_on};

/// The report on a program for `reverse` that reads a line, and then does this.
fn report_on_body(body: &str) -> String {
    let shell = Shell::new();
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
    let start = "int main(void) {\nchar line[82];\nfgets(line, 82, stdin);\n";
    shell.write("mine.c", format!("{headers}{start}{body}\n}}\n"));
    report_on(&shell, "reverse-sort check reverse mine.c")
}

#[track_caller]
fn assert_never_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(!said.contains(part), "{part}\nis in\n{said}");
    }
}

fn listed_functions(said: &str) -> Vec<&str> {
    said.lines().filter_map(|line| Some(line.split_once(", at mine.c:")?.0)).collect()
}

#[test]
fn a_pointer_that_was_just_set_has_a_value_and_text_is_shown_as_text() {
    if can_trace() {
        let said = report_on_body(
            "char *out = malloc(9), *words[3];\nint size = 0;\nwords[size] = malloc(9);\n\
            const char *title = \"voilà\";\nsize = 2; words[size] = \"last\";\nputs(title);",
        );
        let unset = "words[size] = (the address of memory that has no value yet)";
        assert_says(&said, &[unset, "title = \"voilà\"\n", "; size = 2\n"]);
        assert_never_says(&said, &["out has no value", "words[size] has no value", "\\x"]);
    }
}

#[test]
#[ignore = "waits for the C++ compiler"]
fn a_cpp_string_is_shown_past_a_terminator() {
    if can_trace() && has_tool("c++") {
        let shell = Shell::new();
        let code = "#include <iostream>\n#include <string>\nint main() {\n\
            std::string text;\nstd::cin >> text;\ntext = \"ab\";\ntext[0] = 0;\nstd::cout << text.size();\n}\n";
        shell.write("mine.cpp", code);
        assert_says(&report_on(&shell, "reverse-sort check reverse mine.cpp"), &["\"\\0b\""]);
    }
}

#[test]
#[ignore = "builds and checks seven programs"]
fn a_crash_is_told_as_it_happened() {
    if !can_trace() {
        return;
    }
    let said = report_on_body("main();");
    assert_says(&said, &["the stack ran out"]);
    assert_never_says(&said, &["still running"]);

    let said = report_on_body("char *text = \"ab\";\ntext[0] = line[0];");
    assert_says(&said, &["a string in quotes, which cannot be changed"]);
    assert_never_says(&said, &["leads nowhere"]);

    for crash in ["abort();", "strcpy(NULL, line);"] {
        let said = report_on_body(&format!("puts(line);\nprintf(\"Reversed: \");\n{crash}"));
        assert_says(&said, &["bytes that the program printed never came out"]);
        let said = report_on_body(&format!("puts(line);\nfflush(stdout);\n{crash}"));
        assert_never_says(&said, &["never came out"]);
    }

    let edits = &[("allocate(sizeof(dllnode))", "allocate(sizeof(dllnode*))")];
    assert_says(&report("strands check", "strands.c", edits), &["8 bytes", "sizeof(dllnode*)"]);
}

#[test]
#[ignore = "builds and checks two programs"]
fn a_sentence_says_no_more_than_was_seen() {
    if !can_trace() {
        return;
    }
    let said = report_on_body("int c;\nwhile (c = getchar() != '\\n') putchar(c);");
    assert_says(&said, &["The compiler warns of mine.c:", "parenthes"]);
    assert_never_says(&said, &["=="]);

    let changes_its_wording = "printf(\"first: %c\\n\", line[0]);\n\
        while (fgets(line, 82, stdin) && line[0] != '\\n') printf(\"next: %s\", line);";
    let said = report_on_body(changes_its_wording);
    let quoted = |label| said.lines().find_map(|line| line.strip_prefix(label));
    assert!(quoted("expected: ").is_none_or(|it| Some(it) != quoted("actual: ")), "{said}");
}

#[test]
#[ignore = "builds and checks two programs"]
fn a_sort_shows_the_swap_that_is_wrong_and_the_call_that_it_speaks_of() {
    if !can_trace() {
        return;
    }
    let swap = "t = y[i]; y[i] = y[i + 1]; y[i + 1] = t;";
    let helper = "void swap(float *a, float *b) {\n    *a = *b;\n    *b = *a;\n}\nvoid sort(";
    let edits = &[(swap, "swap(&y[i], &y[i + 1]);"), ("void sort(", helper)];
    let said = report("reverse-sort check sort", "points_bubble", edits);
    assert!(listed_functions(&said).contains(&"swap"), "{said}");
    assert!(!listed_functions(&said).contains(&"main"), "{said}");

    let said = report("reverse-sort check sort", "sort.c", &[("->y", "->x")]);
    assert_says(
        &said,
        &["was given (0, -1) and (2, -2), and returned 1", "q->x is 2; p->x is 0\n"],
    );
}

#[test]
#[ignore = "builds and checks four programs"]
fn the_first_report_on_a_starter_is_short() {
    let exercises = [
        ("strands new", "strands check"),
        ("boggle new", "boggle check"),
        ("reverse-sort new reverse", "reverse-sort check reverse"),
        ("reverse-sort new sort", "reverse-sort check sort"),
    ];
    for (new, check) in exercises.into_iter().filter(|_| can_trace()) {
        let shell = Shell::new();
        shell.expect(&format!("{new} mine"), 0, "");
        let said = report_on(&shell, &format!("{check} mine"));
        assert!(said.lines().count() <= 36, "{said}");
    }
}

#[test]
fn an_array_that_is_filled_from_its_end_is_not_said_to_have_no_value() {
    if can_trace() {
        let said = report_on_body(
            "char out[82];\nout[2] = '\\0';\nout[1] = 'y';\nout[0] = 'x';\nputs(out);",
        );
        assert_says(&said, &["out[1] = 'y'; out[1] = 'y'\n", "out = \"xy\"\n"]);
        assert_never_says(&said, &["out has no value"]);
    }
}
