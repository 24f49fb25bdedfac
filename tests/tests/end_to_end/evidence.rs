//! A report shows what went in and came out, then where to look, and only then a guess.

use tests::variants::{checker, source};

use crate::shell::{Shell, has_compiler, is_available, read_csv};

/// A whole solution with some slips in it, as `mine.c`.
struct Slipped {
    shell: Shell,
    code: String,
    check: String,
}

impl Slipped {
    fn new(solution: &str, edits: &[(&str, &str)]) -> Self {
        let mut code = source(solution).unwrap();
        for (from, to) in edits {
            assert!(code.contains(from), "{from}");
            code = code.replacen(from, to, 1);
        }
        let shell = Shell::new();
        shell.write("mine.c", &code);
        let (program, arguments) = checker(solution);
        Self { shell, code, check: format!("{program} {} mine.c --cases 0", arguments.join(" ")) }
    }

    /// The place, such as `mine.c:21`, of the first line that has this text.
    fn place(&self, text: &str) -> String {
        format!("mine.c:{}", 1 + self.code.lines().position(|line| line.contains(text)).unwrap())
    }

    /// Checks the program, and that the report has these parts in this order.
    #[track_caller]
    fn says(&self, code: i32, parts: &[&str]) -> String {
        let said = self.shell.expect(&self.check, code, "");
        let mut rest = said.as_str();
        for part in parts {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{said}")).1;
        }
        said
    }
}

const INPUT: &str = "The smallest failing input found:";

#[test]
#[ignore = "builds and checks one program after another"]
fn a_step_with_no_effect_keeps_its_evidence() {
    if !has_compiler() {
        return;
    }
    let slip = ("copy[i].x, copy[i].y", "points[i].x, points[i].y");
    let parts = [INPUT, "actual:", "Hint:", "had no effect.", "The next step is"];
    assert!(!Slipped::new("sort.c", &[slip]).says(1, &parts).contains(" yet"));
    let slip = ("Point), order)", "Point), byIncreasingX)");
    Slipped::new("sort.c", &[slip]).says(1, &[INPUT, "actual:", "That comparator sorts by (i)"]);
}

#[test]
fn an_empty_line_is_shown_as_one() {
    if !has_compiler() {
        return;
    }
    let from_the_terminator = "char r[SIZE]; int n = strlen(line);
        for (int i = 0; i <= n; i++) r[i] = line[n - i];
        puts(r); return;";
    let no_prompt = ("printf(\"enter a line of text: \");", "");
    for slipped in [
        Slipped::new("reverse.c", &[("reverse(line);", from_the_terminator), no_prompt]),
        Slipped::new("strands.c", &[("putchar(current->ch);", "")]),
    ] {
        let said = slipped.says(1, &[INPUT, "The program printed:\n    (empty line)"]);
        assert!(!said.contains("nothing") && !said.contains("the end of the output"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn each_kind_of_warning_is_named_with_its_line() {
    if !has_compiler() {
        return;
    }
    for (from, to, sentence) in [
        ("line[i] = line[length", "line[i] == line[length", "nothing is done with it"),
        ("line[i] = line[length - 1 - i];", "line[i] == getchar();", "nothing is done with it"),
        ("if (fgets(line, SIZE, stdin) == NULL)", "if (line[0] = 'a')", "parenthes"),
        ("stdin) == NULL) return 0;", "stdin) == NULL);\n        return 0;", ""),
        ("fgets(line, SIZE", "fgets(line, sizeof line", "the size of a pointer"),
        ("size_t length = strlen(line);", "size_t n; size_t length = n;", "It is declared at"),
        ("line[0] == '\\0'", "line == \"\"", "address"),
        ("is: %s\\n\", line)", "is: %c\\n\", line)", "the format does not match"),
    ] {
        let slipped = Slipped::new("reverse.c", &[(from, to)]);
        let line = to.lines().next().unwrap();
        let warning = format!("The compiler warns of {}: ", slipped.place(line));
        let said = slipped.says(1, &[INPUT, &warning, sentence, line]);
        let before = said.split(&warning).next().unwrap();
        assert!(!before.contains("Hint") && !said.contains("Scanner"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_value_that_is_never_returned_fails_and_a_harmless_warning_is_not() {
    if !has_compiler() {
        return;
    }
    let make_node =
        "dllnode* makeNode(dllnode** made) {\n    *made = allocate(sizeof(dllnode));\n}\n";
    let lucky = Slipped::new(
        "strands.c",
        &[
            ("// Each star", &format!("{make_node}// Each star")),
            ("node = allocate(sizeof(dllnode));", "node; node = makeNode(&node);"),
        ],
    );
    lucky.says(1, &["makeNode ends with no return, at mine.c:"]);
    let harmless = Slipped::new(
        "strands.c",
        &[
            ("void printWord", "int printWord"),
            (
                "node = node->prev;\n    return node;",
                "node = node->prev;\n    if (!node->prev) return node;",
            ),
        ],
    );
    lucky.shell.write("class/lucky.c", &lucky.code);
    lucky.shell.write("class/right.c", &harmless.code);
    lucky.shell.expect("strands grade class --cases 0 --csv marks.csv", 0, "");
    let rows = read_csv(&lucky.shell.path("marks.csv"));
    assert!(
        rows[0]["review"].contains("undefined behaviour") && rows[0]["score"] == "0",
        "{rows:?}"
    );
    assert!(rows[1]["review"].is_empty() && rows[1]["score"] == "100", "{rows:?}");
}

#[test]
#[ignore = "waits for two time-outs"]
fn an_endless_loop_is_named_with_its_line() {
    if !has_compiler() {
        return;
    }
    let spins = Slipped::new("strands.c", &[("!= NULL) node = node->prev;", "!= NULL) {}")]);
    let marked = format!("> {:>3} | ", &spins.place("!= NULL) {}")["mine.c:".len()..]);
    let stopped = ", was still running when we stopped it";
    let said = spins.says(1, &[INPUT, "findHead, at", stopped, &marked, "Hint: an endless"]);
    assert!(!said.contains("printWord, at"), "{said}");

    let floods =
        Slipped::new("reverse.c", &[("while (readLine(line) &&", "readLine(line); while (")]);
    let parts = [INPUT, "… and the output did not end", "when we stopped it", "an endless loop"];
    assert!(!floods.says(1, &parts).contains("more lines"));
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_memory_error_says_no_more_than_was_seen() {
    if !has_compiler() {
        return;
    }
    Slipped::new("strands.c", &[("putchar(current->ch)", "printf(\"%s\", current->ch)")])
        .says(1, &["a call to printf used a very small address"]);
    Slipped::new("boggle2.c", &[("node->count = 0;", "")])
        .says(1, &["What happened: the index into ", " came from memory that was never set"]);
    let unended = "char r[1] = {line[0]}; printf(\"%s\\n\", r); return;";
    let said =
        Slipped::new("reverse.c", &[("reverse(line);", unended)]).says(1, &["past the end of `r`"]);
    assert!(!said.contains("puts"), "{said}");
    if is_available("Linux, to look for leaks", cfg!(target_os = "linux")) {
        Slipped::new("strands.c", &[("free(grid[r][c]);", "{}")])
            .says(0, &["Blocks that were lost: 4 from mine.c:", "allocate(sizeof(dllnode))"]);
    }
}

#[test]
fn a_cure_fits_the_error() {
    if !has_compiler() {
        return;
    }
    let own = "int getline(char s[], int most) { return s[most]; }\nvoid fail(";
    Slipped::new("reverse.c", &[("void fail(", own)])
        .says(2, &["The C library already has that name"]);
    Slipped::new("reverse.c", &[("void fail(", "void reverse(int);\nvoid fail(")])
        .says(2, &["differs from its prototype"]);
    Slipped::new("reverse.c", &[("size_t length", "size_t\u{a0}length“")])
        .says(2, &["may look like a space"]);
}

#[test]
fn a_panic_keeps_its_line_whatever_the_users_settings() {
    let shell = Shell::new();
    shell.write("mine.rs", "fn main() {\n    panic!(\"oh\");\n}\n");
    shell.expect("RUST_BACKTRACE=full reverse-sort check reverse mine.rs", 1, "mine.rs:2:5");
}

#[test]
fn a_search_that_we_cannot_count_is_listed() {
    if !has_compiler() {
        return;
    }
    let own_loop = "for (int i = 0; i < count; i++) {
        int k = 0;
        while (word[k] && word[k] == words[i][k]) k++;
        if (word[k] == words[i][k]) return 1;
    }
    int low = 0, high = 0;";
    let said = Slipped::new("boggle2.c", &[("int low = 0, high = count;", own_loop)]).says(
        0,
        &["Passed all", "Review: the lab demands a binary search, and we could not see it"],
    );
    assert!(!said.contains("takes up to"), "{said}");
}
