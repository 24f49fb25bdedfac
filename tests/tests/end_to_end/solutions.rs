//! The eight whole solutions, and the starters that `new` makes from them.

use std::fs;

use tests::variants::checker;
use tests::workspace;

use crate::shell::{Shell, has_compiler};

const SOLUTIONS: [&str; 8] = [
    "strands/examples/strands.c",
    "strands/examples/strands_solution.rs",
    "boggle/examples/boggle2.c",
    "boggle/examples/boggle_solution.rs",
    "reverse-sort/examples/reverse.c",
    "reverse-sort/examples/reverse_solution.rs",
    "reverse-sort/examples/sort.c",
    "reverse-sort/examples/sort_solution.rs",
];

/// A student's folder, as `new` leaves it.
struct Work {
    shell: Shell,
    solution: String,
    /// The file to work in, and the commands of the folder's README.
    file: String,
    build: String,
    run: String,
    check: String,
}

impl Work {
    fn new(path: &str) -> Self {
        let shell = Shell::new();
        let name = path.rsplit('/').next().unwrap();
        let (program, arguments) = checker(name);
        let lang = if name.ends_with(".c") { "c" } else { "rust" };
        shell.expect(
            &format!("{program} new {} . --lang {lang}", arguments[1..].concat()),
            0,
            "Wrote",
        );
        let readme = fs::read_to_string(shell.path("README.md")).unwrap();
        let commands = readme.split_once("## Commands").unwrap().1.lines();
        let commands: Vec<_> = commands.filter_map(|line| line.strip_prefix("    ")).collect();
        let [copy @ .., build, run, check] = &commands[..] else { panic!("{readme}") };
        shell.expect(&copy.concat(), 0, "");
        Self {
            shell,
            solution: fs::read_to_string(workspace().join(path)).unwrap(),
            file: check.rsplit(' ').next().unwrap().into(),
            build: format!(
                "{build} {}",
                if lang == "c" { "-pedantic -Werror" } else { "-Dwarnings" }
            ),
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

#[test]
#[ignore = "builds and checks one program after another"]
fn each_solution_builds_alone_passes_and_is_on_the_front_page() {
    let front_page = fs::read_to_string(workspace().join("README.md")).unwrap();
    for path in SOLUTIONS.into_iter().filter(|_| has_compiler()) {
        let Work { shell, solution, file, build, run, check } = Work::new(path);
        assert!(front_page.contains(path));
        shell.expect(&build, 0, "");
        shell.write(&file, solution);
        shell.expect(&format!("{build} && {run} | cmp - sample.ans"), 0, "");
        let exact = if path.starts_with("reverse-sort") { "--exact" } else { "" };
        let said = shell.expect(&format!("{check} {exact}"), 0, "Passed all");
        assert!(!said.contains("warning") && !said.contains("Review"), "{said}");
    }
}

#[test]
fn both_parts_of_boggle_play_the_same_game_and_free_everything() {
    if has_compiler() {
        let Work { shell, solution, file, build, run, .. } = Work::new(SOLUTIONS[2]);
        shell.expect(&format!("{build} && {run} | cmp - sample.ans"), 0, "");
        shell.expect("LC_ALL=C sort -uc words.txt && wc -l < words.txt", 0, "25143");
        shell.write(&file, solution);
        shell.expect(
            &format!("{build} -fsanitize=address -no-pie && {run} && ./mine"),
            0,
            "Score: 11",
        );
    }
}

/// A step's comment and code, up to an empty line or the end of its block.
fn step<'a>(code: &'a str, mark: &str) -> &'a str {
    let rest = &code[code.find(&format!("    // {mark}")).expect(mark)..];
    &rest[..["\n\n", "\n}"].iter().filter_map(|end| rest.find(end)).min().unwrap()]
}

/// The program after each step, from none to all.
fn stages(work: &Work) -> Vec<String> {
    let mut stages = vec![fs::read_to_string(work.shell.path(&work.file)).unwrap()];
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

#[test]
#[ignore = "builds and checks one program after another"]
fn each_step_of_a_starter_passes_the_skill_that_its_task_names() {
    for work in SOLUTIONS.into_iter().filter(|_| has_compiler()).map(Work::new) {
        let task = fs::read_to_string(work.shell.path("README.md")).unwrap();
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

#[test]
fn new_replaces_no_file() {
    let shell = Shell::new();
    shell.write("work/sample.ans", "mine");
    shell.expect("strands new work", 2, "work/sample.ans already exists");
    assert_eq!(shell.expect("ls work; cat work/*", 0, ""), "sample.ans\nmine");
}

#[test]
fn a_starters_readme_has_a_hint_for_each_step_and_rust_beside_c() {
    for path in SOLUTIONS {
        let readme = fs::read_to_string(Work::new(path).shell.path("README.md")).unwrap();
        let steps: Vec<_> =
            (1..9).filter(|step| readme.contains(&format!("\n| {step} |"))).collect();
        assert!(steps.len() >= 2, "{path}");
        for step in steps {
            assert!(readme.contains(&format!("<details><summary>Step {step}")), "{path}: {step}");
        }
        assert_eq!(readme.contains("| C | Rust |"), path.ends_with(".rs"), "{path}");
    }
}

#[test]
fn a_starters_build_line_links_sqrt_and_a_right_first_step_gets_no_warning() {
    if !has_compiler() {
        return;
    }
    let Work { shell, solution, file, build, .. } = Work::new(SOLUTIONS[6]);
    shell.write(
        &file,
        solution.replace("compare(p->x * p->x + p->y * p->y,", "compare(sqrt(p->x),"),
    );
    shell.expect(&build, 0, "");

    let Work { shell, file, build, .. } = Work::new(SOLUTIONS[0]);
    let starter = fs::read_to_string(shell.path(&file)).unwrap();
    let answer = "    return code == NULLPTR ? NULL : grid[r + DR[code]][c + DC[code]];";
    shell.write(&file, starter.replace(step(&starter, "TODO 1a"), answer));
    shell.expect(&build, 0, "");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_report_points_only_to_a_page_that_is_there() {
    if has_compiler() {
        let Work { shell, check, .. } = Work::new(SOLUTIONS[6]);
        shell.write("sort.c", tests::variants::source("sort.c/int-difference").unwrap());
        shell.expect(&check, 1, "an int. README.md has a hint for each step.\n");
        shell.expect(&format!("rm README.md; {check}"), 1, "an int.\n");
    }
}

#[test]
fn rustcs_help_is_kept_and_only_a_marker_hears_that_rust_is_not_c() {
    let Work { shell, solution, file, check, .. } = Work::new(SOLUTIONS[1]);
    shell.write(&file, solution.replace("let mut head", "let head"));
    shell.expect(&check, 2, "help: consider making this binding mutable");
    shell.write("class/ann.rs", solution);
    shell.expect("strands grade class --cases 0", 0, "ann: the assignment demands C");
}
