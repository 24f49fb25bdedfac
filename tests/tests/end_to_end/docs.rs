//! The READMEs tell the truth: their transcripts, quoted code, pictures and links.

use std::fs;
use std::path::Path;

use tests::workspace;

use crate::shell::{Shell, has_compiler};

const PAGES: [&str; 6] = [".", "strands", "boggle", "reverse-sort", "common", "tests"];

fn readme(page: &str) -> String {
    fs::read_to_string(workspace().join(page).join("README.md")).unwrap()
}

/// Each fenced block in this language, with the text before it.
fn blocks<'a>(text: &'a str, language: &str) -> Vec<(&'a str, &'a str)> {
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

fn run_transcripts(page: &str) {
    let (text, shell) = (readme(page), Shell::new());
    let transcripts = blocks(&text, "console");
    assert!(!transcripts.is_empty());
    for (_, transcript) in transcripts {
        if (transcript.contains(".c") || transcript.contains("./")) && !has_compiler() {
            continue;
        }
        for step in format!("\n{transcript}").split("\n$ ").skip(1) {
            let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
            let (_, actual) = shell.run(command);
            let lines = |text| Vec::from_iter(str::trim_end(text).lines().map(str::trim_end));
            assert!(matches(&lines(expected), &lines(&actual)), "$ {command}\nprints:\n{actual}");
        }
    }
}

#[test]
fn front_page_transcripts() {
    run_transcripts(".");
}

#[test]
fn strands_transcripts() {
    run_transcripts("strands");
}

#[test]
fn boggle_transcripts() {
    run_transcripts("boggle");
}

#[test]
fn reverse_sort_transcripts() {
    run_transcripts("reverse-sort");
}

/// The targets of a text's links and images.
fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
}

/// A block of Rust or C quotes the last source file that the text before it links to.
#[test]
fn quoted_code_is_in_the_source() {
    let unindented = |text: &str| {
        text.lines().map(|line| format!("\n{}", line.trim())).collect::<String>() + "\n"
    };
    let mut quotes = 0;
    for page in PAGES {
        let text = readme(page);
        for (language, extension) in [("rust", ".rs"), ("c", ".c")] {
            for (before, code) in blocks(&text, language) {
                let file =
                    links(before).filter(|link| link.ends_with(extension)).last().expect(code);
                let source = fs::read_to_string(workspace().join(page).join(file)).unwrap();
                assert!(
                    unindented(&source).contains(&unindented(code)),
                    "{page}: {file} lacks\n{code}"
                );
                quotes += 1;
            }
        }
    }
    assert!(quotes >= 6);
}

#[test]
fn links_lead_somewhere_and_pictures_are_what_the_programs_draw() {
    let mut pictures = 0;
    for page in PAGES {
        let text = readme(page);
        for link in links(&text).filter(|link| !link.starts_with("https:")) {
            let path = workspace().join(page).join(link);
            assert!(path.exists(), "{page}: {link}");
            if link.ends_with(".svg") && page != "." {
                // Each lesson gives the command that draws its picture.
                let name = Path::new(page).join(link).display().to_string();
                let command = text
                    .lines()
                    .filter_map(|line| line.strip_prefix("$ "))
                    .find(|line| line.contains(&name));
                let shell = Shell::new();
                shell.expect(command.expect(&name), 0, "");
                assert!(
                    fs::read(shell.path(&name)).unwrap() == fs::read(path).unwrap(),
                    "{name} is stale"
                );
                pictures += 1;
            }
        }
    }
    assert_eq!(pictures, 3);
}
