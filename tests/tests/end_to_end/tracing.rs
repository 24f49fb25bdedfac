//! A report lists the student's faulty function, with the values that its variables took.

use std::os::unix::fs::symlink;
use std::{env, fs};

use crate::nodes::{Edits, edited};
use crate::shell::{Shell, has_compiler, has_tool};

pub const PAST_THE_MIDDLE: Edits = &[("i < length / 2", "i <= length / 2")];
pub const SWAPS_TWICE: [&str; 4] = [
    "void reverse(char line[]) { line = \"ab\"\n",
    "i <= length / 2; i++) { ran twice; i = 0, 1, 2\n",
    "char kept = line[i]; kept = 'a'\n",
    "line[length - 1 - i] = kept; } } line = \"ba\", \"ab\"\n",
];

pub fn can_trace() -> bool {
    has_compiler() && has_tool("gdb")
}

/// The report, with single spaces.
pub fn report_on(shell: &Shell, command: &str) -> String {
    let said = shell.expect(&format!("{command} --cases 0"), 1, "Failed case");
    assert!(!said.contains("0x") && !said.contains("/tmp"), "{said}");
    said.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

pub fn report(command: &str, program: &str, edits: Edits) -> String {
    let shell = Shell::new();
    shell.write("mine.c", edited(program, edits));
    report_on(&shell, &format!("{command} mine.c"))
}

#[track_caller]
pub fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "{part}\nis not in\n{said}");
    }
}

#[test]
fn a_loop_is_traced_with_gcc() {
    if can_trace() && has_tool("gcc") {
        let said = report("CC=gcc reverse-sort check reverse", "reverse.c", PAST_THE_MIDDLE);
        assert_says(&said, &SWAPS_TWICE);
    }
}

#[test]
fn a_loop_is_traced_with_clang() {
    if can_trace() && has_tool("clang") {
        let said = report("CC=clang reverse-sort check reverse", "reverse.c", PAST_THE_MIDDLE);
        assert_says(&said, &SWAPS_TWICE);
    }
}

#[test]
fn without_gdb_the_function_is_listed_bare_and_the_verdict_is_the_same() {
    if !can_trace() {
        return;
    }
    let shell = Shell::new();
    shell.write("mine.c", edited("reverse.c", PAST_THE_MIDDLE));
    fs::create_dir(shell.path("tools")).unwrap();
    let folders = env::var("PATH").unwrap();
    for tool in ["cc", "as", "ld", "sh"] {
        let mut places = env::split_paths(&folders).map(|folder| folder.join(tool));
        symlink(places.find(|it| it.is_file()).unwrap(), shell.path("tools").join(tool)).unwrap();
    }
    let check = "$(command -v reverse-sort) check reverse mine.c";
    let bare = report_on(&shell, &format!("PATH=$PWD/tools {check}"));
    assert_says(&bare, &["char kept = line[i];\n", "Install gdb"]);
    let traced = report_on(&shell, check);
    assert_eq!(bare.split_once("Skills:").unwrap().1, traced.split_once("Skills:").unwrap().1);
}

#[test]
fn a_binary_search_shows_where_its_loop_ended() {
    if can_trace() {
        let said = report("boggle check", "boggle2.c", &[("high = mid;", "high = mid - 1;")]);
        let parts = [
            ", returned 0:\n",
            "int low = 0, high = count; low = 0; high = 2\n",
            "while (low < high) { ran once; left with low = 0, high = 0\n",
            "words[mid] is \"squires\"\n",
            "else low = mid + 1; } never ran\n",
        ];
        assert_says(&said, &parts);
        assert!(!said.contains("25,143"), "{said}");
    }
}

#[test]
fn a_crash_is_marked_with_its_values_and_later_skills_are_not_reached() {
    if can_trace() {
        let edits =
            &[("(current != NULL) {\n        putchar", "(node != NULL) {\n        putchar")];
        let said = report("strands check", "strands.c", edits);
        assert_says(
            &said,
            &["at the end, current = NULL\n", "printing failed\nreversing not reached\n"],
        );
        assert!(said.lines().any(|it| it.starts_with('>') && it.contains("putchar(current->ch)")));
    }
}

#[test]
fn a_swap_of_copies_is_shown_in_a_sort_written_by_hand() {
    if can_trace() {
        let swap = "t = y[i]; y[i] = y[i + 1]; y[i + 1] = t;";
        let helper = "void swap(float a, float b) {\n    float t = a;\n    a = b;\n    b = t;\n}\nvoid sort(";
        let edits = &[(swap, "swap(y[i], y[i + 1]);"), ("void sort(", helper)];
        let said = report("reverse-sort check sort", "points_bubble", edits);
        assert_says(&said, &["void swap(float a, float b) { a = ", "a = b; a = "]);
    }
}

#[test]
fn a_variable_that_was_never_set_is_said_to_have_no_value() {
    if can_trace() {
        let edits = &[("char kept = line[i];", "char kept;")];
        let said = report("reverse-sort check reverse", "reverse.c", edits);
        assert_says(&said, &["kept has no value"]);
    }
}

#[test]
fn a_loop_on_one_line_shows_the_elements_that_it_set_and_an_arrays_size_is_no_index() {
    if !can_trace() {
        return;
    }
    let shell = Shell::new();
    let code = "#include <stdio.h>\nint main(void) {\n\
        char line[82];\n\
        int codes[3];\n\
        fgets(line, 82, stdin);\n\
        for (int i = 0; i < 2; i++) codes[i] = 7 + i;\n\
        printf(\"%d\\n\", codes[1]);\n}\n";
    shell.write("mine.c", code);
    let said = report_on(&shell, "reverse-sort check reverse mine.c");
    assert_says(&said, &["| char line[82];\n", "| int codes[3];\n", "; codes[i] = 7, 8\n"]);
}

#[test]
#[ignore = "builds and checks three programs"]
fn a_sorts_reading_printing_and_main_have_their_lines() {
    let slips: [(Edits, &str); 3] = [
        (&[("y = readNumber();", "y = (int)readNumber();")], "| points[i].y = (int)readNumber();"),
        (
            &[("i < COUNT; i++) printf", "i < COUNT - 1; i++) printf")],
            "| for (int i = 0; i < COUNT - 1;",
        ),
        (&[("printSorted(\"(ii) Decreasing y:\", points, byDecreasingY);", "")], "main, at"),
    ];
    for (edits, part) in slips.into_iter().filter(|_| can_trace()) {
        assert_says(&report("reverse-sort check sort", "sort.c", edits), &[part]);
    }
}

#[test]
#[ignore = "waits for the C++ compiler, several times"]
fn cpp_is_traced_with_its_strings_and_atomics() {
    if !can_trace() || !has_tool("c++") {
        return;
    }
    let shell = Shell::new();
    let code = "#include <iostream>\n#include <memory>\n#include <string>\n\
        void turn(std::string &text) {\n\
        for (size_t i = 0; i < text.size(); i++)\n\
        std::swap(text[i], text[text.size() - 1 - i]);\n}\n\
        int main() {\nauto line = std::make_shared<std::string>();\n\
        while (std::getline(std::cin, *line) && !line->empty()) {\n\
        turn(*line);\nstd::cout << *line << '\\n';\n}\n}\n";
    shell.write("mine.cpp", code);
    let said = report_on(&shell, "reverse-sort check reverse mine.cpp");
    assert_says(&said, &["turn, at mine.cpp:4:", "text = \"ba\", \"ab\"\n"]);
}

#[test]
#[ignore = "builds and checks eleven programs"]
fn each_step_of_strands_has_its_lines() {
    let slips: [(Edits, &[&str]); 11] = [
        (
            &[(
                "while (node->prev != NULL) node = node->prev;\n    return node;",
                "if (node == NULL) return node;\n    return findHead(node);",
            )],
            &["the stack ran out", "findHead, at", "| return findHead(node); }"],
        ),
        (
            &[(
                "c = 0; c < numCols; c++) grid[r][c]->prev",
                "c = 1; c < numCols; c++) grid[r][c]->prev",
            )],
            &["readLinks, at", "| for (int c = 1;"],
        ),
        (&[("    return 0;", "    return 1;")], &["main, at", "| return 1; }"]),
        (
            &[("tail->next = head;", "head->next = tail;")],
            &["next of b(0, 1) is NULL", "head->next = tail; head->next = node 'b'\n"],
        ),
        (
            &[(
                "while (current != NULL) {\n        putchar",
                "while (current->next) {\n        putchar",
            )],
            &["printWord, at", "putchar(current->ch); never ran\n"],
        ),
        (
            &[("current = onward;", "current = current->next;")],
            &["reverseWord, at", "current = current->next; } } current = NULL\n"],
        ),
        (&[("c += DC[code];", "c += DC[code] * DC[code];")], &["| c += DC[code] * DC[code]; c = "]),
        (
            &[(
                "    return grid[r][c];\n}\n\ndllnode* findHead",
                "    return grid[r][0 * c];\n}\n\ndllnode* findHead",
            )],
            &["readCell, at", "| return grid[r][0 * c];"],
        ),
        (&[("int i = 0; i < numQ", "int i = 1; i < numQ")], &["| for (int i = 1;"]),
        (&[("i < numQueries", "i <= numQueries")], &["i <= numQueries; i++) { ran twice"]),
        (&[("    putchar('\\n');\n", "")], &["wrong line ends", "only the line ends differ"]),
    ];
    for (edits, parts) in slips.into_iter().filter(|_| can_trace()) {
        assert_says(&report("strands check", "strands.c", edits), parts);
    }
}

#[test]
#[ignore = "builds and checks five programs, on lists of 25,143 words"]
fn boggles_list_search_game_and_leaks_have_their_lines() {
    if !can_trace() {
        return;
    }
    let slips: [(Edits, &[&str]); 4] = [
        (
            &[("BinarySearchWord(node->words", "BinarySearchWord(dict->words")],
            &["(word 1 of node 2)", "| return BinarySearchWord(dict->words"],
        ),
        (
            &[("node->next = NULL;", "node->next = first;")],
            &["leads back to an earlier node", "| node->next = first; node->next = "],
        ),
        (&[("node->count = 0;", "node->count = 1;")], &["node->count = 1; node->count = 1\n"]),
        (&[("used[tile] = 0; // Another path may need this tile.", "")], &["OnTray, at"]),
    ];
    for (edits, parts) in slips {
        assert_says(&report("boggle check", "boggle2.c", edits), parts);
    }
    let shell = Shell::new();
    shell.write("mine.c", edited("boggle2.c", &[("    FreeDictionary(dict);\n", "")]));
    let said = shell.expect("boggle check mine.c --cases 0", 0, ", 26 from mine.c:");
    assert_says(&said, &["char *copy = Allocate(", "WordArray node = Allocate("]);
}

#[test]
#[ignore = "builds and checks six programs"]
fn a_slip_that_is_hard_to_see_is_named() {
    if !can_trace() {
        return;
    }
    let sort = |edits| report("reverse-sort check sort", "sort.c", edits);
    let said = sort(&[("points, byDecreasingY", "points, byIncreasingX")]);
    assert_says(&said, &["That comparator sorts by (i)", "order = byIncreasingX"]);
    assert_says(&sort(&[("  (%.2f, %.2f)\\n", "%.2f %.2f")]), &["run together"]);

    let reverse = |program, edits| report("reverse-sort check reverse", program, edits);
    let terminator_too = &[("strlen(line) - 1", "strlen(line)")];
    assert_says(&reverse("reverse_backwards.c", terminator_too), &["\\0a"]);
    assert_says(&reverse("reverse.c", &[("is: %s\\n", "is: %s")]), &["only the line ends differ"]);
    let compares_addresses = &[("line[0] == '\\0'", "line == \"\"")];
    assert_says(
        &reverse("reverse.c", compares_addresses),
        &["The compiler warns of mine.c:", "address"],
    );
    let own_file =
        &[("int main(void) {", "int main(void) {\n    freopen(\"in.txt\", \"r\", stdin);")];
    assert_says(&reverse("reverse.c", own_file), &["freopen", "in.txt"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_colour_unless_it_is_refused() {
    if !has_tool("script") {
        return;
    }
    let check = "script -qec 'reverse-sort check reverse --cases 0 -- cat' /dev/null";
    let shell = Shell::new();
    let said = shell.expect(check, 1, "mFailed case");
    assert!(said.lines().any(|it| it.starts_with('\x1b') && it.contains("not reached")), "{said}");
    let said = shell.expect(&format!("NO_COLOR=1 {check}"), 1, "Failed case");
    assert!(!said.contains("mFailed case") && !said.contains("reached\x1b"), "{said}");
}
