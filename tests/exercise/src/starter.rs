//! The whole solutions, and the starters that `new` makes from them.

use crate::shell::{Shell, has_compiler};
use crate::{Exercise, read};

/// A student's folder, as `new` leaves it.
pub struct Work {
    /// It stands in that folder.
    pub shell: Shell,
    /// Our whole solution.
    pub solution: String,
    /// The file to work in.
    pub file: String,
    /// The command of the folder's README that builds it, which is made to refuse any warning.
    pub build: String,
    /// The one that runs it on the sample.
    pub run: String,
    /// The one that checks it, with few random cases.
    pub check: String,
}

impl Work {
    /// The starter in the language of this solution.
    pub fn new(exercise: &Exercise, solution: &str) -> Self {
        let shell = exercise.shell();
        let is_c = solution.ends_with(".c");
        let lang = if is_c { "c" } else { "rust" };
        shell.expect(&format!("{} . --lang {lang}", exercise.command("new")), 0, "Wrote");
        let readme = shell.read("README.md");
        let commands = readme.split_once("## Commands").unwrap().1.lines();
        let commands: Vec<_> = commands.filter_map(|line| line.strip_prefix("    ")).collect();
        let [copy @ .., build, run, check] = &commands[..] else { panic!("{readme}") };
        shell.expect(&copy.concat(), 0, "");
        Self {
            shell,
            solution: read(solution),
            file: check.rsplit(' ').next().unwrap().into(),
            build: if is_c {
                format!("{build} -pedantic -Werror")
            } else {
                format!("export RUSTFLAGS=-Dwarnings; {build}")
            },
            run: run.to_string(),
            check: format!("{check} --cases 3"),
        }
    }

    /// The skills that the code passes.
    fn passed(&self, code: &str) -> Vec<String> {
        self.shell.write(&self.file, code);
        let said = self.shell.run(&self.check).1;
        assert!(said.lines().count() <= 50, "{said}");
        assert!(["Passed all", "input", "is missing"].iter().any(|it| said.contains(it)), "{said}");
        let skills = said.split_once("Skills:\n").expect(&said).1.lines();
        skills.filter_map(|line| Some(line.strip_suffix(" passed")?.trim().into())).collect()
    }
}

/// The starter in Rust, and in C if there is a compiler.
fn in_each_language(exercise: &Exercise) -> impl Iterator<Item = Work> {
    let solutions =
        has_compiler().then_some(exercise.c_solution).into_iter().chain([exercise.rust_solution]);
    solutions.map(|solution| Work::new(exercise, solution))
}

/// The starters and the solutions build with no warning, and the solutions pass.
pub fn assert_solutions_pass(exercise: &Exercise) {
    let front_page = read("README.md");
    assert!(
        front_page.contains(exercise.c_solution) && front_page.contains(exercise.rust_solution)
    );
    for Work { shell, solution, file, build, run, check } in in_each_language(exercise) {
        shell.expect(&build, 0, "");
        shell.write(&file, solution);
        shell.expect(&format!("{build} && {run} | cmp - sample.ans"), 0, "");
        let exact = if exercise.subcommand.is_empty() { "" } else { "--exact" };
        let said = shell.expect(&format!("{check} {exact}"), 0, "Passed all");
        assert!(!said.contains("warning") && !said.contains("Review"), "{said}");
    }
}

/// A step's comment and code, up to an empty line or the end of its block.
pub fn step<'a>(code: &'a str, mark: &str) -> &'a str {
    let rest = &code[code.find(&format!("    // {mark}")).expect(mark)..];
    &rest[..["\n\n", "\n}"].iter().filter_map(|end| rest.find(end)).min().unwrap()]
}

/// The program after each step, from none to all.
pub fn stages(work: &Work) -> Vec<String> {
    let mut stages = vec![work.shell.read(&work.file)];
    if work.file == "boggle2.c" {
        let scan = work.solution.lines().find(|line| line.contains("count - 1], word)")).unwrap();
        let second = work.solution.replace(scan, "");
        let first =
            second.replace("return BinarySearchWord(node->words, node->count, word)", "return 0");
        return [stages, vec![first, second, work.solution.clone()]].concat();
    }
    let labels =
        work.solution.split("// Step ").skip(1).map(|rest| rest.split(':').next().unwrap());
    let mut labels: Vec<_> = labels.into_iter().collect();
    labels.sort();
    for parts in labels.chunk_by(|a, b| a[..1] == b[..1]) {
        let fill = |code: String, label: &&str| {
            let answer = step(&work.solution, &format!("Step {label}:"));
            code.replace(step(&code, &format!("TODO {label}:")), answer)
        };
        stages.push(parts.iter().fold(stages[stages.len() - 1].clone(), fill));
    }
    stages
}

/// The table of steps in a starter's README is true.
pub fn assert_each_step_passes_its_skill(exercise: &Exercise) {
    for work in in_each_language(exercise) {
        let task = work.shell.read("README.md");
        let passed: Vec<_> = stages(&work).iter().map(|code| work.passed(code)).collect();
        assert!(passed.len() > 2 && passed[0].is_empty(), "{}: {passed:?}", work.file);
        for (number, pair) in (1..).zip(passed.windows(2)) {
            let row = task.lines().find(|line| line.starts_with(&format!("| {number} |"))).unwrap();
            let named = row.rsplit("| ").next().unwrap().split([',', '|']).next().unwrap().trim();
            let has = |skills: &Vec<String>| skills.iter().any(|skill| skill == named);
            assert!(!has(&pair[0]) && has(&pair[1]), "{}, step {number}: {passed:?}", work.file);
        }
        work.shell.expect(&work.check, 0, "Passed all");
    }
}

/// One in Rust also has a table for a reader who knows C.
pub fn assert_each_step_has_a_hint(exercise: &Exercise) {
    for path in [exercise.c_solution, exercise.rust_solution] {
        let readme = Work::new(exercise, path).shell.read("README.md");
        let steps: Vec<_> =
            (1..9).filter(|step| readme.contains(&format!("\n| {step} |"))).collect();
        assert!(steps.len() >= 2, "{path}");
        for step in steps {
            assert!(readme.contains(&format!("<details><summary>Step {step}")), "{path}: {step}");
        }
        assert_eq!(readme.contains("| C | Rust |"), path.ends_with(".rs"), "{path}");
    }
}
