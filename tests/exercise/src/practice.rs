//! `practice.c` fails as it is handed out, passes with right answers in any style, and fails wrong ones.

use std::collections::BTreeSet;

use crate::answers::Answer;
use crate::shell::{Shell, has_compiler, has_tool};
use crate::{Exercise, read};

const START_OF_THE_TESTS: &str = "// The rest of this file";
const STRICT: &str = "cc -std=c99 -Wall -Wextra -pedantic -Werror practice.c && ./a.out";
/// Each answer is tried with the plainest command, as well as with the one that the file advertises.
const PLAIN: &str = "cc practice.c -lm && ./a.out";
/// The label of the lines that a slip makes and that are right too, though they may choose another of two ties.
const HARMLESS: &str = "harmless";

/// Some code, and a slip that could be made in its place.
#[rustfmt::skip]
const SLIPS: [(&str, &str); 33] = [
    (" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" < ", " > "), (" > ", " < "),
    (" == ", " != "), (" != ", " == "), (" && ", " || "), (" || ", " && "), (" < 0", " == -1"),
    (" - 1", ""), (" + 1", ""), (" + ", " - "), (" - ", " + "), (" * ", " + "), (" / 2", ""),
    ("+=", "-="), ("-=", "+="), ("= 0", "= 1"), ("= 1", "= 2"), ("return 0", "return 1"), ("return 1", "return 0"),
    ("return ", ""), ("while", "if"), ("prev", "next"), ("next", "prev"), (".x", ".y"), (".y", ".x"),
    (">x", ">y"), (">y", ">x"), ("char kept", "char kept = 0, lost"), ("->count", "->count - 1"),
];

/// A folder from `new`.
pub struct Practice {
    /// It stands in that folder.
    pub shell: Shell,
    /// `practice.c` with our answers, and its tests as they were handed out.
    pub answered: String,
    /// The command that the file gives for building and running it.
    pub advertised: String,
    functions: Vec<String>,
}

impl Practice {
    /// `None` without a compiler.
    pub fn new(exercise: &Exercise) -> Option<Self> {
        if !has_compiler() {
            return None;
        }
        let shell = exercise.shell();
        shell.expect(&format!("{} .", exercise.command("new")), 0, "practice.c");
        let handed_out = shell.read("practice.c");
        let tests = &handed_out[handed_out.find(START_OF_THE_TESTS).unwrap()..];
        let answers = read(exercise.c_practice);
        let answered = answers[..answers.find("#include \"").unwrap()].to_string() + tests;
        let command = handed_out.lines().find_map(|line| line.strip_prefix("//     ")).unwrap();
        // Without this, older sanitizers crash at random on recent kernels.
        let advertised = command.replace("cc ", "cc -no-pie ");
        let names = tests.lines().filter(|line| line.contains("\", try"));
        let functions = names.map(|line| line.split('"').nth(1).unwrap().into()).collect();
        Some(Self { shell, answered, advertised, functions })
    }

    fn run(&self, code: &str, command: &str) -> (i32, String) {
        self.shell.write("practice.c", code);
        self.shell.run(command)
    }

    fn all_pass(&self) -> String {
        self.functions.iter().map(|name| format!("{name}: passes\n")).collect()
    }
}

/// As it is handed out, each function fails with a line of its own.
pub fn assert_fails_until_answered(exercise: &Exercise) {
    let Some(practice) = Practice::new(exercise) else { return };
    let said = practice.shell.expect(STRICT, 1, "");
    assert!(
        practice.functions.len() >= 4 && said.lines().count() == practice.functions.len(),
        "{said}"
    );
    for (line, function) in said.lines().zip(&practice.functions) {
        assert!(line.starts_with(&format!("{function}: for [")), "{said}");
    }
    assert_eq!(practice.run(&practice.answered, STRICT), (0, practice.all_pass()));
}

/// Each function has three other right answers, and some wrong ones.
pub fn assert_judges_other_answers(exercise: &Exercise) {
    let Some(practice) = Practice::new(exercise) else { return };
    let mut answers = Answer::all_in(exercise.c_answers);
    answers.retain(|answer| answer.label != HARMLESS);
    let (right, wrong): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.is_right());
    for compiler in ["gcc ", "clang "].into_iter().filter(|it| has_tool(it.trim())) {
        let [plain, advertised] =
            [PLAIN, &practice.advertised].map(|it| it.replace("cc ", compiler));
        for style in 0..3 {
            let mut code = practice.answered.clone();
            for function in &practice.functions {
                let mut its_answers = right.iter().filter(|it| it.function == *function);
                code = its_answers.nth(style).expect(function).put_into(&code);
            }
            for command in [&plain, &advertised] {
                let (exit_code, said) = practice.run(&code, command);
                assert!(
                    exit_code == 0 && said.ends_with(&practice.all_pass()),
                    "{command}, style {style}:\n{said}"
                );
            }
        }
        for answer in &wrong {
            let Answer { function, label, body } = answer;
            let code = answer.put_into(&practice.answered);
            let (exit_code, said) = practice.run(&code, &plain);
            assert!(exit_code == 1 && said.contains(label), "{plain}\n{body}\n{said}");
            assert!(!said.contains(&format!("{function}: passes")), "{plain}\n{body}\n{said}");
            let (_, said) = practice.run(&code, &advertised);
            assert!(!said.contains(&format!("{function}: passes")), "{advertised}\n{body}\n{said}");
        }
    }
    for function in &practice.functions {
        assert!(wrong.iter().any(|answer| answer.function == *function), "{function}");
    }
}

/// Each slip is made in each place of our answers, and each statement is left out. The few that pass must be
/// just those that the file of answers calls harmless.
pub fn assert_catches_slips(exercise: &Exercise) {
    let Some(practice) = Practice::new(exercise) else { return };
    let lines: Vec<&str> = practice.answered.lines().collect();
    let mut passing = BTreeSet::new();
    let mut tried = 0;
    let mut is_in_a_step = false;
    for (number, line) in lines.iter().enumerate() {
        is_in_a_step = line.contains("// Step ") || (is_in_a_step && *line != "}");
        let code = line.split("//").next().unwrap().trim();
        for slipped in slips_in(code).into_iter().filter(|_| is_in_a_step) {
            let mut changed = lines.clone();
            changed[number] = &slipped;
            let (_, said) = practice.run(&changed.join("\n"), PLAIN);
            tried += 1;
            // A function that can end with no `return` gets a warning, whatever it then does.
            if said == practice.all_pass() {
                passing.insert(if slipped == ";" { format!("without {code}") } else { slipped });
            }
        }
    }
    let listed = Answer::all_in(exercise.c_answers).into_iter().filter(|it| it.label == HARMLESS);
    let harmless: BTreeSet<String> =
        listed.flat_map(|it| it.body.lines().map(String::from).collect::<Vec<_>>()).collect();
    println!("{tried} slips, of which {} pass", passing.len());
    assert!(tried > 30);
    assert_eq!(passing, harmless);
}

fn slips_in(code: &str) -> Vec<String> {
    let mut slipped = Vec::new();
    for (right, wrong) in SLIPS {
        for (at, _) in code.match_indices(right) {
            slipped.push([&code[..at], wrong, &code[at + right.len()..]].concat());
        }
    }
    slipped.extend(code.ends_with(';').then(|| ";".into()));
    slipped
}
