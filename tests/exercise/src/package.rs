//! The Cargo package of `new --lang rust` fails as it is handed out, passes with right answers, and fails
//! wrong ones.

use crate::answers::Answer;
use crate::shell::has_tool;
use crate::starter::Work;
use crate::{Exercise, read};

const PRACTICE: &str = "practice.rs";
const TEST: &str = "RUST_BACKTRACE=0 cargo test";

fn package(exercise: &Exercise) -> Work {
    Work::new(exercise, exercise.rust_solution)
}

/// Writes our answers into the package, with this one in place of its own.
fn answer(exercise: &Exercise, work: &Work, other: Option<&Answer>) {
    let practice = read(format!("{}/{PRACTICE}", exercise.package));
    for (file, ours) in [(work.file.as_str(), &work.solution), (PRACTICE, &practice)] {
        work.shell.write(file, other.map_or(ours.clone(), |other| other.put_into(ours)));
    }
}

/// Every test fails at first, with no warning, and names its input, what it expected and what came.
pub fn assert_fails_until_answered(exercise: &Exercise) {
    let work = package(exercise);
    let said = work.shell.expect(TEST, 101, "test result: FAILED. 0 passed");
    assert!(!said.contains("warning"), "{said}");
    let tests = said.matches(" ... FAILED").count();
    assert!(
        said.matches("test practice::").count() >= 3 && said.matches("test step_").count() >= 4,
        "{said}"
    );
    for start in ["\nfor:      ", "\nexpected: ", "\nbut got:  "] {
        assert_eq!(said.matches(start).count(), tests, "{said}");
    }

    answer(exercise, &work, None);
    let said = work.shell.expect(TEST, 0, &format!("test result: ok. {tests} passed"));
    assert!(!said.contains("warning"), "{said}");
}

/// Each function that a student writes has a wrong answer. The package is built once, and then only changed.
pub fn assert_judges_other_answers(exercise: &Exercise) {
    let work = package(exercise);
    let handed_out = work.shell.read(&work.file) + &work.shell.read(PRACTICE);
    let answers = Answer::all_in(exercise.rust_answers);
    for function in handed_out.split("fn ").skip(1).filter(|code| code.contains("    // TODO")) {
        let name = function.split('(').next().unwrap();
        assert!(answers.iter().any(|it| it.function == name && !it.is_right()), "{name}");
    }
    for other in &answers {
        answer(exercise, &work, Some(other));
        let (exit_code, said) = work.shell.run(TEST);
        let is_as_labelled = if other.is_right() {
            exit_code == 0
        } else {
            exit_code == 101 && said.contains(&other.label) && !said.contains("could not compile")
        };
        assert!(is_as_labelled, "{}: {}\n{}\n{said}", other.function, other.label, other.body);
    }
}

/// The package's files are no part of our workspace, so its lints do not reach them.
pub fn assert_is_tidy(exercise: &Exercise) {
    let work = package(exercise);
    answer(exercise, &work, None);
    work.shell.write("rustfmt.toml", read(".rustfmt.toml"));
    if has_tool("rustfmt") && has_tool("cargo-clippy") {
        work.shell.expect("cargo fmt --check", 0, "");
        work.shell.expect(
            "cargo clippy --all-targets -- -D warnings -A clippy::manual_swap",
            0,
            "",
        );
    }
}

/// Neither the tests, the practice nor `target/` is taken for a second program.
pub fn assert_is_checked_and_marked_as_one_program(exercise: &Exercise) {
    let work = package(exercise);
    answer(exercise, &work, None);
    let shell = &work.shell;
    shell.expect("cargo build && mkdir -p class/ann && cp -r *.rs Cargo.* target class/ann", 0, "");
    shell.write("class/bo.rs", &work.solution);
    let said = shell.expect(
        &format!("{} class/ann --cases 0", exercise.command("check")),
        0,
        "Passed all",
    );
    assert!(!said.contains("programs") && !said.contains("left out"), "{said}");
    shell.expect(
        &format!("{} class --cases 0", exercise.command("grade")),
        0,
        "2 of 2 submissions passed",
    );
}
