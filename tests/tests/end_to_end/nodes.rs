//! `check` looks at a program's own nodes, however they are laid out, and never guesses.

use tests::variants::source;

use crate::shell::{Shell, has_compiler, has_tool};

pub type Edits<'a> = &'a [(&'a str, &'a str)];

const HALF_JOIN: (&str, &str) = ("    head->prev = tail;\n", "");
const HALF_JOINED: &str = "prev of c(1, 0) is NULL, but should point to b(0, 1).";

pub fn edited(name: &str, edits: Edits) -> String {
    edits.iter().fold(source(name).unwrap(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    })
}

fn check(command: &str, code: &str, exit_code: i32, part: &str) -> String {
    let shell = Shell::new();
    shell.write("mine.c", code);
    shell.expect(&format!("{command} mine.c --cases 0"), exit_code, part)
}

#[test]
fn the_step_that_spoils_a_link_is_blamed_though_a_later_one_shows_it() {
    if has_compiler() {
        let code = edited("strands.c", &[("head->prev = tail;", "head->prev = findHead(tail);")]);
        let said =
            check("strands check", &code, 1, "after query 1 (join), prev of c(1, 0) points to a");
        assert!(
            said.contains("joining             failed") && !said.contains("endless loop"),
            "{said}"
        );
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn every_kind_of_wrong_link_is_named() {
    let slips: [(Edits, &str); 9] = [
        (
            &[("head->prev = tail;", "head->prev = tail, tail->prev = head;")],
            "points to c(1, 0), but should be NULL",
        ),
        (&[("head->prev = tail;", "head->prev = (dllnode*)&tail;")], "points to no node"),
        (&[("head->prev = tail;", "head->prev = tail, free(tail);")], "points to a freed node"),
        (
            &[("head->prev = tail;", "head->prev = tail, head->ch = tail->ch;")],
            "holds the letter of b(0, 1)",
        ),
        (
            &[("grid[r][c]->prev = readLink", "readLink"), ("node->prev = NULL;", "")],
            "after reading the board, prev of",
        ),
        (&[("current = onward;", "current = current->next;")], "after query 1 (reverse)"),
        (&[("current = onward;", "onward = current;")], ", was still running when we stopped it"),
        (
            &[("putchar(current->ch);", "putchar(node->ch);")],
            "every link is right before query 1 (print)",
        ),
        (&[("        current = current->next;\n", "")], "current->ch is 'd' … 'd'"),
    ];
    for (edits, part) in slips.into_iter().filter(|_| has_compiler()) {
        check("strands check", &edited("strands.c", edits), 1, part);
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn nodes_are_seen_however_they_are_laid_out_and_read() {
    let each = "grid[r][c] = malloc(sizeof(dllnode));";
    let freed = ("free(grid[r][c]);", ";");
    let start = "    dllnode ***grid = malloc";
    let in_array = |declaration: &str| format!("    {declaration};\n{start}");
    let layouts: [Edits; 11] = [
        &[(each, "grid[r][c] = c ? grid[r][0] + c : calloc(cols, sizeof(dllnode));"), freed],
        &[
            (start, &in_array("dllnode *all = malloc(rows * cols * sizeof *all)")),
            (each, "grid[r][c] = all++;"),
            freed,
        ],
        &[(start, &in_array("dllnode all[rows][cols]")), (each, "grid[r][c] = &all[r][c];"), freed],
        &[
            ("} dllnode;", "} dllnode;\nstatic dllnode all[100][100];"),
            (each, "grid[r][c] = &all[r][c];"),
            freed,
        ],
        &[
            (start, &in_array("typedef dllnode Cell; Cell all[100][100]")),
            (each, "grid[r][c] = &all[r][c];"),
            freed,
        ],
        &[
            (start, &in_array("static struct { int size; dllnode all[10000]; } board")),
            (each, "grid[r][c] = &board.all[board.size++];"),
            freed,
        ],
        // A pointer on the stack may start with the byte 'p', and what lies beside it may change.
        &[
            (start, &in_array("dllnode all[rows][cols], other[2] = {{'p'}, {'p'}}")),
            (each, "grid[r][c] = &all[r][c];"),
            ("int type = ", "other->next = other->next ? NULL : other; int type = "),
            freed,
        ],
        &[("free(grid[r][c]);", "grid[r][c]->next = NULL, free(grid[r][c]);")],
        &[(
            "if (scanf(\"%d\", &value) != 1) exit(2);",
            "char s[9] = \"\"; int n = 0, c; while ((c = getchar()) > ' ' || !n) if (c > ' ') s[n++] = c; value = atoi(s);",
        )],
        &[("int main", "void main"), ("return 0;", "")],
        &[],
    ];
    for edits in layouts.into_iter().filter(|_| has_compiler()) {
        check("strands check", &edited("strands", &[edits, &[HALF_JOIN]].concat()), 1, HALF_JOINED);
        let said = check("strands check", &edited("strands", edits), 0, "Passed all");
        assert!(!said.contains("Review"), "{edits:?}: {said}");
    }

    let shell = Shell::new();
    let code = edited("strands", &[HALF_JOIN]);
    let (header, rest) = code.split_at(code.find("static const int DR").unwrap());
    let (list, main) = rest.split_at(rest.find("int main").unwrap());
    let declared =
        "int read_int(void); dllnode *read_cell(dllnode ***), *read_link(dllnode ***, int, int);
        void print_word(dllnode *), reverse_word(dllnode *), join(dllnode *, dllnode *);";
    shell.write("parts/list.h", [header, declared].concat());
    shell.write("parts/list.c", format!("#include \"list.h\"\n{}", list.replace("static ", "")));
    shell.write("parts/main.c", format!("#include \"list.h\"\n{main}"));
    let cpp = [
        ("<stdlib.h>", "<stdlib.h>\n#include <iostream>"),
        ("scanf(\"%d\", &value) != 1", "!(std::cin >> value)"),
        ("scanf(\" %c\", &grid[r][c]->ch) != 1", "!(std::cin >> grid[r][c]->ch)"),
        ("int main(void) {", "int main(void) { std::ios::sync_with_stdio(false);"),
        ("malloc(rows * sizeof *grid)", "new dllnode **[rows]"),
        ("malloc(cols * sizeof **grid)", "new dllnode *[cols]"),
        ("malloc(sizeof(dllnode))", "new dllnode"),
        ("free(grid[r][c])", "delete grid[r][c]"),
        ("free(grid[r])", "delete[] grid[r]"),
        ("free(grid)", "delete[] grid"),
        HALF_JOIN,
    ];
    shell.write("new.cpp", edited("strands", &cpp));
    for program in ["parts", "new.cpp"].into_iter().filter(|_| has_tool("c++")) {
        shell.expect(&format!("strands check {program} --cases 0"), 1, HALF_JOINED);
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn what_cannot_be_seen_is_not_guessed_and_fails_nothing() {
    let reads_first = [
        ("for (int left = read_int(); left > 0; left--) {", "static int types[1000]; static dllnode *cells[1000][2]; int count = read_int();
            for (int i = 0; i < count; i++) for (int j = 0, n = (types[i] = read_int()) / 3; j <= n; j++) cells[i][j] = read_cell(grid);
            for (int i = 0; i < count; i++) {"),
        ("int type = read_int();\n        dllnode *node = read_cell(grid);", "int type = types[i]; dllnode *node = cells[i][0];"),
        ("join(node, read_cell(grid))", "join(node, cells[i][1])"),
    ];
    let frees_a_buffer = [
        &reads_first[..],
        &[(
            "for (int i = 0; i < count; i++) {",
            "free(malloc(9)); for (int i = 0; i < count; i++) {",
        )],
    ]
    .concat();
    let reads_one_ahead = [
        (
            "static void join(",
            "typedef struct { int type; dllnode *a, *b; } Query;
            static Query read_query(dllnode ***grid) {
                Query query; query.type = read_int(); query.a = read_cell(grid);
                if (query.type == 3) query.b = read_cell(grid);
                return query;
            }\nstatic void join(",
        ),
        (
            "for (int left = read_int(); left > 0; left--) {",
            "int left = read_int(); Query later = read_query(grid);
            for (; left > 0; left--) { Query now = later; if (left > 1) later = read_query(grid);",
        ),
        (
            "int type = read_int();\n        dllnode *node = read_cell(grid);",
            "int type = now.type; dllnode *node = now.a;",
        ),
        ("join(node, read_cell(grid))", "join(node, now.b)"),
    ];
    let styles = [&reads_first[..], &frees_a_buffer, &reads_one_ahead, &[("dllnode", "node_t")]];
    for edits in styles.into_iter().filter(|_| has_compiler()) {
        let said = check(
            "strands check",
            &edited("strands", &[edits, &[HALF_JOIN]].concat()),
            1,
            "joining             failed",
        );
        assert!(!said.contains("Your nodes"), "{said}");
        check("strands check", &edited("strands", edits), 0, "and we could not see");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_wrong_list_and_a_wrong_look_up_are_told_apart() {
    let slips: [(Edits, &str); 8] = [
        (
            &[
                ("last = node;\n", "last = node;\n if (last != first) continue;"),
                ("node != NULL && strcmp", "node && node->count && strcmp"),
            ],
            "is missing",
        ),
        (
            &[("fscanf(file, \"%63s\", word) == 1", "fgets(word, 64, file)")],
            "word 1 of node 1 is changed",
        ),
        (
            &[(
                "last->count++;",
                "if (++last->count == 5) while (last->count < 600) last->words[last->count++] = CopyWord(word);",
            )],
            "is doubled",
        ),
        (
            &[("else last->next = node;", "else node->next = first, first = node;")],
            "is out of order",
        ),
        (&[("node->next = NULL;", "")], "next of node 1 is unset"),
        (&[("node->next = NULL;", "node->next = first;")], "leads back to an earlier node"),
        (&[("count == MAX_WORDS", "count == 900")], "node 1 holds 900 words"),
        (&[("high = mid;", "high = mid - 1;")], "the words in the list are right."),
    ];
    for (edits, part) in slips.into_iter().filter(|_| has_compiler()) {
        let said = check("boggle check", &edited("boggle2.c", edits), 1, part);
        assert!(said.contains("Your nodes: after ReadDictionary"), "{said}");
    }
}

#[test]
fn a_comparator_that_never_says_less_fails_its_order() {
    if has_compiler() {
        let sort = "reverse-sort check sort";
        let code = edited("sort.c", &[("compare(q->y, p->y)", "q->y > p->y")]);
        let said = check(
            sort,
            &code,
            1,
            "given (5, 12) and (3, 4), it returned 0\n    given (3, 4) and (5, 12), it returned 1",
        );
        assert!(
            said.contains("x              passed") && said.contains("y              failed"),
            "{said}"
        );
        // Never saying "tie" does no harm.
        check(sort, &edited("sort.c", &[("if (a > b) return 1;", "return 1;")]), 0, "Passed all");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_wrong_call_of_a_comparator_or_of_qsort_is_shown() {
    let slips: [(Edits, &str); 3] = [
        (
            &[
                ("compare(q->y, p->y)", "compare(q->x, p->x)"),
                ("double x;", "float x;"),
                ("double y;", "float y;"),
            ],
            "Your comparator for (ii) Decreasing y was given (",
        ),
        (&[("qsort(copy, COUNT,", "qsort(copy, COUNT - 1,")], "a count of 19, but there are 20"),
        (
            &[("sizeof(Point), order", "sizeof(double), order")],
            "a size of 8 bytes, but each item has 16",
        ),
    ];
    for (edits, part) in slips.into_iter().filter(|_| has_compiler()) {
        check("reverse-sort check sort", &edited("sort.c", edits), 1, part);
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn lost_points_are_not_called_a_wrong_order_nor_a_comparator_wrong_for_its_printing() {
    let slips: [(Edits, &str); 4] = [
        (
            &[("    printSorted(\"(i) Increasing x:\", points, byIncreasingX);\n", "")],
            "(i) Increasing x is missing",
        ),
        (
            &[("i < COUNT; i++) printf", "i < COUNT - 1; i++) printf")],
            "could read only 19 of the 20. (",
        ),
        (&[("copy[i].x, copy[i].y", "copy[i].x, copy[i].x")], "The points are lost or changed"),
        (
            &[("copy[i].x, copy[i].y", "copy[19 - i].x, copy[19 - i].y")],
            "comes out exactly backwards",
        ),
    ];
    for (edits, part) in slips.into_iter().filter(|_| has_compiler()) {
        let said = check("reverse-sort check sort", &edited("sort.c", edits), 1, part);
        assert!(!said.contains("Your comparator") && said.lines().count() <= 50, "{said}");
    }
}
