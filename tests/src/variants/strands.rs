//! Mistakes in Strands.

use super::Expected::*;
use super::Variant;

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    ("strands/half-join", Unnamed, &[("    head->prev = tail;\n", "")]),
    ("strands_rows/half-join", Unnamed, &[("    b->before = a;\n", "")]),
    ("strands/other-half-join", Unnamed, &[("    tail->next = head;\n", "")]),
    ("strands_rows/other-half-join", Unnamed, &[("    a->after = b;\n", "")]),
    ("strands/half-reversal", Unnamed, &[
        ("        node->prev = after;\n", "        if (!(node = after)) break;\n"),
        ("node; node = node->prev) {", "node;) {"),
    ]),
    ("strands_rows/half-reversal", Unnamed, &[("        cur->before = rest;\n", "")]),
    ("strands/other-half-reversal", Unnamed, &[("        node->next = node->prev;\n", "")]),
    ("strands_rows/other-half-reversal", Unnamed, &[("        cur->after = done;\n", "")]),
    ("strands/follows-swapped-link", Unnamed, &[
        ("node; node = node->prev)", "node; node = node->next)"),
    ]),
    ("strands_rows/follows-swapped-link", Unnamed, &[
        ("cur->after = done;", "cur->after = cur->before;"),
        ("cur = rest;", "cur = cur->after;"),
    ]),
    ("strands/keeps-end", Unnamed, &[
        ("node->next = node->prev;", "if (node->prev) node->next = node->prev;"),
    ]),
    ("strands_rows/keeps-end", Unnamed, &[
        ("cur->before = rest;", "if (rest) cur->before = rest;"),
    ]),
    ("strands/prints-from-cell", Named("prints from the queried cell"), &[
        ("node = head_of(node); node; node = node->next", "; node; node = node->next"),
    ]),
    ("strands_rows/prints-from-cell", Named("prints from the queried cell"), &[("    p = front(p);\n", "")]),
    ("strands/reverses-from-cell", Unnamed, &[
        ("node = head_of(node); node; node = node->prev", "; node; node = node->prev"),
    ]),
    ("strands_rows/reverses-from-cell", Unnamed, &[("*cur = front(p)", "*cur = p")]),
    ("strands/swaps-letters", Unnamed, &[
        (
            "static void join(",
            "static void swap_letters(dllnode *a) {\n    dllnode *b = a = head_of(a);\n    while (b->next) b = b->next;\n    for (; a != b && a->prev != b; a = a->next, b = b->prev) {\n        char ch = a->ch;\n        a->ch = b->ch, b->ch = ch;\n    }\n}\n\nstatic void join(",
        ),
        ("reverse_word(node);", "swap_letters(node);"),
    ]),
    ("strands_rows/swaps-letters", Unnamed, &[
        (
            "    while (cur != NULL) {",
            "    char kept[MAX * MAX];\n    int n = 0;\n    for (p = cur; p; p = p->after) kept[n++] = p->letter;\n    for (; cur; cur = cur->after) cur->letter = kept[--n];\n    while (cur != NULL) {",
        ),
    ]),
    ("strands/stores-head", Unnamed, &[
        ("static int read_int", "static dllnode **slot;\n\nstatic int read_int"),
        ("return grid[row][read_int()];", "slot = &grid[row][read_int()];\n    return *slot;"),
        ("reverse_word(node);", "reverse_word(node), *slot = head_of(node);"),
    ]),
    ("strands_rows/stores-head", Unnamed, &[
        ("case 2: turn(", "case 2: board[x][y] = turn("),
    ]),
    ("strands/copy", Named("join has no effect"), &[
        (
            "join(dllnode *tail, dllnode *head) {",
            "join(dllnode *a, dllnode *b) {\n    dllnode first = *a, second = *b, *tail = &first, *head = &second;",
        ),
    ]),
    ("strands_rows/copy", Named("reversal has no effect"), &[
        (
            "cur->after = done;\n        cur->before = rest;",
            "struct cell copy = *cur;\n        copy.after = done;\n        copy.before = rest;",
        ),
    ]),
    ("strands/wrong-diagonal", Unnamed, &[("DC[] = {-1,", "DC[] = {1,")]),
    ("strands_rows/clockwise", Unnamed, &[
        ("{-1, -1, -1, 0, 0, 1, 1, 1}", "{-1, -1, -1, 0, 1, 1, 1, 0}"),
        ("{-1, 0, 1, -1, 1, -1, 0, 1}", "{-1, 0, 1, 1, 1, 0, -1, -1}"),
    ]),
    ("strands/square-only", Named("rows and columns mixed"), &[("malloc(cols *", "malloc(rows *")]),
    ("strands_rows/column-first", Named("rows and columns mixed"), &[
        ("&kind, &x, &y", "&kind, &y, &x"),
        ("&x2, &y2", "&y2, &x2"),
    ]),
    ("strands/never-cleared", Unnamed, &[
        (
            "grid[r][c]->prev = read_link(grid, r, c);",
            "{\n            dllnode *to = read_link(grid, r, c);\n            if (to) grid[r][c]->prev = to;\n        }",
        ),
    ]),
    ("strands_rows/never-cleared", Unnamed, &[("    made->before = made->after = NULL;\n", "")]),
    ("strands/minus-one", Unnamed, &[
        ("int rows =", "static int next[100][100];\n    int rows ="),
        ("grid[r][c]->next = read_link(grid, r, c);", "next[r][c] = read_int();"),
        (
            "grid[r][c]->prev = read_link(grid, r, c);",
            "{\n            dllnode *node = grid[r][c];\n            int code = next[r][c];\n            node->prev = read_link(grid, r, c);\n            if (node->prev && code == -1) node->next = NULL;\n            else node->next = grid[r + DR[code]][c + DC[code]];\n        }",
        ),
    ]),
    ("strands_rows/minus-one", Unnamed, &[("            if (d == -1) continue;\n", "")]),
    ("strands/newline-as-letter", Named("newline read as a letter"), &[
        ("if (scanf(\" %c\", &grid[r][c]->ch) != 1) exit(2);", "grid[r][c]->ch = getchar();"),
    ]),
    ("strands/row-never-allocated", Unnamed, &[("        grid[r] = malloc(cols * sizeof **grid);\n", "")]),
    ("strands/row-moved-first", Unnamed, &[
        ("    int code = read_int();\n", "    static int codes[100][100];\n    for (int r = row + 1; r < 100; r++) codes[r][col] = -1;\n    int code = codes[row][col] = read_int();\n"),
        ("return code < 0 ? NULL : grid[row + DR[code]][col + DC[code]];", "if (code == -1) return NULL;\n    row += DR[code];\n    return grid[row][col + DC[codes[row][col]]];"),
    ]),
    ("strands/short-row", Named("row buffer too short"), &[
        (
            "        for (int c = 0; c < cols; c++) {\n            grid[r][c] = malloc",
            "        char *row = malloc(cols);\n        if (scanf(\"%s\", row) != 1) exit(2);\n        for (int c = 0; c < cols; c++) {\n            grid[r][c] = malloc",
        ),
        ("if (scanf(\" %c\", &grid[r][c]->ch) != 1) exit(2);", "grid[r][c]->ch = row[c];"),
    ]),
    ("strands_rows/short-row", Named("row buffer too short"), &[("row[MAX + 1]", "row[MAX]")]),
    ("strands/short-buffer", Named("word buffer too short"), &[
        (
            "for (node = head_of(node); node; node = node->next) putchar(node->ch);",
            "char word[101], *end = word;\n    for (node = head_of(node); node; node = node->next) *end++ = node->ch;\n    fwrite(word, 1, end - word, stdout);",
        ),
    ]),
    ("strands_rows/short-buffer", Named("word buffer too short"), &[("word[MAX * MAX + 1]", "word[MAX * MAX]")]),
    ("strands/prompts", Named("extra prompts"), &[("int type =", "printf(\"Query: \");\n        int type =")]),
    ("strands_rows/prompts", Named("extra prompts"), &[
        ("    FILE *in", "    puts(\"Enter the board.\");\n    FILE *in"),
    ]),
    ("strands/own-file", Named("reads a file"), &[
        (
            "    int rows =",
            "    if (!freopen(\"strands.in\", \"r\", stdin)) return puts(\"Cannot open the file\"), 1;\n    int rows =",
        ),
    ]),
    ("strands_rows/own-file", Named("reads a file"), &[("*in = stdin", "*in = fopen(\"input.txt\", \"r\")")]),
    ("strands/exit-code", Named("non-zero exit code"), &[("    return 0;", "    return 1;")]),
    ("strands/exit-code-too", Named("non-zero exit code; wrong link after a join"), &[
        ("    return 0;", "    return 1;"),
        ("    head->prev = tail;\n", ""),
    ]),
    ("strands/never-finds-head", Named("endless loop"), &[
        ("while (node->prev) node = node->prev;", "while (node->prev) node = node->prev->next;"),
    ]),
    ("strands_rows/silent", Named("no output"), &[("printf(\"%s\\n\", word);", "")]),
    ("strands/three-faults", Named("wrong link after a reversal; wrong link after a join; word buffer too short"), &[
        ("    head->prev = tail;\n", ""),
        ("        node->prev = after;\n", "        if (!(node = after)) break;\n"),
        ("node; node = node->prev) {", "node;) {"),
        (
            "for (node = head_of(node); node; node = node->next) putchar(node->ch);",
            "char word[101], *end = word;\n    for (node = head_of(node); node; node = node->next) *end++ = node->ch;\n    fwrite(word, 1, end - word, stdout);",
        ),
    ]),
    ("strands/no-last-letter", Unnamed, &[
        ("node; node = node->next) putchar", "node->next; node = node->next) putchar"),
    ]),
    ("strands/joins-backwards", Unnamed, &[
        ("if (type == 3) join(node, read_cell(grid));", "if (type == 3) node->ch = read_cell(grid)->ch;"),
    ]),
    ("strands_rows/small-board", Unnamed, &[("*board[MAX][MAX]", "*board[50][50]")]),
    ("strands_rows/one-query-short", Unnamed, &[("while (q--)", "while (--q)")]),
    ("strands_rows/capitals", Unnamed, &[("= p->letter;", "= p->letter - 32;")]),
    ("strands/const-size", Unbuilt, &[("static const int DR[]", "const int NUMDIR = 8;\nconst int DR[NUMDIR]")]),
    ("strands/leak", Pass, &[("free(grid[r][c]);", "grid[r][c] = NULL;")]),
    ("strands/empty-join", Named("join has no effect"), &[("    tail->next = head;\n    head->prev = tail;\n", "")]),
    ("strands_rows/join-not-called", Named("join has no effect"), &[("glue(board[x][y], board[x2][y2]);", "")]),
    ("strands/reversal-not-called", Named("reversal has no effect"), &[("        if (type == 2) reverse_word(node);\n", "")]),
    ("strands_rows/empty-reversal", Named("reversal has no effect"), &[("*cur = front(p)", "*cur = NULL")]),
    ("strands/void-main", Pass, &[("int main", "void main"), ("    return 0;", "    puts(\"\");")]),
    ("strands_rows/rewinds", Pass, &[("        switch (kind)", "        rewind(stdin);\n        switch (kind)")]),
    ("strands_rows/dangling-local", Unnamed, &[
        ("struct cell *front(", "int *pass(int *p) { return p; }\nint *zero(void) { int n = 0; return pass(&n); }\nstruct cell *front("),
        ("int n = 0;\n    p =", "int n = *zero() != 0 && !p;\n    p ="),
    ]),
    ("strands/hidden-double-free", Unnamed, &[("    free(grid);", "    fflush(stdout), freopen(\"/dev/null\", \"w\", stderr);\n    free(grid), free(grid);")]),
];
