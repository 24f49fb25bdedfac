//! Mistakes in Boggle.

use super::Expected::*;
use super::Variant;

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    ("boggle/last-node-full", Unnamed, &[("words[node->count - 1]", "words[NODE_SIZE - 1]")]),
    ("boggle_lab/last-node-full", Unnamed, &[("dict->used, word", "MAX_WORDS, word")]),
    ("boggle/skips-first-word", Named("node's first word lost"), &[("int low = 0,", "int low = 1,")]),
    ("boggle_lab/skips-first-word", Named("node's first word lost"), &[("word) <= 0) dict", "word) < 0) dict")]),
    ("boggle/skips-last-word", Named("node's last word lost"), &[("word) < 0) node", "word) <= 0) node")]),
    ("boggle_lab/skips-last-word", Named("node's last word lost"), &[("hi = n - 1", "hi = n - 2")]),
    ("boggle/loses-a-word", Unnamed, &[
        ("tail = node;", "tail = node;\n            if (tail != head) continue;"),
    ]),
    ("boggle_lab/loses-a-word", Unnamed, &[
        ("last = last->next;", "last = last->next;\n            continue;"),
        ("dict->next != NULL &&", "dict->next != NULL && dict->next->used > 0 &&"),
    ]),
    ("boggle/stops-early", Unnamed, &[("high = mid;", "high = mid - 1;")]),
    ("boggle_lab/stops-early", Unnamed, &[("lo <= hi", "lo < hi")]),
    ("boggle/keeps-newline", Named("newline kept on each word"), &[
        ("fscanf(file, \"%31s\", word) == 1", "fgets(word, 32, file)"),
    ]),
    ("boggle_lab/keeps-newline", Named("newline kept on each word"), &[
        ("        line[strcspn(line, \"\\r\\n\")] = '\\0';\n", ""),
    ]),
    ("boggle/no-terminator", Named("no room for the terminator"), &[
        ("char words[NODE_SIZE][32];", "char *words[NODE_SIZE];"),
        (
            "strcpy(tail->words[tail->count++], word);",
            "sprintf(tail->words[tail->count++] = malloc(strlen(word)), \"%s\", word);",
        ),
    ]),
    ("boggle_lab/no-terminator", Named("no room for the terminator"), &[("strlen(line) + 1", "strlen(line)")]),
    ("boggle_lab/no-copy", Unnamed, &[
        ("    char line[40];", "    static char line[40];"),
        ("last->words[last->used] = malloc(strlen(line) + 1);\n        strcpy(last->words[last->used++], line);", "last->words[last->used++] = line;"),
    ]),
    ("boggle_lab/last-twice", Named("last word stored twice"), &[
        ("while (fgets(line, sizeof line, fp) != NULL) {", "while (!feof(fp)) {\n        fgets(line, sizeof line, fp);"),
    ]),
    ("boggle_lab/ends-with-a-mark", Pass, &[("    fclose(fp);", "    if (last->used < MAX_WORDS) last->words[last->used] = \"zzzzz\";\n    fclose(fp);")]),
    ("boggle/accepts-prefixes", Named("prefixes accepted"), &[
        ("strcmp(word, node->words[mid])", "strncmp(word, node->words[mid], strlen(word))"),
    ]),
    ("boggle_lab/accepts-prefixes", Named("prefixes accepted"), &[
        ("strcmp(words[mid], word) == 0", "strncmp(words[mid], word, strlen(words[mid])) == 0"),
    ]),
    ("boggle_lab/linear", Named("linear search"), &[
        (
            "    while (lo <= hi) {",
            "    for (; lo < n; lo++)\n        if (strcmp(words[lo], word) == 0) return 1;\n    while (lo <= hi) {",
        ),
    ]),
    ("boggle_lab/linear-by-own-comparison", Named("linear search"), &[
        (
            "    while (lo <= hi) {",
            "    for (; lo < n; lo++)\n        if (strcmp(words[lo], word) == 0) return 1;\n    while (lo <= hi) {",
        ),
        (
            "WordArray NewNode",
            "int Compare(const char *a, const char *b) {\n    while (*a && *a == *b) a++, b++;\n    return *a - *b;\n}\n#undef strcmp\n#define strcmp Compare\n\nWordArray NewNode",
        ),
        (
            "WordArray ReadDictionary(const char *name) {\n    FILE *fp = fopen(name, \"r\");",
            "void ReadDictionary(FILE *fp, WordArray *dict) {",
        ),
        ("return first;", "*dict = first;"),
        (
            "WordArray dict = ReadDictionary(\"dict.txt\");",
            "WordArray dict;\n    ReadDictionary(fopen(\"dict.txt\", \"r\"), &dict);",
        ),
    ]),
    ("boggle_lab/999-a-node", Named("nodes not filled"), &[("used == MAX_WORDS", "used == MAX_WORDS - 1")]),
    ("boggle_lab/half-full", Unnamed, &[("used == MAX_WORDS", "used == MAX_WORDS / 2")]),
    ("boggle_lab/small-nodes", Unnamed, &[
        ("MAX_WORDS 1000", "MAX_WORDS 100"),
        (
            "WordArray ReadDictionary(const char *name) {\n    FILE *fp = fopen(name, \"r\");",
            "void ReadDictionary(FILE *fp, WordArray *dict) {",
        ),
        ("return first;", "*dict = first;"),
        (
            "WordArray dict = ReadDictionary(\"dict.txt\");",
            "WordArray dict;\n    ReadDictionary(fopen(\"dict.txt\", \"r\"), &dict);",
        ),
    ]),
    ("boggle/exit-code", Named("non-zero exit code"), &[
        ("    unload(dictionary);\n    return 0;", "    unload(dictionary);\n    return 3;"),
    ]),
    ("boggle_lab/endless", Named("endless loop"), &[("lo = mid + 1", "lo = mid")]),
    ("boggle/never-finds", Named("look-up finds nothing"), &[("if (order == 0) return 1;", "if (order == 0) return 0;")]),
    ("boggle/first-node-only", Named("first node only"), &[("node = node->next;\n    if (!node)", "node = NULL;\n    if (!node)")]),
    ("boggle_lab/wrong-half", Unnamed, &[("word) < 0) lo", "word) > 0) lo")]),
    ("boggle_lab/searches-every-node", Unnamed, &[
        (
            "    while (dict->next != NULL && strcmp(dict->next->words[0], word) <= 0) dict = dict->next;",
            "    for (; dict->next; dict = dict->next)\n        if (BinarySearchWord(dict->words, dict->used, word)) return 1;",
        ),
    ]),
    ("boggle_lab/given-a-file", Pass, &[
        (
            "WordArray ReadDictionary(const char *name) {\n    FILE *fp = fopen(name, \"r\");",
            "void ReadDictionary(FILE *fp, WordArray *dict) {",
        ),
        ("return first;", "*dict = first;"),
        (
            "WordArray dict = ReadDictionary(\"dict.txt\");",
            "WordArray dict;\n    ReadDictionary(fopen(\"dict.txt\", \"r\"), &dict);",
        ),
    ]),
    ("boggle_lab/own-comparison", Pass, &[
        (
            "WordArray NewNode",
            "int Compare(const char *a, const char *b) {\n    while (*a && *a == *b) a++, b++;\n    return *a - *b;\n}\n#undef strcmp\n#define strcmp Compare\n\nWordArray NewNode",
        ),
    ]),
    ("boggle_lab/asks-for-a-name", Pass, &[
        ("(const char *name) {", "(void) {\n    char name[80];\n    printf(\"File? \");\n    scanf(\"%79s\", name);"),
        ("(\"dict.txt\")", "()"),
    ]),
    ("boggle_lab/fills-a-global", Pass, &[
        (
            "WordArray ReadDictionary(const char *name) {\n    FILE *fp = fopen(name,",
            "WordArray dictionary = NULL;\n\nstatic void ReadDictionary() {\n    FILE *fp = fopen(\"/no/such/words\",",
        ),
        ("return first;", "dictionary = first;"),
        ("ReadDictionary(\"dict.txt\")", "(ReadDictionary(), dictionary)"),
    ]),
    ("boggle_lab/in-capitals", Pass, &[
        (
            "        if (last->used ==",
            "        for (char *p = line; *p; p++) *p += 'A' - 'a';\n        if (last->used ==",
        ),
    ]),
    ("boggle_lab/empty-search", Named("look-up finds nothing"), &[("lo <= hi", "0")]),
    ("boggle_lab/no-scan", Named("first node only"), &[("while (dict->next != NULL &&", "while (0 &&")]),
    ("boggle_lab/walks-every-word", Named("linear search"), &[
        (
            "    while (dict->next != NULL && strcmp(dict->next->words[0], word) <= 0) dict = dict->next;",
            "    for (; dict; dict = dict->next)\n        for (int i = 0; i < dict->used; i++)\n            if (strcmp(dict->words[i], word) == 0) return 1;\n    if (!dict) return 0;",
        ),
    ]),
    ("boggle_lab/next-never-set", Unnamed, &[
        ("return calloc(1, sizeof(WordArrNode));", "WordArray node = malloc(sizeof *node);\n    node->used = 0;\n    return node;"),
    ]),
    ("boggle_lab/no-word-array", Pass, &[
        (", *WordArray;", ";\nint check_list;"),
        ("WordArray NewNode", "WordArrNode *NewNode"),
        ("WordArray ReadDictionary", "WordArrNode *ReadDictionary"),
        ("WordArray first = NewNode(), last", "WordArrNode *first = NewNode(), *last"),
        ("(WordArray dict, char *word)", "(char *word, const WordArrNode *dict)"),
        ("WordArray dict =", "WordArrNode *dict ="),
        ("WordInDict(dict, word)", "WordInDict(word, dict)"),
    ]),
];
