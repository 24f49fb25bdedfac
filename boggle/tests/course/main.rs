//! What the pages, the solutions and the practice claim.
#![cfg(unix)]

use exercise_tests::Exercise;
use exercise_tests::pages::assert_examples_compile;
use exercise_tests::shell::has_compiler;
use exercise_tests::starter::Work;
use exercise_tests::transcripts::run_transcripts;

const EXERCISE: Exercise = Exercise {
    program: env!("CARGO_BIN_EXE_boggle"),
    subcommand: "",
    c_lesson: "boggle/README.md",
    rust_lesson: "boggle/rust.md",
    revision: "boggle/revision.md",
    c_solution: "boggle/examples/boggle2.c",
    rust_solution: "boggle/examples/boggle_solution.rs",
    c_practice: "boggle/examples/boggle_practice.c",
    c_answers: "boggle/tests/course/c_answers.txt",
    package: "boggle/examples/package",
    rust_answers: "boggle/tests/course/rust_answers.txt",
};

exercise_tests::tests_of!(EXERCISE);

#[test]
fn the_manual_is_true() {
    assert!(run_transcripts(&EXERCISE.shell(), "boggle/manual.md", |_| true) > 0);
}

#[test]
fn the_examples_in_c_get_no_warning() {
    assert_examples_compile(&EXERCISE);
}

#[test]
fn both_parts_of_boggle_play_the_same_game_and_free_everything() {
    if has_compiler() {
        let Work { shell, solution, file, build, run, .. } =
            Work::new(&EXERCISE, EXERCISE.c_solution);
        shell.expect(&format!("{build} && {run} | cmp - sample.ans"), 0, "");
        shell.expect("LC_ALL=C sort -uc words.txt && wc -l < words.txt", 0, "25143");
        shell.write(&file, solution);
        shell.expect(
            &format!("{build} -fsanitize=address -no-pie && {run} && ./mine"),
            0,
            "Score: 11",
        );
    }
}
