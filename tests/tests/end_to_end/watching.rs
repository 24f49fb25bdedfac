//! A report shows what the student's own lines did, and the plain report where they cannot be watched.

use crate::nodes::{Edits, edited};
use crate::shell::{Shell, has_compiler, has_tool};

const JOINS_BACKWARDS: Edits =
    &[("tail->next = head;", "head->next = tail;"), ("head->prev = tail;", "tail->prev = head;")];

/// The report, with each line of the program named by its code, so that no test holds a line number.
fn report(command: &str, program: &str, edits: Edits) -> String {
    let shell = Shell::new();
    let code = edited(program, edits);
    shell.write("mine.c", &code);
    shell.write("no-hooks.sh", "case \"$*\" in *=thread*) exit 1;; esac; exec cc \"$@\"");
    let (_, mut said) = shell.run(&format!("{command} mine.c --cases 0"));
    let lines: Vec<&str> = code.lines().collect();
    for (index, line) in lines.iter().enumerate().rev() {
        let start = line.split("//").next().unwrap().trim();
        said = said.replace(&format!("mine.c:{}", index + 1), &format!("<{start}>"));
    }
    said.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "{part}\nis not in\n{said}");
    }
}

fn assert_shows_the_backward_join(compiler: &str) {
    let said = report(&format!("CC={compiler} strands check"), "strands.c", JOINS_BACKWARDS);
    let story = "In query 1, which joins \"ab\" to \"c\", joinWords changed the nodes like this:\n\
        <head->next = tail;> head->next = tail; next of c: NULL → b (should stay NULL)\n\
        <tail->prev = head;> tail->prev = head; prev of b: a → c (should stay a)\n\
        Nothing set next of b, which should be c.\n";
    assert_says(&said, &[story]);
    assert!(!said.contains("findHead") && !said.contains("Likely cause"), "{said}");
}

#[test]
fn the_lines_that_wrote_the_wrong_links_are_shown() {
    if has_compiler() {
        assert_shows_the_backward_join("cc");
    }
}

#[test]
#[ignore = "a long sweep"]
fn clang_can_be_watched_too() {
    if has_tool("clang") {
        assert_shows_the_backward_join("clang");
        let edits = &[("BinarySearchWord(node->words", "BinarySearchWord(dict->words")];
        let said = report("CC=clang boggle check", "boggle2.c", edits);
        assert_says(&said, &["<int order = strcmp(word, words[mid]);> node 1, words[0]"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_compiler_without_the_hooks_gives_the_plain_report_and_the_same_verdict() {
    if !has_compiler() {
        return;
    }
    let plainly = "CC=\"sh $PWD/no-hooks.sh\"";
    let said = report(&format!("{plainly} strands check"), "strands.c", JOINS_BACKWARDS);
    assert_says(
        &said,
        &["Your nodes: after query 1 (join), next of b(0, 1) is NULL", "by next, yours"],
    );
    let watched = report("strands check", "strands.c", JOINS_BACKWARDS);
    assert_eq!(said.split_once("Skills:").unwrap().1, watched.split_once("Skills:").unwrap().1);

    let edits = &[("high = mid;", "high = mid - 1;")];
    let said = report(&format!("{plainly} boggle check"), "boggle2.c", edits);
    assert_says(&said, &["the list is right. These are the comparisons", "a right look-up"]);
}

#[test]
#[ignore = "a long sweep"]
fn each_step_of_strands_has_its_lines() {
    let slips: [(Edits, &[&str]); 7] = [
        (
            &[(
                "while (current != NULL) {\n        putchar",
                "while (current->next) {\n        putchar",
            )],
            &["The links are right, so look at the printing", "<while (current->next) {>"],
        ),
        (
            &[("current = onward;", "current = current->next;")],
            &["reverseWord changed", "<current = current->next;>", "Nothing set next of b"],
        ),
        (&[("c += DC[code];", "c += DC[code] * DC[code];")], &["<c += DC[code] * DC[code];>"]),
        (
            &[(
                "    return grid[r][c];\n}\n\ndllnode* findHead",
                "    return grid[r][0 * c];\n}\n\ndllnode* findHead",
            )],
            &["goes to another node first", "<return grid[r][0 * c];>"],
        ),
        (
            &[("int i = 0; i < numQ", "int i = 1; i < numQ")],
            &["never read query 1", "<for (int i = 1;"],
        ),
        (
            &[("i < numQueries", "i <= numQueries")],
            &["went to read another", "i <= numQueries; i++) {>"],
        ),
        (&[("    putchar('\\n');\n", "")], &["wrong line ends", "only the line ends differ"]),
    ];
    for (edits, parts) in slips.into_iter().filter(|_| has_compiler()) {
        let said = report("strands check", "strands.c", edits);
        assert_says(&said, parts);
    }
}

#[test]
#[ignore = "a long sweep"]
fn boggles_list_search_and_leaks_have_their_lines() {
    let slips: [(Edits, &[&str]); 4] = [
        (
            &[("BinarySearchWord(node->words", "BinarySearchWord(dict->words")],
            &[
                "is in node 2, words[0]",
                "node->next;> node 2, words[0]",
                "words[mid]);> node 1, words[0]",
            ],
        ),
        (
            &[("node->next = NULL;", "node->next = first;")],
            &["leads back to an earlier node", "<node->next = first;>", "last set next of node 2"],
        ),
        (
            &[("node->count = 0;", "node->count = 1;")],
            &["reads the number 2", "<node->count = 1;>"],
        ),
        (
            &[("    FreeDictionary(dict);\n", "")],
            &["from <char *copy = Allocate(", ", 26 from <WordArray node = Allocate("],
        ),
    ];
    for (edits, parts) in slips.into_iter().filter(|_| has_compiler()) {
        let said = report("boggle check", "boggle2.c", edits);
        assert_says(&said, parts);
        assert!(!(said.contains("after ReadDictionary") && said.contains("look-up compares")));
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_wrong_comparator_an_unseen_byte_and_a_missing_line_end_are_shown() {
    if !has_compiler() {
        return;
    }
    let sort = |edits| report("reverse-sort check sort", "sort.c", edits);
    let said = sort(&[("points, byDecreasingY", "points, byIncreasingX")]);
    assert_says(
        &said,
        &["qsort is given byIncreasingX, which sorts by (i)", "points, byIncreasingX);>"],
    );
    assert_says(&sort(&[("  (%.2f, %.2f)\\n", "%.2f %.2f")]), &["run together"]);

    let reverse = |program, edits| report("reverse-sort check reverse", program, edits);
    assert_says(
        &reverse("reverse_backwards.c", &[("strlen(line) - 1", "strlen(line)")]),
        &["\\0a"],
    );
    assert_says(&reverse("reverse.c", &[("is: %s\\n", "is: %s")]), &["only the line ends differ"]);
}
