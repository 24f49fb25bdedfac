//! Sorting points.

use common::{Random, grouped};
use exercise_tests::pages::assert_examples_compile;
use exercise_tests::shell::has_compiler;
use exercise_tests::starter::Work;
use exercise_tests::{Exercise, read};

const INSERTION_SORT: &str = "reverse-sort/examples/sort_insertion.c";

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

const EXERCISE: Exercise = Exercise {
    program: env!("CARGO_BIN_EXE_reverse-sort"),
    subcommand: "sort",
    c_lesson: "reverse-sort/sort.md",
    rust_lesson: "reverse-sort/sort-rust.md",
    revision: "reverse-sort/revision-sort.md",
    c_solution: "reverse-sort/examples/sort.c",
    rust_solution: "reverse-sort/examples/sort_solution.rs",
    c_practice: "reverse-sort/examples/sort_practice.c",
    c_answers: "reverse-sort/tests/course/sort_c_answers.txt",
    package: "reverse-sort/examples/sort_package",
    rust_answers: "reverse-sort/tests/course/sort_rust_answers.txt",
};

exercise_tests::tests_of!(EXERCISE);

#[test]
fn the_examples_in_c_get_no_warning() {
    assert_examples_compile(&EXERCISE);
}

#[test]
fn the_insertion_sort_passes() {
    if has_compiler() {
        let shell = EXERCISE.shell();
        shell.write("mine.c", read(INSERTION_SORT));
        let said =
            shell.expect("reverse-sort check sort mine.c --exact --cases 10", 0, "Passed all");
        assert!(!said.contains("Review"), "{said}");
    }
}

#[test]
fn the_insertion_sort_has_the_same_comparators() {
    let comparators = |file: &str| {
        let code = exercise_tests::revision::bare(&read(file));
        let from_the_first = &code[code.find("int byIncreasingX").unwrap()..];
        from_the_first.split_inclusive('}').take(3).collect::<String>()
    };
    assert_eq!(comparators(EXERCISE.c_solution), comparators(INSERTION_SORT));
}

/// The library's count is printed but not held to the page, as it may change with Rust's version.
#[test]
fn the_lessons_table_counts_the_real_comparisons() {
    if !has_compiler() {
        return;
    }
    let shell = EXERCISE.shell();
    shell.write("mine.c", read(INSERTION_SORT));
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

    let lesson = read(EXERCISE.c_lesson);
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

#[test]
fn a_starters_build_line_links_sqrt() {
    if has_compiler() {
        let Work { shell, solution, file, build, .. } = Work::new(&EXERCISE, EXERCISE.c_solution);
        shell.write(
            &file,
            solution.replace("compare(p->x * p->x + p->y * p->y,", "compare(sqrt(p->x),"),
        );
        shell.expect(&build, 0, "");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_report_points_only_to_a_page_that_is_there() {
    if has_compiler() {
        let Work { shell, solution, check, .. } = Work::new(&EXERCISE, EXERCISE.c_solution);
        shell.write("sort.c", solution.replace("if (a < b) return -1;", "return (int)(a - b);"));
        shell.expect(&check, 1, "small difference is lost. README.md has a hint for each step.\n");
        shell.expect(&format!("rm README.md; {check}"), 1, "small difference is lost.\n");
    }
}
