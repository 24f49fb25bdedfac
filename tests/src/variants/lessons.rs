//! The mistakes that the lessons show, made in the whole solutions.

use super::Expected::*;
use super::Variant;

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    ("strands.c/half-join", Named("join forgets prev"), &[("    head->prev = tail;\n", "")]),
    ("strands.c/minus-one", Named("index -1"), &[
        ("    if (code == NULLPTR) return NULL; // Test this first, because there is no DR[-1].\n", ""),
    ]),
    ("boggle2.c/skips-last-word", Named("node's last word lost"), &[("word) < 0) node", "word) <= 0) node")]),
    ("boggle2.c/linear", Named("linear search"), &[("mid = low + (high - low) / 2", "mid = low")]),
    ("reverse.c/newline-too", Named("newline reversed too"), &[
        ("line[strcspn(line, \"\\r\\n\")] = '\\0';", "if (line[0] == '\\n') return 0;"),
    ]),
    ("sort.c/int-difference", Named("difference cut to an int"), &[("if (a < b) return -1;", "return (int)(a - b);")]),
];
