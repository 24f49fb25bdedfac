//! The READMEs tell the truth: their transcripts, quoted code, pictures and links.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::folder::files_in;
use tests::workspace;

use crate::revision::{self, bare, slips};
use crate::shell::{Shell, has_compiler};

const LESSONS: [&str; 4] =
    ["strands/README.md", "boggle/README.md", "reverse-sort/reverse.md", "reverse-sort/sort.md"];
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

const PRACTICE_TESTS: &str = "common/checker/src/commands/practice.h";

fn pages() -> impl Iterator<Item = &'static str> {
    MANUALS.into_iter().chain(LESSONS).chain(revision::PAGES)
}

pub fn read_page(page: &str) -> String {
    fs::read_to_string(workspace().join(page)).unwrap()
}

/// Where a link on a page leads, from the top of the checkout.
pub fn target(page: &str, link: &str) -> PathBuf {
    Path::new(page).with_file_name(link)
}

/// Each fenced block in this language, with the text before it.
pub fn blocks<'a>(text: &'a str, language: &str) -> Vec<(&'a str, &'a str)> {
    let parts: Vec<&str> = text.split("```").collect();
    let block =
        |pair: &[&'a str]| Some((pair[0], pair[1].strip_prefix(language)?.strip_prefix('\n')?));
    parts.chunks_exact(2).filter_map(block).collect()
}

/// `...` stands for any lines, or for the rest of a line.
fn matches(pattern: &[&str], lines: &[&str]) -> bool {
    match (pattern, lines) {
        (["...", rest @ ..], _) => {
            (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..]))
        }
        ([wanted, rest @ ..], [line, after @ ..]) => {
            wanted.strip_suffix("...").map_or(wanted == line, |start| line.starts_with(start))
                && matches(rest, after)
        }
        _ => pattern.is_empty() && lines.is_empty(),
    }
}

#[test]
fn dots_match_only_what_they_stand_for() {
    assert!(matches(&["a", "...", "d..."], &["a", "b", "c", "done"]));
    assert!(!matches(&["a", "...", "d"], &["a", "d", "e"]) && !matches(&["a..."], &["b"]));
}

pub fn run_transcripts(page: &str) {
    let text = read_page(page);
    let shell = Shell::new();
    // As at the top of the checkout, a report can point to the lesson.
    shell.write(page, &text);
    for file in links(&text).filter(|link| link.starts_with("examples/")) {
        let file = target(page, file).display().to_string();
        shell.write(&file, read_page(&file));
    }
    shell.write(PRACTICE_TESTS, read_page(PRACTICE_TESTS));
    let transcripts = blocks(&text, "console");
    assert!(!transcripts.is_empty());
    for (_, transcript) in transcripts {
        if (transcript.contains(".c") || transcript.contains("./")) && !has_compiler() {
            continue;
        }
        run_transcript(&shell, transcript);
    }
}

pub fn run_transcript(shell: &Shell, transcript: &str) {
    for step in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
        let (code, actual) = shell.run(command);
        let stated =
            command.split_once("# exit code ").map_or(0, |(_, code)| code.parse().unwrap());
        assert_eq!(code, stated, "$ {command}\nprints:\n{actual}");
        // On a terminal, as on the page, a paragraph is broken into lines.
        let unwrap = |part: &str| {
            let (text, drawing) = part.split_at(part.find("\n ").unwrap_or(part.len()));
            let is_prose = ["Hint:", "Your nodes:"].iter().any(|it| part.starts_with(it));
            if is_prose { text.replace('\n', " ") + drawing } else { part.into() }
        };
        let expected = &expected.split("\n\n").map(unwrap).collect::<Vec<_>>().join("\n\n");
        let lines = |text| str::trim_end(text).lines().map(str::trim_end).collect::<Vec<_>>();
        assert!(matches(&lines(expected), &lines(&actual)), "$ {command}\nprints:\n{actual}");
    }
}

#[test]
fn front_page_transcripts() {
    run_transcripts("README.md");
}

#[test]
fn checker_transcripts() {
    run_transcripts("common/checker/README.md");
}

#[test]
fn strands_transcripts() {
    run_transcripts("strands/README.md");
    run_transcripts("strands/manual.md");
}

#[test]
#[ignore = "waits for a linear search of 25,143 words"]
fn boggle_transcripts() {
    run_transcripts("boggle/README.md");
    run_transcripts("boggle/manual.md");
}

#[test]
fn reverse_sort_transcripts() {
    run_transcripts("reverse-sort/reverse.md");
    run_transcripts("reverse-sort/sort.md");
}

/// The targets of a text's links and images.
pub fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
}

/// A block of Rust or C quotes the last source file that the text before it links to. It leaves out
/// the comments that mark a starter's steps.
#[test]
fn quoted_code_is_in_the_source() {
    let unindented = |text: &str| {
        text.lines()
            .map(|line| format!("\n{}", line.trim_start_matches("//!").trim()))
            .collect::<String>()
            + "\n"
    };
    let mut quotes = 0;
    for page in pages() {
        let text = read_page(page);
        let slips = slips(page);
        for (language, extension) in [("rust", ".rs"), ("c", ".c")] {
            for (before, code) in blocks(&text, language) {
                // A question may show a page's wrong line where it stands.
                let is_of = |slip: &revision::Slip| {
                    slip.wrong.contains(&bare(code)) && !slip.right.contains(&bare(code))
                };
                if slips.iter().any(is_of) {
                    continue;
                }
                let file =
                    links(before).filter(|link| link.ends_with(extension)).last().expect(code);
                let source = fs::read_to_string(workspace().join(target(page, file))).unwrap();
                let lines = source.lines().filter(|line| !line.contains("// Step "));
                let source = lines.collect::<Vec<_>>().join("\n");
                assert!(
                    unindented(&source).contains(&unindented(code)),
                    "{page}: {file} lacks\n{code}"
                );
                quotes += 1;
            }
        }
    }
    assert!(quotes >= 24);
}

#[test]
fn links_lead_somewhere_and_pictures_are_what_the_programs_draw() {
    let mut pictures = 0;
    for page in pages() {
        let text = read_page(page);
        for link in links(&text).filter(|link| !link.starts_with("https:")) {
            let path = workspace().join(target(page, link));
            assert!(path.exists(), "{page}: {link}");
            if link.ends_with(".svg") && page != "README.md" && !link.starts_with("diagrams/") {
                // A hidden comment gives the command that draws a picture. No program draws a diagram.
                let name = target(page, link).display().to_string();
                let drawn = name.split("/frame-").next().unwrap();
                let command = text
                    .lines()
                    .filter_map(|line| line.strip_prefix("<!-- Drawn by: ")?.strip_suffix(" -->"))
                    .find(|line| line.contains(&format!("--svg {drawn}")));
                let shell = Shell::new();
                let command = command.expect(&name);
                if command.contains(".c/") && !has_compiler() {
                    continue;
                }
                shell.expect(command, i32::from(command.ends_with("exit code 1")), "");
                assert!(
                    fs::read(shell.path(&name)).unwrap() == fs::read(path).unwrap(),
                    "{name} is stale"
                );
                pictures += 1;
            }
        }
    }
    assert_eq!(pictures, if has_compiler() { 9 } else { 8 });
}

#[test]
fn a_link_to_a_heading_finds_it() {
    let mut anchors = 0;
    for page in pages() {
        let text = read_page(page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for (file, anchor) in links.filter_map(|link| link.split_once('#')) {
            if file.starts_with("https:") {
                continue;
            }
            let other = if file.is_empty() { page.into() } else { target(page, file) };
            let is_kept = |c: &char| c.is_alphanumeric() || " -".contains(*c);
            let is_it = |heading: &str| {
                let words: String = heading.chars().filter(is_kept).collect();
                words.trim().to_lowercase().replace(' ', "-") == anchor
            };
            let other = read_page(other.to_str().unwrap());
            assert!(other.lines().any(|it| it.starts_with('#') && is_it(it)), "{page}: {anchor}");
            anchors += 1;
        }
    }
    assert!(anchors > 20);
}

/// The transcripts go round cargo, to be quick. This is the front page's first command, for real.
#[test]
#[ignore = "runs cargo itself"]
fn cargo_run_works_as_the_front_page_says() {
    let text = read_page("README.md");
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
    for text in pages().map(read_page) {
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
        let manifest = read_page(&format!("{name}/Cargo.toml"));
        for other in forbidden.split(' ') {
            assert!(!manifest.contains(&format!("\n{other}")), "{name} needs {other}");
        }
    }
}
