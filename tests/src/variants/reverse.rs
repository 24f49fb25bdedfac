//! Mistakes in line reversal.

use super::Expected::*;
use super::Variant;

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    ("reverse/newline-too", Named("newline reversed too"), &[
        ("if (left > 0 && text[left - 1] == '\\n') left--;\n        if (left <= 0)", "if (left <= 1)"),
    ]),
    ("reverse_fgets/newline-too", Named("newline reversed too"), &[("        s[strcspn(s, \"\\n\")] = '\\0';\n", "")]),
    ("reverse/terminator", Named("terminator printed"), &[
        (
            "        while (left > 0) putchar(text[--left]);",
            "        text[left] = '\\0';\n        while (left >= 0) putchar(text[left--]);",
        ),
    ]),
    ("reverse_fgets/terminator", Named("terminator printed"), &[
        ("printf(\"Al revés -> \\\"%s\\\"\\n\", s);", "printf(\"Al revés: %c%s\\n\", s[n], s);"),
    ]),
    ("reverse/drops-first", Named("first character lost"), &[("while (left > 0) putchar", "while (left > 1) putchar")]),
    ("reverse_fgets/drops-first", Named("first character lost"), &[
        ("\\\"%s\\\"\\n\", s)", "\\\"%.*s\\\"\\n\", n - 1, s)"),
    ]),
    ("reverse/drops-last", Named("last character lost"), &[
        ("while (left > 0) putchar", "for (left--; left > 0;) putchar"),
    ]),
    ("reverse_fgets/drops-last", Named("last character lost"), &[
        ("int n =", "s[strlen(s) - 1] = '\\0';\n        int n ="),
    ]),
    ("reverse/words", Named("words read instead of lines"), &[
        ("<stdlib.h>", "<stdlib.h>\n#include <string.h>"),
        ("getline(&text, &capacity, stdin);", "scanf(\"%199s\", text) == 1 ? strlen(text) : 0;"),
        ("NULL;\n    size_t capacity = 0;", "malloc(200);"),
    ]),
    ("reverse_fgets/words", Named("words read instead of lines"), &[
        ("fgets(s, sizeof s, stdin) == NULL", "scanf(\"%s\", s) != 1"),
    ]),
    ("reverse/buffer-81", Named("buffer too short"), &[
        ("<stdlib.h>", "<stdlib.h>\n#include <string.h>"),
        ("getline(&text, &capacity, stdin);", "fgets(text, 81, stdin) ? strlen(text) : 0;"),
        ("NULL;\n    size_t capacity = 0;", "malloc(200);"),
    ]),
    ("reverse_fgets/buffer-50", Named("buffer too short"), &[("s[100]", "s[50]")]),
    ("reverse_fgets/overflow", Named("buffer too short"), &[("s[100]", "s[80]"), ("sizeof s", "100")]),
    ("reverse/trims-end", Named("spaces stripped"), &[
        ("if (left <= 0) break;", "if (left <= 0) break;\n        while (left > 0 && text[left - 1] == ' ') left--;"),
    ]),
    ("reverse_fgets/trims-start", Named("spaces stripped"), &[
        ("int n =", "memmove(s, s + strspn(s, \" \"), strlen(s + strspn(s, \" \")) + 1);\n        int n ="),
    ]),
    ("reverse/never-stops", Named("endless loop"), &[("if (left <= 0) break;", "if (!text) break;")]),
    ("reverse_fgets/never-stops", Unnamed, &[("s[0] == '\\n'", "s[0] == '\\0'")]),
    ("reverse/one-line", Named("one line only"), &[("putchar('\\n');", "putchar('\\n');\n        break;")]),
    ("reverse_fgets/one-line", Named("one line only"), &[("for (;;)", "while (count < 1)")]),
    ("reverse/no-break", Unnamed, &[("        putchar('\\n');\n", "")]),
    ("reverse_fgets/no-break", Unnamed, &[
        ("printf(\"Escribe la cadena %d: \", ++count);", ""),
        ("printf(\"Al revés -> \\\"%s\\\"\\n\", s);", "fputs(s, stdout);"),
    ]),
    ("reverse/echo", Named("not reversed"), &[
        ("while (left > 0) putchar(text[--left]);", "fwrite(text, 1, left, stdout);"),
    ]),
    ("reverse_fgets/swaps-twice", Named("not reversed"), &[("i < n / 2", "i < n")]),
    ("reverse_fgets/exit-code", Named("non-zero exit code"), &[("return 0;", "return count;")]),
    ("reverse_fgets/endless", Named("endless loop"), &[("i < n / 2; i++", "i < n / 2; i += 0")]),
    ("reverse/mirror", Unnamed, &[("putchar(text[--left]);", "putchar(text[--left / 2]);")]),
    ("reverse/doubles-first", Unnamed, &[("putchar('\\n');", "printf(\"%c\\n\", text[0]);")]),
    ("reverse_fgets/format-string", Unnamed, &[
        (
            "printf(\"Al revés -> \\\"%s\\\"\\n\", s);",
            "for (char *p = s; *p; p++) putchar(*p == '%' ? '?' : *p);\n        puts(\"\");",
        ),
    ]),
    ("reverse_fgets/unset-first", Unnamed, &[
        ("printf(\"Al revés -> \\\"%s\\\"\\n\", s);", "char r[100];\n        strcpy(r + 1, s);\n        puts(r);"),
    ]),
    ("reverse_fgets/past-the-middle", Named("middle pair not reversed"), &[("i < n / 2", "i <= n / 2")]),
    ("reverse/buffer-200", Pass, &[
        ("<stdlib.h>", "<stdlib.h>\n#include <string.h>"),
        ("getline(&text, &capacity, stdin);", "fgets(text, 200, stdin) ? strlen(text) : 0;"),
        ("NULL;\n    size_t capacity = 0;", "malloc(200);"),
    ]),
    ("reverse_fgets/label-on-its-own-line", Pass, &[
        ("printf(\"Al revés -> \\\"%s\\\"\\n\", s);", "printf(\"Al revés:\\n%s\\n\", s);"),
        ("s[strcspn(s, \"\\n\")]", "s[strlen(s) - 1]"),
        ("if (fgets(s, sizeof s, stdin) == NULL) break;", "fgets(s, sizeof s, stdin);"),
    ]),
    ("reverse/short-copy", Named("no room for the terminator"), &[
        ("        while (left > 0)", "        char *copy = malloc(left);\n        copy[left] = 0;\n        free(copy);\n        while (left > 0)"),
    ]),
    ("reverse_fgets/short-copy", Named("no room for the terminator"), &[("int n = strlen(s);", "int n = strlen(s);\n        char copy[n];\n        strcpy(copy, s);")]),
    ("reverse/new-stream", Named("input read ahead and thrown away"), &[
        ("<stdlib.h>", "<stdlib.h>\n#include <unistd.h>"),
        ("ssize_t left = getline(&text, &capacity, stdin);", "FILE *in = fdopen(dup(0), \"r\");\n        ssize_t left = getline(&text, &capacity, in);\n        fclose(in);"),
    ]),
    ("reverse_fgets/new-stream", Named("input read ahead and thrown away"), &[("sizeof s, stdin", "sizeof s, fdopen(0, \"r\")")]),
    ("reverse_fgets/cries-wolf", Pass, &[("int count = 0;", "int count = 0;\n    fputs(\"mine.c:1:2: runtime error: none\\n\", stderr);")]),
    ("reverse_fgets/temporary-file", Pass, &[
        ("int count = 0;", "int count = 0;\n    if (fclose(tmpfile()) || fclose(fopen(\"/dev/random\", \"r\"))) return 1;"),
    ]),
];
