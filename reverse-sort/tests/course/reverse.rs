//! Reversing a line.

use exercise_tests::shell::has_compiler;
use exercise_tests::{Exercise, read};

const EXERCISE: Exercise = Exercise {
    program: env!("CARGO_BIN_EXE_reverse-sort"),
    subcommand: "reverse",
    c_lesson: "reverse-sort/reverse.md",
    rust_lesson: "reverse-sort/reverse-rust.md",
    revision: "reverse-sort/revision-reverse.md",
    c_solution: "reverse-sort/examples/reverse.c",
    rust_solution: "reverse-sort/examples/reverse_solution.rs",
    c_practice: "reverse-sort/examples/reverse_practice.c",
    c_answers: "reverse-sort/tests/course/reverse_c_answers.txt",
    package: "reverse-sort/examples/reverse_package",
    rust_answers: "reverse-sort/tests/course/reverse_rust_answers.txt",
};

exercise_tests::tests_of!(EXERCISE);

#[test]
fn the_answer_with_no_swap_passes_with_each_of_the_lessons_loops() {
    let code = read("reverse-sort/examples/reverse_backwards.c");
    let ours = "for (int i = (int)strlen(line) - 1; i >= 0; i--)";
    assert!(code.contains(ours));
    let shell = EXERCISE.shell();
    for heading in
        [ours, "size_t i = strlen(line); while (i-- > 0)"].into_iter().filter(|_| has_compiler())
    {
        shell.write("mine.c", code.replace(ours, heading));
        let said =
            shell.expect("reverse-sort check reverse mine.c --exact --cases 10", 0, "Passed all");
        assert!(!said.contains("Review"), "{said}");
    }
}
