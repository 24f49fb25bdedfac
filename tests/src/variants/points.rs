//! Mistakes in point sorting.

use super::Expected::*;
use super::Variant;

#[rustfmt::skip]
pub const VARIANTS: &[Variant] = &[
    ("points/int-difference", Named("small differences lost"), &[("a < b ? -1 : a > b", "(int)(a - b)")]),
    ("points/int-distance", Named("small differences lost"), &[("static double square", "static int square")]),
    ("points_bubble/int-key", Named("small differences lost"), &[("float key", "int key")]),
    ("points/increasing-y", Named("order the wrong way round"), &[
        ("b)->y, ((const Pair *)a)->y", "a)->y, ((const Pair *)b)->y"),
    ]),
    ("points_bubble/all-backwards", Named("order the wrong way round"), &[("key(how, i) >", "key(how, i) <")]),
    ("points/plain-sum", Named("another measure of distance"), &[("p->x * p->x + p->y * p->y", "p->x + p->y")]),
    ("points_bubble/city-blocks", Named("another measure of distance"), &[
        ("sqrt(x[i] * x[i] + y[i] * y[i])", "fabs(x[i]) + fabs(y[i])"),
    ]),
    ("points/x-alone", Unnamed, &[
        ("    puts(heading);", "    for (size_t i = 0; i < count; i++) sorted[i].y = given[i].y;\n    puts(heading);"),
    ]),
    ("points_bubble/x-alone", Unnamed, &[("t = y[i]; y[i] = y[i + 1]; y[i + 1] = t;", "")]),
    ("points/last-left-out", Unnamed, &[
        ("qsort(sorted, count,", "qsort(sorted, count - 1,"),
    ]),
    ("points_bubble/first-left-out", Unnamed, &[
        ("i = 0; i < N - 1", "i = 1; i < N - 1"),
    ]),
    ("points/last-not-printed", Unnamed, &[
        ("p < sorted + count", "p < sorted + count - 1"),
    ]),
    ("points/integers", Named("integers read"), &[
        (
            "while (scanf(\"%lf%lf\", &pair.x, &pair.y) == 2) {",
            "for (int x, y; scanf(\"%d%d\", &x, &y) == 2;) {\n        pair = (Pair){x, y};",
        ),
    ]),
    ("points_bubble/integers", Named("integers read"), &[
        ("float x[N]", "int x[N]"),
        ("\"%f %f\"", "\"%d %d\""),
        ("x=%g y=%g", "x=%d y=%d"),
    ]),
    ("points/count-first", Named("count expected first"), &[
        ("    while (scanf", "    int n;\n    if (scanf(\"%d\", &n) != 1) return 2;\n    while (n-- > 0 && scanf"),
    ]),
    ("points_bubble/count-first", Named("count expected first"), &[
        ("int main(void) {", "int main(void) {\n    int n;\n    printf(\"How many? \");\n    scanf(\"%d\", &n);"),
        ("i < N; i++) {\n        printf(\"Point", "i < n; i++) {\n        printf(\"Point"),
    ]),
    ("points_bubble/two-faults", Named("order the wrong way round; another measure of distance"), &[
        ("return -y[i]", "return y[i]"),
        ("sqrt(x[i] * x[i] + y[i] * y[i])", "fabs(x[i]) + fabs(y[i])"),
    ]),
    ("points/silent", Named("no output"), &[
        ("    if (count == 0) return 2;", "    if (count > 0) return free(given), 0;"),
    ]),
    ("points_bubble/one-pass", Unnamed, &[("pass < N", "pass < 2")]),
    ("points/by-size-of-x", Unnamed, &[
        (
            "(((const Pair *)a)->x, ((const Pair *)b)->x)",
            "(abs((int)((const Pair *)a)->x), abs((int)((const Pair *)b)->x))",
        ),
    ]),
    ("points_bubble/two-orders", Unnamed, &[("how <= 3", "how <= 2")]),
    ("points/other-ties", Pass, &[
        (
            "memcpy(sorted, given, count * sizeof *sorted);",
            "for (size_t i = 0; i < count; i++) sorted[i] = given[count - 1 - i];",
        ),
    ]),
    ("points/one-line", Pass, &[("\"  (%.2f, %.2f)\\n\"", "\"%.1f,%.1f \"")]),
    ("points/commas", Named("comma expected between x and y"), &[("%lf%lf", "%lf,%lf")]),
    ("points_bubble/commas", Named("comma expected between x and y"), &[("%f %f", "%f, %f")]),
    ("points/all-tie", Named("order has no effect"), &[("a < b ? -1 : a > b", "0")]),
    ("points_bubble/no-distance", Named("order has no effect"), &[("sqrt(x[i] * x[i] + y[i] * y[i])", "0")]),
    ("sort.c/integers", Named("integers read"), &[
        ("double x;\n    double y;", "int x, y;"),
        ("(%.2f, %.2f)", "(%d, %d)"),
        ("points[i].x = readNumber();\n        points[i].y = readNumber();", "scanf(\"%d %d\", &points[i].x, &points[i].y);"),
    ]),
    ("points/greater", Named("comparator answers only one way"), &[("a < b ? -1 : a > b", "a > b")]),
    ("sort.c/greater", Named("comparator answers only one way"), &[("    if (a < b) return -1;", "")]),
];
