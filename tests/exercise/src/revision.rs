//! The pages to revise from: each answer has its reason, and each wrong line does what the page says.

use std::collections::HashMap;

use crate::markdown::{blocks, links, target};
use crate::shell::{Shell, has_compiler};
use crate::{Exercise, read};

/// As on a terminal, the lines that come before a crash are printed.
const LINE_BY_LINE: &str =
    "\n__attribute__((constructor)) void lineByLine(void) { setvbuf(stdout, NULL, _IOLBF, 0); }";

/// C without its comments, its indents or its empty lines, and with a newline before each line.
pub fn bare(code: &str) -> String {
    let lines = code.lines().map(|line| line.split("//").next().unwrap().trim());
    lines.filter(|line| !line.is_empty()).map(|line| format!("\n{line}")).collect()
}

/// A `diff` block, applied to the C file that is linked before it, and the `text` block after it.
pub struct Slip {
    /// The file as it is.
    pub right: String,
    /// The file with the wrong lines.
    pub wrong: String,
    facts: HashMap<String, String>,
}

/// Each slip on a page.
pub fn slips(page: &str) -> Vec<Slip> {
    let text = read(page);
    let trials = blocks(&text, "text").into_iter().filter(|(_, block)| block.contains("run:"));
    let (diffs, trials): (_, Vec<_>) = (blocks(&text, "diff"), trials.collect());
    assert_eq!(diffs.len(), trials.len(), "{page}");

    let slip = |((before, diff), (_, trial)): ((&str, &str), (&str, &str))| {
        let file = links(before).filter(|link| link.ends_with(".c")).last().expect(diff);
        let right = bare(&read(target(page, file)));
        let without = |sign: char| {
            let lines = diff.lines().filter(|line| !line.starts_with(sign));
            bare(&lines.map(|line| &line[1..]).collect::<Vec<_>>().join("\n"))
        };
        assert_eq!(right.matches(&without('-')).count(), 1, "{file} needs once:\n{diff}");
        let wrong = right.replace(&without('-'), &without('+'));
        let facts = trial.lines().map(|line| line.split_once(':').expect(line));
        let facts = facts.map(|(name, fact)| (name.into(), fact.trim().into())).collect();
        Slip { right, wrong, facts }
    };
    diffs.into_iter().zip(trials).map(slip).collect()
}

/// How a run ended, in the page's words unless it ended well, and the lines that it printed.
struct Run {
    mishap: Option<&'static str>,
    lines: Vec<String>,
}

impl Slip {
    fn run(&self, shell: &Shell, code: &str) -> Run {
        let mut lines: Vec<String> = code.lines().map(String::from).collect();
        if let Some(definition) = self.facts.get("#define") {
            let start = format!("#define {} ", definition.split(' ').next().unwrap());
            let line = lines.iter_mut().find(|line| line.starts_with(&start)).expect(&start);
            *line = format!("#define {definition}");
        }
        if let Some(words) = self.facts.get("words.txt") {
            shell.write("words.txt", words);
        }
        shell.write("mine.c", lines.join("\n") + LINE_BY_LINE);
        shell.expect("cc mine.c -o mine", 0, "");

        // A signal ends a program that has had a second of the processor, or has filled the file.
        let limits = "ulimit -c 0; ulimit -t 1; ulimit -f 1000";
        let script = format!("{limits}; {} > out || kill -l $?", self.facts["run"]);
        let mishap = match shell.run(&script).1.lines().last() {
            None => None,
            Some("XCPU" | "XFSZ" | "KILL") => Some("never ends"),
            Some("SEGV") => Some("crashes"),
            Some(other) => panic!("{script}: {other}"),
        };
        let printed = shell.read("out");
        Run { mishap, lines: printed.lines().map(String::from).collect() }
    }
}

/// Each wrong line and its right one are compiled and run.
pub fn assert_slips_print_what_is_said(exercise: &Exercise) {
    let page = exercise.revision;
    let slips = slips(page);
    assert!(slips.len() >= 5, "{page}");
    for slip in slips.iter().filter(|_| has_compiler()) {
        let [right, wrong] =
            [&slip.right, &slip.wrong].map(|code| slip.run(&exercise.shell(), code));
        let same = right.lines.iter().zip(&wrong.lines).take_while(|(a, b)| a == b).count();
        for (name, run) in [("right", &right), ("wrong", &wrong)] {
            let stated = &slip.facts[name];
            let seen = run.mishap.map_or_else(|| format!("\"{}\"", run.lines[same]), String::from);
            let agrees =
                stated.strip_prefix("\"...").map_or(*stated == seen, |end| seen.ends_with(end));
            assert!(agrees, "{page}: {name} gives {seen}, in {:?}", slip.facts);
        }
    }
}

/// Each question is answered in words, and then by a run or by code that other tests hold true.
pub fn assert_answers_give_reasons(page: &str) {
    let text = read(page);
    let answers: Vec<&str> = text.split("<details>").skip(1).collect();
    assert!((3..=10).contains(&answers.len()), "{page}");
    for (number, rest) in (1..).zip(answers) {
        let answer = rest.split_once("</details>").unwrap().0;
        assert!(text.contains(&format!("\n**{number}.** ")), "{page}: {number}");
        let words = answer.split_once("</summary>").unwrap().1.split("```").next().unwrap();
        assert!(words.split_whitespace().count() > 5, "{page}: {number}");
        assert!(
            ["console", "diff", "c\n", "rust\n", "text"]
                .iter()
                .any(|it| answer.contains(&format!("```{it}"))),
            "{answer}"
        );
    }
}
