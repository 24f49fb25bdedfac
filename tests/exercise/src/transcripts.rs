//! Runs the commands that a page shows, and compares what they print.

use crate::markdown::{blocks, links, target};
use crate::read;
use crate::shell::{Shell, has_compiler};

/// `...` stands for any lines, or for the rest of a line.
pub fn matches(pattern: &[&str], lines: &[&str]) -> bool {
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

/// Whether a command needs the program `mistake`, which only the crate `tests` has.
pub fn needs_a_mistake(command: &str) -> bool {
    command.contains("-p tests ")
}

/// Runs those of a page's transcripts that are `wanted`, in order. Returns how many that is.
pub fn run_transcripts(shell: &Shell, page: &str, wanted: impl Fn(&str) -> bool) -> usize {
    let text = read(page);
    // As at the top of the checkout, a report can point to the lesson.
    shell.write(page, &text);
    for file in links(&text).filter(|link| link.starts_with("examples/")) {
        let file = target(page, file).display().to_string();
        shell.write(&file, read(&file));
    }
    let mut transcripts = blocks(&text, "console");
    transcripts.retain(|(_, transcript)| wanted(transcript));
    for (_, transcript) in &transcripts {
        let needs_c = transcript.contains(".c") || transcript.contains("./");
        if !needs_c || has_compiler() {
            run_transcript(shell, transcript);
        }
    }
    transcripts.len()
}

/// Each command must print what stands below it, and end with 0 or with the exit code in its comment.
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
