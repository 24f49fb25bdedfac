//! Students' mistakes, each as a few edits to one of the correct programs in `c/`.

use std::fs;

use anyhow::{Context, Result, ensure};

/// (text of the correct program, its replacement)
type Edit = (&'static str, &'static str);

const GETLINE: &str = "getline(&text, &capacity, stdin);";
const STRING_H: Edit = ("<stdlib.h>", "<stdlib.h>\n#include <string.h>");
const BUFFER: Edit = ("NULL;\n    size_t capacity = 0;", "malloc(200);");

/// A name is the program's, a slash, and the mistake's.
#[rustfmt::skip]
pub const VARIANTS: &[(&str, &[Edit])] = &[
    ("strands/stores-head", &[
        ("static int read_int", "static dllnode **slot;\n\nstatic int read_int"),
        ("return grid[row][read_int()];", "slot = &grid[row][read_int()];\n    return *slot;"),
        ("reverse_word(node);", "reverse_word(node), *slot = head_of(node);"),
        ("        for (int c = 0; c < cols; c++) free(grid[r][c]);\n", ""),
    ]),
    ("strands/minus-one", &[
        ("int rows =", "static int next[100][100];\n    int rows ="),
        ("grid[r][c]->next = read_link(grid, r, c);", "next[r][c] = read_int();"),
        ("grid[r][c]->prev = read_link(grid, r, c);", "{
            dllnode *node = grid[r][c];
            int code = next[r][c];
            node->prev = read_link(grid, r, c);
            if (node->prev && code == -1) node->next = NULL;
            else node->next = grid[r + DR[code]][c + DC[code]];
        }"),
    ]),
    ("strands/const-size", &[("static const int DR[]", "const int NUMDIR = 8;\nconst int DR[NUMDIR]")]),
    ("strands/half-join", &[("    head->prev = tail;\n", "")]),
    ("strands/reverses-from-cell", &[("node = head_of(node); node; node = node->prev", "; node; node = node->prev")]),
    ("strands/follows-swapped-link", &[("node; node = node->prev)", "node; node = node->next)")]),
    ("strands/square-only", &[("malloc(cols *", "malloc(rows *")]),
    ("strands/wrong-diagonal", &[("DC[] = {-1,", "DC[] = {1,")]),
    ("strands/never-finds-head", &[("while (node->prev) node = node->prev;", "while (node->prev) node = node->prev->next;")]),
    ("strands/short-buffer", &[(
        "for (node = head_of(node); node; node = node->next) putchar(node->ch);",
        "char word[101], *end = word;
    for (node = head_of(node); node; node = node->next) *end++ = node->ch;
    fwrite(word, 1, end - word, stdout);",
    )]),
    ("strands/leak", &[("free(grid[r][c]);", "grid[r][c] = NULL;")]),
    ("boggle/last-node-full", &[("words[node->count - 1]", "words[NODE_SIZE - 1]")]),
    ("boggle/skips-last-word", &[("word) < 0) node", "word) <= 0) node")]),
    ("boggle/skips-first-word", &[("int low = 0,", "int low = 1,")]),
    ("boggle/loses-a-word", &[("tail = node;", "tail = node;\n            if (tail != head) continue;")]),
    ("boggle/accepts-prefixes", &[("strcmp(word, node->words[mid])", "strncmp(word, node->words[mid], strlen(word))")]),
    ("reverse/buffer-200", &[STRING_H, (GETLINE, "fgets(text, 200, stdin) ? strlen(text) : 0;"), BUFFER]),
    ("reverse/buffer-81", &[STRING_H, (GETLINE, "fgets(text, 81, stdin) ? strlen(text) : 0;"), BUFFER]),
    ("reverse/drops-first", &[("while (left > 0) putchar", "while (left > 1) putchar")]),
    ("reverse/never-stops", &[("if (left <= 0) break;", "if (!text) break;")]),
    ("points/int-difference", &[("a < b ? -1 : a > b", "(int)(a - b)")]),
    ("points/increasing-y", &[("b)->y, ((const Pair *)a)->y", "a)->y, ((const Pair *)b)->y")]),
    ("points/int-distance", &[("static double square", "static int square")]),
    // Not a mistake: ties come out in another order, as they may from any qsort.
    ("points/other-ties", &[(
        "memcpy(sorted, given, count * sizeof *sorted);",
        "for (size_t i = 0; i < count; i++) sorted[i] = given[count - 1 - i];",
    )]),
];

/// The C source of a variant, or of a correct program if the name has no slash.
pub fn source(name: &str) -> Result<String> {
    let (program, edits) = match name.split_once('/') {
        None => (name, &[][..]),
        Some((program, _)) => {
            let variant = VARIANTS.iter().find(|variant| variant.0 == name);
            (program, variant.with_context(|| format!("no variant is named {name}"))?.1)
        }
    };
    let path = crate::workspace().join(format!("tests/c/{program}.c"));
    let mut text =
        fs::read_to_string(path).with_context(|| format!("cannot read tests/c/{program}.c"))?;
    for (from, to) in edits {
        ensure!(text.matches(from).count() == 1, "{name}: expected {from:?} once in {program}.c");
        text = text.replace(from, to);
    }
    Ok(text)
}
