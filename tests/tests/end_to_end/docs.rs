//! The READMEs tell the truth: their transcripts, quoted code, pictures and links.

use std::fs;
use std::process::Command;

use common::folder::files_in;
use exercise_tests::markdown::blocks;
use exercise_tests::pages::{
    assert_links_lead_somewhere, assert_pictures_are_current, assert_quotes_are_in_the_source,
};
use exercise_tests::read;
use exercise_tests::transcripts::{matches, needs_a_mistake, run_transcripts};
use tests::workspace;

use crate::shell::{Shell, has_compiler};

/// Each exercise tests these itself, apart from what needs the program `mistake`.
const LESSONS: [&str; 12] = [
    "strands/rust.md",
    "boggle/rust.md",
    "reverse-sort/reverse-rust.md",
    "reverse-sort/sort-rust.md",
    "strands/README.md",
    "strands/revision.md",
    "boggle/README.md",
    "boggle/revision.md",
    "reverse-sort/reverse.md",
    "reverse-sort/revision-reverse.md",
    "reverse-sort/sort.md",
    "reverse-sort/revision-sort.md",
];
const MANUALS: [&str; 11] = [
    "README.md",
    "CHANGELOG.md",
    "strands/manual.md",
    "boggle/manual.md",
    "reverse-sort/manual.md",
    "reverse-sort/README.md",
    "common/README.md",
    "common/checker/README.md",
    "common/checker/debugging.md",
    "common/marker/README.md",
    "tests/README.md",
];

#[test]
fn dots_match_only_what_they_stand_for() {
    assert!(matches(&["a", "...", "d..."], &["a", "b", "c", "done"]));
    assert!(!matches(&["a", "...", "d"], &["a", "d", "e"]) && !matches(&["a..."], &["b"]));
}

#[test]
fn front_page_transcripts() {
    assert!(run_transcripts(&Shell::new(), "README.md", |_| true) > 0);
}

#[test]
fn checker_transcripts() {
    assert!(run_transcripts(&Shell::new(), "common/checker/README.md", |_| true) > 0);
}

#[test]
#[ignore = "builds and checks one program after another"]
fn the_mistakes_that_the_lessons_show() {
    let transcripts = LESSONS.map(|page| run_transcripts(&Shell::new(), page, needs_a_mistake));
    assert!(transcripts.iter().sum::<usize>() >= 2);
    let pictures =
        LESSONS.map(|page| assert_pictures_are_current(&Shell::new(), page, needs_a_mistake));
    assert!(pictures.iter().sum::<usize>() > 0 || !has_compiler());
}

#[test]
fn the_manuals_links_and_quotes() {
    for page in MANUALS {
        assert_links_lead_somewhere(page);
        assert_quotes_are_in_the_source(page);
    }
}

/// The transcripts go round cargo, to be quick. This is the front page's first command, for real.
#[test]
#[ignore = "runs cargo itself"]
fn cargo_run_works_as_the_front_page_says() {
    let text = read("README.md");
    let command = text.lines().find(|line| line.starts_with("cargo run -p strands")).unwrap();
    let _built_first = Shell::new().run("true");
    let run = Command::new("sh").args(["-c", command]).current_dir(workspace()).output().unwrap();
    assert!(run.status.success(), "{run:?}");
    assert_eq!(run.stdout, fs::read(workspace().join("strands/samples/strands.ans")).unwrap());
}

/// A reader pastes these into a shell, in a folder that may hold their own work.
#[test]
fn no_command_needs_an_alias_or_redirects_into_a_file() {
    let mut commands = 0;
    for text in MANUALS.into_iter().chain(LESSONS).map(read) {
        let typed = blocks(&text, "console").into_iter().flat_map(|block| block.1.lines());
        let typed = typed.filter_map(|line| line.strip_prefix("$ "));
        for line in typed.chain(blocks(&text, "sh").into_iter().flat_map(|block| block.1.lines())) {
            assert!(!line.contains('>'), "{line}");
            for command in line.split(['|', '&']).map(str::trim).filter(|part| !part.is_empty()) {
                let starts = ["cargo ", "echo ", "printf ", "cp -n ", "cc ", "gdb ", "./mine"];
                assert!(starts.iter().any(|start| command.starts_with(start)), "{line}");
                commands += 1;
            }
        }
    }
    assert!(commands > 30);
}

#[test]
fn a_stage_of_the_checker_imports_only_those_before_it() {
    let stages = ["process", "gather", "build", "run", "judge", "explain", "report", "commands"];
    assert_flows_one_way("common/checker/src", &stages);
    let folders = ["cells", "class", "marking", "sheet", "site", "publish"];
    assert_flows_one_way("common/marker/src", &folders);
}

/// The last of the parts may import any other, and so is not read.
fn assert_flows_one_way(module: &str, parts: &[&str]) {
    for (place, part) in parts[..parts.len() - 1].iter().enumerate() {
        for file in files_in(&workspace().join(module).join(part)).unwrap() {
            let file = file.path;
            let text = fs::read_to_string(&file).unwrap();
            for later in &parts[place + 1..] {
                assert!(!text.contains(&format!("crate::{later}::")), "{file:?} uses {later}");
            }
        }
    }
}

#[test]
fn a_lesson_uses_nothing_from_the_other_folders() {
    for exercise in ["strands", "boggle", "reverse-sort"] {
        for file in workspace().join(exercise).join("src/lesson").read_dir().unwrap().flatten() {
            let text = fs::read_to_string(file.path()).unwrap();
            assert!(!text.contains("crate::") && !text.contains("super::super"), "{file:?}");
        }
    }
}

#[test]
fn output_does_not_import_input_and_no_crate_needs_one_above_it() {
    for file in workspace().join("common/src/output").read_dir().unwrap().flatten() {
        assert!(!fs::read_to_string(file.path()).unwrap().contains("crate::input"), "{file:?}");
    }
    for (name, forbidden) in [
        ("common", "checker marker zip csv landlock seccompiler"),
        ("common/checker", "marker zip csv"),
    ] {
        let manifest = read(format!("{name}/Cargo.toml"));
        for other in forbidden.split(' ') {
            assert!(!manifest.contains(&format!("\n{other}")), "{name} needs {other}");
        }
    }
}
