//! Holds the values in a report to an oracle that is not gdb: the same program with prints put in.

use std::collections::HashMap;
use std::env;

use common::Random;

use crate::shell::{Shell, has_tool};
use crate::tracing::{can_trace, report_on};

const PROGRAMS: u64 = 12;
const STATEMENTS_IN_EACH: usize = 8;

/// What lies between two `@` is only in the oracle. `$n` is a small number, `$v` a variable and `$i` an index.
const STATEMENTS: [&str; 20] = [
    "$v = $v + $n @, SET($v)@;",
    "@READ(a[$i]),@ $v = a[$i] + $n @, SET($v)@;",
    "$i = $n @, SET($i)@; a[$i] = $v + 7 @, SET(a[$i])@;",
    "@READ(a[$i]),@ a[$i] = $n @, SET(a[$i])@; $i = $n @, SET($i)@;",
    "a[$i = $n] = $v @, SET($i), SET(a[$i])@;",
    "a[$i++] = $v @, SET($i)@;",
    "$i++ @, SET($i)@; $v = a[$i] @, READ(a[$i]), SET($v)@;",
    "for (k = 0 @, SET(k)@; k < $n; k++ @, SET(k)@) a[k] = k + $v @, SET(a[k])@;",
    "for (k = $n @, SET(k)@; k > 0; k-- @, SET(k)@) a[k] = a[k - 1] + 1 @, SET(a[k])@;",
    "k = 0 @, SET(k)@; while (k < $n) a[k] += 2 @, SET(a[k])@, k++ @, SET(k)@;",
    "if (@READ(a[$i]),@ a[$i] > $n) $v = 40 @, SET($v)@;",
    "if ($v > $n) a[$i] = 50 @, SET(a[$i])@; else a[$i + 1] = 60 @, SET(a[$i + 1])@;",
    "p = &a[$n] @, READ(*p), READ(a[$n])@;",
    "@READ(*p),@ *p += $n @, SET(*p)@;",
    "text[$n] = 'z' @, SET(text), READ(text), READ(text[$n])@;",
    "rest = text + $n @, SET(rest), READ(text)@;",
    "rest = strcpy(malloc(9), \"née\") @, SET(rest)@;",
    "half = $v / 2.0 @, SET(half)@;",
    "@READ(pair.right),@ pair.left = pair.right + $n @, SET(pair.left)@;",
    "pair.right = $v - $n @, SET(pair.right)@;",
];

const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
const VARIABLES: &str = "int x = 1, y = 2, i, j, k, a[64] = {5, 6, 7}, *p = a; double half;\n\
    char text[] = \"abcdef\", *rest; struct { int left, right; } pair;\n";
const MAIN: &str = "int main(void) {\nchar line[9];\nfgets(line, 9, stdin);\nwork();\n}\n";
/// A line that stores what was there already is seen to change nothing, so a report may say `is` of that too.
const PRINTS: &str = r#"
#define SHOW(verb, name, it) (printf("%d|%s %s|", __LINE__, name, verb), \
    printf(_Generic(it, int: "%d\n", double: "%g\n", char: "'%c'\n", char *: "\"%s\"\n"), it))
#define SET(it) (SHOW("=", #it, it), SHOW("is", #it, it))
#define READ(it) SHOW("is", #it, it)
"#;

/// Statements for the body of a function, some of them in a loop.
fn statements(random: &mut Random) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for _ in 0..STATEMENTS_IN_EACH {
        let statement = random.pick(&STATEMENTS).replace("$n", &random.within(1..=4).to_string());
        let statement = statement.replace("$v", random.pick(&["x", "y"]));
        lines.push(statement.replace("$i", random.pick(&["i", "j"])));
    }
    let start = random.below(STATEMENTS_IN_EACH - 2);
    lines.insert(start + 3, "}".into());
    lines.insert(start, "for (int m = 0; @SET(m),@ m < 2; m++) {".into());
    lines
}

fn program(statements: &[String]) -> String {
    let body = statements.join("\n");
    format!("{HEADERS}{VARIABLES}void work(void) {{\n{body}\n}}\n{MAIN}")
}

/// The values that each line gave or read, by keys such as `7|a[i] =`.
fn true_values(shell: &Shell, marked: &str) -> HashMap<String, Vec<String>> {
    shell.write("oracle.c", format!("{PRINTS}#line 1\n{}", marked.replace('@', "")));
    let mut values: HashMap<String, Vec<String>> = HashMap::new();
    for line in shell.expect("cc -w oracle.c -o oracle && echo | ./oracle", 0, "").lines() {
        let (key, value) = line.rsplit_once('|').unwrap();
        values.entry(key.into()).or_default().push(value.into());
    }
    values
}

/// Each note in the listing of `work`, with its line's number.
fn notes(report: &str, code: &str) -> Vec<(usize, String)> {
    let listing = report.lines().skip_while(|row| !row.starts_with("work, at")).skip(1);
    let mut notes = Vec::new();
    let mut number = 0;
    for row in listing.take_while(|row| !row.is_empty() && !row.contains(", at mine.c")) {
        let mut rest = row;
        if let Some((margin, text)) = row.split_once(" | ") {
            number = margin.parse().unwrap();
            let written = code.lines().nth(number - 1).unwrap().split_whitespace();
            let written = written.collect::<Vec<_>>().join(" ");
            rest = text.strip_prefix(&written).unwrap().trim_start_matches([' ', '}']);
        }
        notes.extend(rest.split("; ").map(|note| (number, note.to_owned())));
    }
    notes.retain(|(_, note)| !note.is_empty() && note != "ran twice");
    notes
}

/// Returns how many values were shown.
fn compare(check: &str, seed: u64) -> usize {
    let marked = program(&statements(&mut Random::new(seed)));
    let code: String = marked.split('@').step_by(2).collect();
    let shell = Shell::new();
    shell.write("mine.c", &code);
    let report = report_on(&shell, check);
    let truth = true_values(&shell, &marked);

    let mut count = 0;
    for (line, note) in notes(&report, &code) {
        let verb = if note.contains(" = ") { " = " } else { " is " };
        let (name, values) = note.split_once(verb).unwrap_or_else(|| panic!("{note}\n{report}"));
        let key = format!("{line}|{name}{}", verb.trim_end());
        let mut true_ones = truth.get(&key).into_iter().flatten();
        for value in values.replace(" … ", ", ").replace(" to ", ", ").split(", ") {
            assert!(true_ones.any(|it| it == value), "{key} {value}\n{report}\n{truth:#?}");
            count += 1;
        }
    }
    count
}

#[test]
#[ignore = "builds and traces dozens of programs"]
fn every_value_that_is_shown_is_one_that_the_program_prints_on_that_line() {
    if !can_trace() || !has_tool("clang") {
        return;
    }
    let old_gdb = env::var("OLDEST_GDB").map(|gdb| format!("PATH=$(dirname {gdb}):$PATH"));
    let setups = ["CC=gcc".into(), "CC=clang".into()].into_iter().chain(old_gdb);
    for (first_seed, setup) in (0..).step_by(100).zip(setups) {
        let check = format!("{setup} reverse-sort check reverse mine.c");
        let count: usize = (0..PROGRAMS).map(|seed| compare(&check, first_seed + seed)).sum();
        println!("{setup}: {count} values");
        assert!(count > 10 * PROGRAMS as usize, "only {count} values were shown with {setup}");
    }
}
