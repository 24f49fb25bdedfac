//! Slips that learners have posted. Each fails with a true report, and its right twin passes.

use crate::nodes::{Edits, edited};
use crate::shell::{Shell, has_compiler, has_tool};

/// `right` is made from the solution, and the wrong program from that.
fn report(check: &str, solution: &str, right: Edits, slip: (&str, &str)) -> (Shell, String) {
    let shell = Shell::new();
    let code = edited(solution, right);
    assert!(code.contains(slip.0), "{}", slip.0);
    shell.write("right.c", &code);
    shell.write("mine.c", code.replace(slip.0, slip.1));
    let said = shell.expect(&format!("{check} mine.c --cases 0 --save kept"), 1, "");
    shell.expect(&format!("{check} right.c --cases 0"), 0, "Passed all");
    (shell, said)
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_missing_return_fails_where_its_value_is_used() {
    if !has_compiler() {
        return;
    }
    // Count falls off its end too, but only when its value is thrown away.
    let right: Edits = &[(
        "int IsWord(WordArray dict, const char *word) {",
        "int Count(int n) { if (n > 0) return n; }\nint Sign(int n) { if (n < 0) return -1; if (n >= 0) return 0; }\nint IsWord(WordArray dict, const char *word) {
            if (word[0]) Count(Sign(1)); else Count(0);\n if (!Count(1)) return 0;",
    )];
    let slip = ("return BinarySearchWord(node", "BinarySearchWord(node");
    let (_, said) = report("boggle check", "boggle2.c", right, slip);
    assert!(said.contains("WordInDict ends with no return, at mine.c:135"), "{said}");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_sort_that_stops_too_soon_passes_no_order() {
    if !has_compiler() {
        return;
    }
    let exchange = "for (int i = 0; i < COUNT; i++) { int swapped = 0;
        for (int j = i + 1; j < COUNT; j++) if (order(&copy[i], &copy[j]) > 0) {
            Point kept = copy[i]; copy[i] = copy[j]; copy[j] = kept; swapped = 1; }
        (void)swapped; }";
    let right: Edits = &[("qsort(copy, COUNT, sizeof(Point), order);", exchange)];
    let (_, said) = report(
        "reverse-sort check sort",
        "sort.c",
        right,
        ("(void)swapped;", "if (!swapped) break;"),
    );
    assert!(!said.contains(" passed"), "{said}");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn an_unset_counter_has_its_line() {
    let counts: Edits =
        &[("size_t length = strlen(line);", "int length = 0;\n while (line[length]) length++;")];
    for (right, slip) in [
        (counts, ("int length = 0;", "int length;")),
        (&[], ("for (size_t i = 0;", "for (size_t i;")),
    ] {
        if has_compiler() {
            let (_, said) = report("reverse-sort check reverse", "reverse.c", right, slip);
            assert!(
                said.contains("before it has been given a value. It is declared at mine.c:"),
                "{said}"
            );
        }
    }
}

#[test]
fn gets_in_cpp_is_sent_to_fgets() {
    if has_tool("c++") {
        let shell = Shell::new();
        let right = edited("reverse_backwards.c", &[]);
        shell.write("right.cpp", &right);
        shell.write("mine.cpp", right.replace("fgets(line, SIZE, stdin)", "gets(line)"));
        shell.expect("reverse-sort check reverse mine.cpp", 2, "Write fgets");
        shell.expect("reverse-sort check reverse right.cpp --cases 0", 0, "Passed all");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_saved_case_fails_for_as_long_as_the_fault_is_there() {
    let slips = [
        ("boggle check", "boggle2.c", ("count == MAX_WORDS", "count == MAX_WORDS - 1")),
        ("boggle check", "boggle2.c", ("count == MAX_WORDS", "count == 500")),
        ("boggle check", "boggle2.c", ("low + (high - low) / 2", "low")),
        ("reverse-sort check sort", "sort.c", ("compare(q->y, p->y)", "q->y > p->y")),
    ];
    for (check, solution, slip) in slips.into_iter().filter(|_| has_compiler()) {
        let (shell, _) = report(check, solution, &[], slip);
        shell.expect(&format!("{check} mine.c --input kept"), 1, "Failed case");
        shell.expect(&format!("{check} right.c --input kept"), 0, "Passed all");
    }
}
