//! A page tells the truth: its transcripts, quoted code, pictures and links.

use std::fs;

use crate::markdown::{blocks, links, target};
use crate::revision::{bare, slips};
use crate::shell::{Shell, has_compiler};
use crate::transcripts::{needs_a_mistake, run_transcripts};
use crate::{Exercise, read, workspace};

/// All that can be checked of a page with just its own exercise's program.
pub fn assert_true(exercise: &Exercise, page: &str) {
    let is_ours = |command: &str| !needs_a_mistake(command);
    assert!(run_transcripts(&exercise.shell(), page, is_ours) > 0, "{page}");
    assert!(assert_quotes_are_in_the_source(page) > 0, "{page}");
    assert_pictures_are_current(&exercise.shell(), page, is_ours);
    assert_links_lead_somewhere(page);
}

/// The C programs among a crate's examples are standard, and get no warning.
pub fn assert_examples_compile(exercise: &Exercise) {
    let examples = workspace().join(exercise.c_solution).with_file_name("");
    if has_compiler() {
        let flags = "-std=c99 -Wall -Wextra -pedantic -Werror -fsyntax-only";
        exercise.shell().expect(&format!("cc {flags} '{}'/*.c", examples.display()), 0, "");
    }
}

/// A block of Rust or C quotes the last source file that the text before it links to. It leaves out
/// the comments that mark a starter's steps. Returns how many there are.
pub fn assert_quotes_are_in_the_source(page: &str) -> usize {
    let unindented = |text: &str| {
        let lines = text.lines().filter(|line| !line.contains("// Step "));
        lines.map(|line| format!("\n{}", line.trim_start_matches("//!").trim())).collect::<String>()
            + "\n"
    };
    let text = read(page);
    let slips = slips(page);
    let mut quotes = 0;
    for (language, extension) in [("rust", ".rs"), ("c", ".c")] {
        for (before, code) in blocks(&text, language) {
            // A question may show a page's wrong line where it stands.
            if slips
                .iter()
                .any(|it| it.wrong.contains(&bare(code)) && !it.right.contains(&bare(code)))
            {
                continue;
            }
            let file = links(before).filter(|link| link.ends_with(extension)).last().expect(code);
            let source = read(target(page, file));
            assert!(
                unindented(&source).contains(&unindented(code)),
                "{page}: {file} lacks\n{code}"
            );
            quotes += 1;
        }
    }
    quotes
}

/// A hidden comment gives the command that draws a picture. No program draws a diagram. Returns how many
/// pictures have a command that is `wanted`.
pub fn assert_pictures_are_current(
    shell: &Shell,
    page: &str,
    wanted: impl Fn(&str) -> bool,
) -> usize {
    let text = read(page);
    let mut pictures = 0;
    for link in links(&text).filter(|link| link.ends_with(".svg") && !link.starts_with("diagrams/"))
    {
        let name = target(page, link).display().to_string();
        let drawn = name.split("/frame-").next().unwrap();
        let mut commands = text
            .lines()
            .filter_map(|line| line.strip_prefix("<!-- Drawn by: ")?.strip_suffix(" -->"));
        let command = commands.find(|line| line.contains(&format!("--svg {drawn}"))).expect(&name);
        if wanted(command) && (!command.contains(".c/") || has_compiler()) {
            shell.expect(command, i32::from(command.ends_with("exit code 1")), "");
            assert!(
                fs::read_to_string(shell.path(&name)).unwrap() == read(&name),
                "{name} is stale"
            );
            pictures += 1;
        }
    }
    pictures
}

/// Each link finds its file, and any heading that it names.
pub fn assert_links_lead_somewhere(page: &str) {
    let text = read(page);
    let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    for link in links.filter(|link| !link.starts_with("https:")) {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let other = if file.is_empty() { page.into() } else { target(page, file) };
        assert!(workspace().join(&other).exists(), "{page}: {link}");
        let is_it = |line: &str| line.starts_with('#') && anchor_of(line) == anchor;
        assert!(anchor.is_empty() || read(other).lines().any(is_it), "{page}: {link}");
    }
}

fn anchor_of(heading: &str) -> String {
    let words: String =
        heading.chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it)).collect();
    words.trim().to_lowercase().replace(' ', "-")
}
