//! The tests that each exercise runs on its own pages, solutions and practice, and the shell that they run
//! in. An exercise describes itself as an [`Exercise`], and [`tests_of!`] then gives it every test.
//!
//! None of this is a stable interface. A function whose name starts with `assert` panics if its claim is false.
#![cfg(unix)]

pub mod answers;
pub mod examples;
pub mod markdown;
pub mod package;
pub mod pages;
pub mod practice;
pub mod revision;
pub mod shell;
pub mod starter;
pub mod transcripts;

use std::fs;
use std::path::Path;

use shell::Shell;

/// An exercise, and its files by their paths from the top of the checkout.
pub struct Exercise {
    /// The whole path of its built program.
    pub program: &'static str,
    /// What follows `new` and `check`, for a program that has two exercises.
    pub subcommand: &'static str,
    /// Its lesson in C.
    pub c_lesson: &'static str,
    /// Its lesson in Rust.
    pub rust_lesson: &'static str,
    /// Its page to revise from.
    pub revision: &'static str,
    /// Its whole solution in C.
    pub c_solution: &'static str,
    /// Its whole solution in Rust.
    pub rust_solution: &'static str,
    /// The answers to its `practice.c`.
    pub c_practice: &'static str,
    /// Other [answers] to that, right and wrong.
    pub c_answers: &'static str,
    /// The folder with the `tests.rs` of its package, and the answers to its `practice.rs`.
    pub package: &'static str,
    /// Other answers to the package's functions.
    pub rust_answers: &'static str,
}

impl Exercise {
    /// A shell that has the program.
    pub fn shell(&self) -> Shell {
        Shell::with_programs_in(&[Path::new(self.program).with_file_name("")])
    }

    /// The start of a command line, as in `reverse-sort new sort`.
    pub fn command(&self, name: &str) -> String {
        let program = Path::new(self.program).file_name().unwrap().display();
        format!("{program} {name} {}", self.subcommand)
    }
}

/// The top of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The text of a file of the checkout.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = workspace().join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Defines every test of an [`Exercise`].
#[macro_export]
macro_rules! tests_of {
    ($exercise:expr) => {
        #[test]
        fn the_c_lesson_is_true() {
            $crate::pages::assert_true(&$exercise, $exercise.c_lesson);
        }

        #[test]
        fn the_rust_lesson_is_true_and_answers_each_question() {
            $crate::pages::assert_true(&$exercise, $exercise.rust_lesson);
            $crate::revision::assert_answers_give_reasons($exercise.rust_lesson);
        }

        #[test]
        fn each_example_in_rust_is_refused_or_prints_as_shown() {
            $crate::examples::assert_examples_do_as_shown(&$exercise);
        }

        #[test]
        fn the_page_to_revise_from_is_true_and_answers_each_question() {
            $crate::pages::assert_true(&$exercise, $exercise.revision);
            $crate::revision::assert_answers_give_reasons($exercise.revision);
        }

        #[test]
        #[ignore = "builds every wrong line and every right one"]
        fn each_wrong_line_and_its_right_one_print_what_the_page_says() {
            $crate::revision::assert_slips_print_what_is_said(&$exercise);
        }

        #[test]
        fn a_starter_has_a_hint_for_each_step() {
            $crate::starter::assert_each_step_has_a_hint(&$exercise);
        }

        #[test]
        #[ignore = "builds and checks one program after another"]
        fn each_solution_builds_alone_and_passes() {
            $crate::starter::assert_solutions_pass(&$exercise);
        }

        #[test]
        #[ignore = "builds and checks one program after another"]
        fn each_step_of_a_starter_passes_the_skill_that_its_task_names() {
            $crate::starter::assert_each_step_passes_its_skill(&$exercise);
        }

        #[test]
        fn practice_in_c_fails_as_handed_out_and_passes_with_our_answers() {
            $crate::practice::assert_fails_until_answered(&$exercise);
        }

        #[test]
        #[ignore = "builds every answer, with two compilers"]
        fn practice_in_c_tells_right_answers_from_wrong_ones() {
            $crate::practice::assert_judges_other_answers(&$exercise);
        }

        #[test]
        #[ignore = "builds about fifty slips"]
        fn practice_in_c_catches_each_slip_that_matters() {
            $crate::practice::assert_catches_slips(&$exercise);
        }

        #[test]
        fn the_package_fails_as_handed_out_and_passes_with_our_answers() {
            $crate::package::assert_fails_until_answered(&$exercise);
        }

        #[test]
        #[ignore = "builds every answer"]
        fn the_package_tells_right_answers_from_wrong_ones() {
            $crate::package::assert_judges_other_answers(&$exercise);
        }

        #[test]
        #[ignore = "needs rustfmt and clippy"]
        fn the_package_is_tidy() {
            $crate::package::assert_is_tidy(&$exercise);
        }

        #[test]
        #[ignore = "builds and checks one program after another"]
        fn the_package_is_checked_and_marked_as_one_program() {
            $crate::package::assert_is_checked_and_marked_as_one_program(&$exercise);
        }
    };
}
