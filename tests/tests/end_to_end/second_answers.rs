//! The exam's other two answers: a reversal with no swap, and an insertion sort.

use checker::SourceFile;
use common::{Random, grouped};
use tests::variants::source;

use crate::docs::read_page;
use crate::shell::{Shell, has_compiler};

/// Sorts the numbers of its input with the solution's own loop, and prints the count of comparisons.
const COUNTER: &str = r#"
#define main unused_main
#include "mine.c"
#undef main
static long calls;
static int counted(const void *a, const void *b) { calls++; return byIncreasingX(a, b); }
int main(void) {
    static Point points[10000];
    int count = 0;
    while (scanf("%lf %lf", &points[count].x, &points[count].y) == 2 && ++count < 10000) {}
    insertionSort(points, count, counted);
    printf("%ld", calls);
}
"#;

#[test]
fn both_build_without_a_warning_and_pass() {
    if !has_compiler() {
        return;
    }
    for (name, exercise) in [("reverse_backwards.c", "reverse"), ("sort_insertion.c", "sort")] {
        let shell = Shell::with_c(name);
        shell.expect("cc -std=c99 -pedantic -Wall -Wextra -Werror mine.c -lm", 0, "");
        let check = format!("reverse-sort check {exercise} mine.c --exact --cases 10");
        assert!(!shell.expect(&check, 0, "Passed all").contains("Review"));
    }
}

#[test]
fn the_insertion_sort_has_the_same_comparators() {
    let statements = |file: &str, function: &str| {
        let body = SourceFile::new(file, &source(file).unwrap()).function(function).unwrap().body;
        body.split_whitespace().collect::<String>()
    };
    for function in ["byIncreasingX", "byDecreasingY", "byDistance"] {
        assert_eq!(statements("sort.c", function), statements("sort_insertion.c", function));
    }
}

/// The library's count is printed but not held to the page, as it may change with Rust's version.
#[test]
fn the_lessons_table_counts_the_real_comparisons() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("sort_insertion.c");
    shell.write("counter.c", COUNTER);
    shell.expect("cc -O2 counter.c -o counter -lm", 0, "");
    let by_insertion = |xs: &[usize]| {
        shell.write("points", xs.iter().map(|x| format!("{x} 0\n")).collect::<String>());
        shell.expect("./counter < points", 0, "").parse::<usize>().unwrap()
    };
    let mut xs: Vec<usize> = (0..20).collect();
    assert_eq!(by_insertion(&xs), 19);
    xs.reverse();
    assert_eq!(by_insertion(&xs), 190);

    let lesson = read_page("reverse-sort/sort.md");
    let mut missing = Vec::new();
    for n in [20, 1000, 10_000] {
        let mut xs: Vec<usize> = (0..n).collect();
        Random::new(1).shuffle(&mut xs);
        let [size, insertion, quarter] = [n, by_insertion(&xs), n * n / 4].map(grouped);
        let said = shell.expect("reverse-sort sort --by x --trace points | grep calls", 0, "");
        let library = said.split_whitespace().next().unwrap();
        let predicted = grouped((n as f64 * (n as f64).log2()).round() as usize);
        let start = format!("| {size} | {insertion} | {quarter} |");
        println!("{start} {library} | {predicted} |");
        if !lesson.contains(&start) {
            missing.push(start);
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}
