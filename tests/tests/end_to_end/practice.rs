//! Each `practice.c` fails as it is handed out, passes with our answers, and catches the usual bugs.

use tests::variants::{checker, source};

use crate::shell::{Shell, has_compiler};

const BUILD: &str = "cc -std=c99 -Wall -Wextra -pedantic -Werror practice.c";

/// A function, some code of our answer, a bug in its place, and the end of the line that reports it.
type Bug = (&'static str, &'static str, &'static str, &'static str);

/// `bugs` has one for each function, in order.
fn assert_tests_itself(answers: &str, bugs: &[Bug]) {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let (program, arguments) = checker(answers);
    shell.expect(&format!("{program} new {} .", arguments[1..].concat()), 0, "practice.c");
    let said = shell.expect(&format!("{BUILD} && ./a.out"), 1, "");
    assert_eq!(said.lines().count(), bugs.len(), "{said}");
    for (line, (function, ..)) in said.lines().zip(bugs) {
        assert!(line.starts_with(&format!("{function}: for [")), "{said}");
    }

    // The student's functions come first, and the tests stay as they were handed out.
    let handed_out = std::fs::read_to_string(shell.path("practice.c")).unwrap();
    let tests = &handed_out[handed_out.find("// The rest of this file").unwrap()..];
    let answers = source(answers).unwrap();
    let code = &answers[..answers.find("#include \"").unwrap()];
    shell.write("practice.c", [code, tests].concat());
    let said = shell.expect(&format!("{BUILD} && ./a.out"), 0, "");
    assert_eq!(said.matches(": passes\n").count(), bugs.len(), "{said}");

    for (function, right, wrong, ending) in bugs {
        assert_eq!(code.matches(right).count(), 1, "{right}");
        shell.write("practice.c", code.replace(right, wrong) + tests);
        let said = shell.expect("cc -w practice.c && ./a.out", 1, "");
        assert_eq!(said.lines().count(), bugs.len(), "{said}");
        assert!(said.lines().any(|it| it.starts_with(function) && it.ends_with(ending)), "{said}");
    }
}

#[test]
fn strands() {
    let bugs = [
        (
            "cutAfter",
            "node->next->prev = NULL;",
            ";",
            "got [\"home\" by next, \"krowemoh\" by prev]",
        ),
        (
            "isPalindrome",
            "if (head->ch != tail->ch) return 0;",
            "return head->ch == tail->ch;",
            "got [1]",
        ),
        (
            "insertAfter",
            "if (node->next != NULL) node->next->prev = added",
            "node->next->prev = added",
            "crashed",
        ),
        (
            "deleteNode",
            "if (node->next != NULL) node->next->prev = node->prev",
            "node->next->prev = node->prev",
            "crashed",
        ),
    ];
    assert_tests_itself("strands_practice.c", &bugs);
}

#[test]
fn boggle() {
    let bugs = [
        ("WordAt", "index -= node->count;", "", "expected [eel], but got [NULL]"),
        ("CountBefore", "low = mid + 1", "low = mid", "still running after 2 seconds"),
        ("Search", "lo > hi", "lo >= hi", "expected [0], but got [-1]"),
        ("ReverseList", "list = rest;", "list = list->next;", "got [ant]"),
        ("InsertInOrder", "return added;", "return list;", "got [bee cat]"),
    ];
    assert_tests_itself("boggle_practice.c", &bugs);
}

#[test]
fn reverse() {
    let bugs = [
        ("isPalindrome", "line[length - 1 - i]", "line[length - i]", "got [0]"),
        ("countWords", " && (i == 0 || line[i - 1] == ' ')", " && (line[i + 1] == ' ')", "got [0]"),
        ("reversePart", "= kept;", "= part[i];", "got [bb]"),
        ("reverseWords", "reversePart(line + start, letters);", "", "got [owt eno]"),
    ];
    assert_tests_itself("reverse_practice.c", &bugs);
}

#[test]
fn sort() {
    let bugs = [
        (
            "byXThenY",
            "compare(p->x, q->x)",
            "p->x - q->x",
            "expected [negative], but got [positive]",
        ),
        (
            "nearest",
            "p.x * p.x + p.y * p.y < best.x * best.x + best.y * best.y",
            "p.x + p.y < best.x + best.y",
            "got [(-3, -4)]",
        ),
        ("swap", "*b = kept;", "*b = *a;", "got [(3, 4) (3, 4)]"),
        ("selectionSort", "j < count;", "j < count - 1;", "got [(2, 5) (1, 6)]"),
    ];
    assert_tests_itself("sort_practice.c", &bugs);
}

#[test]
fn a_whole_folder_from_new_is_one_program() {
    if has_compiler() {
        let said = Shell::new().expect("strands new mine && strands check mine", 1, "Failed case");
        assert!(!said.contains("2 programs") && !said.contains("cutAfter"), "{said}");
    }
}
