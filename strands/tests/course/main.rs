//! What the pages, the solutions and the practice claim.
#![cfg(unix)]

use exercise_tests::answers::Answer;
use exercise_tests::pages::assert_examples_compile;
use exercise_tests::practice::Practice;
use exercise_tests::shell::{has_compiler, has_tool};
use exercise_tests::starter::{Work, step};
use exercise_tests::transcripts::run_transcripts;
use exercise_tests::{Exercise, read};

const EXERCISE: Exercise = Exercise {
    program: env!("CARGO_BIN_EXE_strands"),
    subcommand: "",
    c_lesson: "strands/README.md",
    rust_lesson: "strands/rust.md",
    revision: "strands/revision.md",
    c_solution: "strands/examples/strands.c",
    rust_solution: "strands/examples/strands_solution.rs",
    c_practice: "strands/examples/strands_practice.c",
    c_answers: "strands/tests/course/c_answers.txt",
    package: "strands/examples/package",
    rust_answers: "strands/tests/course/rust_answers.txt",
};

exercise_tests::tests_of!(EXERCISE);

#[test]
fn the_manual_is_true() {
    assert!(run_transcripts(&EXERCISE.shell(), "strands/manual.md", |_| true) > 0);
}

#[test]
fn the_examples_in_c_get_no_warning() {
    assert_examples_compile(&EXERCISE);
}

#[test]
fn the_lessons_second_form_of_the_reversal_passes() {
    if has_compiler() {
        let shell = EXERCISE.shell();
        let code = read(EXERCISE.c_solution);
        assert!(code.contains("current = onward;"));
        shell.write("mine.c", code.replace("current = onward;", "current = current->prev;"));
        shell.expect("strands check mine.c --cases 0", 0, "Passed all");
        shell.write("second.c", read("strands/examples/strands_revision.c"));
        shell.expect("cc second.c && ./a.out reverseWord stop", 0, "pots\n");
    }
}

#[test]
fn gcc_refuses_a_const_int_as_the_size_of_a_table() {
    if has_tool("gcc") {
        let shell = EXERCISE.shell();
        shell.write("mine.c", read(EXERCISE.c_solution).replace("DR[] =", "DR[NUMDIR] ="));
        shell.expect("gcc -fsyntax-only mine.c", 1, "variably modified");
    }
}

#[test]
fn new_replaces_no_file() {
    let shell = EXERCISE.shell();
    shell.write("work/sample.ans", "mine");
    shell.expect("strands new work", 2, "work/sample.ans already exists");
    assert_eq!(shell.expect("ls work; cat work/*", 0, ""), "sample.ans\nmine");
}

#[test]
fn a_whole_folder_from_new_is_one_program() {
    if has_compiler() {
        let said =
            EXERCISE.shell().expect("strands new mine && strands check mine", 1, "Failed case");
        assert!(!said.contains("2 programs") && !said.contains("cutAfter"), "{said}");
    }
}

#[test]
fn a_right_first_step_gets_no_warning() {
    if has_compiler() {
        let Work { shell, file, build, .. } = Work::new(&EXERCISE, EXERCISE.c_solution);
        let starter = shell.read(&file);
        let answer = "    return code == NULLPTR ? NULL : grid[r + DR[code]][c + DC[code]];";
        shell.write(&file, starter.replace(step(&starter, "TODO 1a"), answer));
        shell.expect(&build, 0, "");
    }
}

#[test]
fn one_practice_function_is_debugged_as_any_program_is() {
    let Some(Practice { shell, answered, advertised, .. }) = Practice::new(&EXERCISE) else {
        return;
    };
    let body =
        "printf(\"at %c, \", node->ch);\nnode->next->prev = NULL;\nnode->next = NULL;".into();
    let crashing = Answer { function: "cutAfter".into(), label: String::new(), body };
    shell.write("practice.c", crashing.put_into(&answered));
    shell.expect(
        "cc -g practice.c && ./a.out",
        1,
        "at a, cutAfter: for [a, after a], expected [a], but it crashed\n",
    );
    shell.expect("./a.out cutAfter || true", 0, "Calling cutAfter for [a, after a].\nat a, ");
    assert_eq!(shell.expect("./a.out insertAfter", 0, ""), "insertAfter: passes\n");
    shell.expect("./a.out cut", 2, "expected the name of a function, such as cutAfter");
    if has_tool("gdb") {
        shell.expect(&advertised, 1, "practice.c:");
        let gdb = "gdb -q -batch -ex 'break cutAfter' -ex run -ex 'print node->next' --args ./a.out cutAfter";
        let said = shell.expect(gdb, 0, "Breakpoint 1, cutAfter");
        assert!(said.contains("dllnode *) 0x0"), "{said}");
    }
}

#[test]
fn rustcs_help_is_kept_and_only_a_marker_hears_that_rust_is_not_c() {
    let Work { shell, solution, file, check, .. } = Work::new(&EXERCISE, EXERCISE.rust_solution);
    shell.write(&file, solution.replace("let mut head", "let head"));
    shell.expect(&check, 2, "help: consider making this binding mutable");
    shell.write("class/ann.rs", solution);
    shell.expect("strands grade class --cases 0", 0, "ann: the assignment demands C");
}

#[test]
#[ignore = "builds and checks a program on the largest board"]
fn the_answer_with_rc_passes() {
    let shell = EXERCISE.shell();
    shell.write("rc.rs", read("strands/examples/strands_rc.rs"));
    let said = shell.expect("strands check rc.rs", 0, "the largest size    passed");
    assert!(!said.contains("warning"), "{said}");
}

#[test]
#[ignore = "builds a package"]
fn a_package_is_its_own_inside_a_workspace() {
    let shell = EXERCISE.shell();
    shell.write("Cargo.toml", "[workspace]\nmembers = []\n");
    shell.expect("strands new mine --lang rust && cd mine && cargo run -q < sample.in", 0, "");
}
