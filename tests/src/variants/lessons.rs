//! The mistakes that the lessons show, made in the whole solutions.

use super::Expected::*;
use super::Variant;

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    ("strands.c/backward-join", Unnamed, &[
        ("tail->next = head;", "head->next = tail;"),
        ("head->prev = tail;", "tail->prev = head;"),
    ]),
    ("strands.c/half-join", Unnamed, &[("    head->prev = tail;\n", "")]),
    ("strands.c/minus-one", Unnamed, &[
        ("    if (code == NULLPTR) return NULL; // Test this first, because there is no DR[-1].\n", ""),
    ]),
    ("boggle2.c/skips-last-word", Named("node's last word lost"), &[("word) < 0) node", "word) <= 0) node")]),
    ("boggle2.c/linear", Named("linear search"), &[("mid = low + (high - low) / 2", "mid = low")]),
    ("reverse.c/newline-too", Named("newline reversed too"), &[
        ("line[strcspn(line, \"\\r\\n\")] = '\\0';", "if (line[0] == '\\n') return 0;"),
    ]),
    ("reverse.c/past-the-middle", Named("middle pair not reversed"), &[("i < length / 2", "i <= length / 2")]),
    ("reverse_backwards.c/unsigned-index", Unnamed, &[("int i = (int)strlen", "size_t i = strlen")]),
    ("strands.c/tests-node", Unnamed, &[("(current != NULL) {\n        putchar", "(node != NULL) {\n        putchar")]),
    ("strands.c/never-moves-on", Named("endless loop"), &[("        current = onward;\n", "")]),
    ("strands.c/newline-as-letter", Named("newline read as a letter"), &[("\" %c\"", "\"%c\"")]),
    ("boggle2.c/no-copy", Unnamed, &[("[last->count] = CopyWord(word)", "[last->count] = word")]),
    ("boggle2.c/999-a-node", Named("nodes not filled"), &[("count == MAX_WORDS", "count == 999")]),
    ("boggle2.c/last-twice", Named("last word stored twice"), &[
        ("while (fscanf(file, \"%63s\", word) == 1) {", "while (!feof(file)) {\n        fscanf(file, \"%63s\", word);"),
    ]),
    ("boggle2.c/exact-sign", Unnamed, &[("order < 0", "order == -1")]),
    ("boggle2.c/frees-unset", Unnamed, &[("i < dict->count", "i < MAX_WORDS")]),
    ("boggle2.c/finds-nothing", Unnamed, &[("return WordInDict(dict, word);", "return !WordInDict(dict, \"a\") && *word;")]),
    ("boggle2.c/other-messages", Pass, &[
        ("Score: %d\\nYou missed:", "%d puntos. They enter, and then:"),
        ("printf(\" %s\", word);", "printf(\"\\n\\033[1m%s\", word);"),
        ("printf(\"%s: +%d\\n\", word, Points(word));", "puts(\"Nice one!\");"),
        ("\" %c%s\", toupper(tray[tile]), tray[tile] == 'q' ? \"u\" : \" \"", "\"%c\", tray[tile]"),
        ("    FreeDictionary(dict);\n    return 0;", "    FreeDictionary(dict);"),
    ]),
    ("sort.c/times-100", Named("small differences lost"), &[("if (a < b) return -1;", "return (int)((a - b) * 100);")]),
    ("sort.c/tolerance", Pass, &[("if (a < b) return -1;", "if (fabs(a - b) < 1e-9) return 0;\n    if (a < b) return -1;")]),
    ("sort.c/int-difference", Named("small differences lost"), &[("if (a < b) return -1;", "return (int)(a - b);")]),
];
