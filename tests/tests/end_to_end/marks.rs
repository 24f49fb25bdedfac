//! Marks that can be defended: the scheme, the reviews, the feedback, and marking one student again.

use std::fs;

use exercise_tests::markdown::blocks;
use exercise_tests::read;
use serde_json::Value;
use tests::variants::source;

use crate::grade::{GRADE, columns};
use crate::shell::{Shell, has_compiler};

#[test]
#[ignore = "builds and checks one program after another"]
fn a_doubtful_mark_is_listed_for_review() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let right = source("reverse.c").unwrap();
    let with = |start: &str| right.replace("main(void) {", &format!("main(void) {{ {start}"));
    for (name, text) in [
        ("a.c", right.clone()),
        ("b.c", source("reverse/one-line").unwrap()),
        ("c.c", right.replace("    return 0;", "    return 1;")),
        (
            "d.c",
            format!("#include <stdlib.h>\n{}", with("volatile char *p = malloc(4); p[4] = 0;")),
        ),
        ("e/q2-1.c", right.clone()),
        ("e/q2-2.c", "int main(void) { return 0; }".into()),
        ("f.c", with("int unfinished")),
        ("g.c", format!("#include <conio.h>\n{right}")),
        ("h.c", "int main(void) { return 0; }".into()),
    ] {
        shell.write(&format!("class/{name}"), text);
    }
    let said = shell.expect(GRADE, 0, "To review:\n  c: right answers");
    let expected = [
        "100|",
        "20|",
        "0|right answers, lost for the exit code",
        "0|lost marks for undefined behaviour",
        "100|q2-1.c was the best of 2 programs",
        "0|a mark of 0",
        "0|a mark of 0",
        "0|a mark of 0",
    ];
    assert_eq!(columns(&shell, "score review"), expected, "{said}");

    // The feedback's last line repeats the run.
    let page = fs::read_to_string(shell.path("out/b.txt")).unwrap();
    assert!(page.starts_with("Feedback for b\nMark: 20 out of 100\n\nSkills"), "{page}");
    assert!(
        !page.contains("examples/") && !page.contains(".rs") && !page.contains("/tmp"),
        "{page}"
    );
    let again =
        shell.expect(&format!("cd class; {}", page.lines().last().unwrap()), 1, "Failed case");
    assert!(page.contains(again.lines().find(|line| line.starts_with("Failed case")).unwrap()));
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_mark_that_only_wording_or_undefined_behaviour_lowered_is_listed() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let strands = source("strands.c").unwrap();
    let prompting = strands.replace("main(void) {", "main(void) { printf(\"Size? \");");
    shell.write("strands/class/a.c", prompting);
    shell.expect("strands grade strands/class --cases 0 --csv marks.csv", 0, "");
    assert_eq!(columns(&shell, "review"), ["right answers, lost for their wording"]);

    fs::remove_file(shell.path("marks.csv")).unwrap();
    shell.write("sort/a.c", source("sort.c/greater").unwrap());
    shell.expect("reverse-sort grade sort sort --cases 0 --csv marks.csv", 0, "");
    assert_eq!(columns(&shell, "review"), ["lost marks for undefined behaviour"]);
}

#[test]
fn the_first_part_of_the_lab_beside_the_second_needs_no_review() {
    if has_compiler() {
        let shell = Shell::new();
        shell.expect("boggle new class/ann", 0, "");
        shell.write("class/ann/boggle2.c", source("boggle2.c").unwrap());
        shell.expect("boggle grade class --cases 0 --csv marks.csv", 0, "");
        assert_eq!(columns(&shell, "score review"), ["100|"]);
    }
}

#[test]
fn the_instructor_chooses_the_scheme() {
    let shell = Shell::with_c("reverse/one-line");
    shell.expect(&format!("{GRADE} --weight speed=2"), 2, "the skills are: one line, ");
    shell.expect(&format!("{GRADE} --weight 'one line=-1'"), 2, "a number from 0");
    if has_compiler() {
        let scheme = "--weight One-Line=4 --out-of 15";
        shell.expect(&format!("mkdir class; cp mine.c class; {GRADE} {scheme}"), 0, "");
        assert_eq!(columns(&shell, "score"), ["7.5"]);
        let check =
            format!("reverse-sort check reverse mine.c --cases 3 --results r.json {scheme}");
        shell.expect(&check, 1, "");
        let results: Value =
            serde_json::from_slice(&fs::read(shell.path("r.json")).unwrap()).unwrap();
        let Value::Object(first) = &results["tests"][0] else { panic!("{results}") };
        assert!(first["name"] == "one line" && first["score"] == 7.5 && first["max_score"] == 7.5);
    }
}

/// The first sheet and its feedback are version 2's, which has no `review`.
#[test]
fn marking_one_student_again_changes_nothing_else() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("reverse");
    shell.expect(
        "mkdir class; cp mine.c class/ann_101_9001_a.c; cp mine.c class/bo_102_9002_a.c",
        0,
        "",
    );
    let skills = shell.expect(
        &format!("{GRADE} > /dev/null 2>&1; head -1 marks.csv | cut -d, -f7-11"),
        0,
        "one line",
    );
    let skills = skills.trim();
    let header =
        format!("\u{feff}student,id,late,submission,status,score,{skills},leaks,cause\r\n");
    let row = |name: &str, id: u32, result: &str, score: u32| {
        format!(
            "{name},{id},no,{name}_{id}_{}_a.c,{result},{score},{}no,",
            id + 8900,
            format!("{result},").repeat(5)
        )
    };
    let sheet = |bo: &str| format!("{header}{}\r\n{bo}\r\n", row("ann", 101, "failed", 0));
    // A spreadsheet saved it with semicolons, and the instructor added a column.
    let resaved = |text: String| {
        text.replace(',', ";").replace("\r\n", ";\"late; excused\"\n").replacen(
            "\"late; excused\"",
            "notes",
            1,
        )
    };
    for (saved, who) in [(&(|text| text) as &dyn Fn(String) -> String, "102"), (&resaved, "BO")] {
        shell.write("marks.csv", saved(sheet(&row("bo", 102, "failed", 0))));
        ["out/ann_101.txt", "out/bo_102.txt"]
            .iter()
            .for_each(|name| shell.write(name, "Failed case 1 (sample)\n"));
        let said = shell.expect(&format!("{GRADE} --only {who}"), 0, "1 of 1 submission passed");
        assert!(said.contains("from 0 to 100"), "{said}");
        let now = fs::read_to_string(shell.path("marks.csv")).unwrap();
        for row in [row("ann", 101, "failed", 0), row("bo", 102, "passed", 100)] {
            assert!(
                now.contains(saved(row + "\r\n").trim_end().trim_end_matches("notes")),
                "{now}"
            );
        }
        shell.expect(
            "cat out/*.txt",
            0,
            "Failed case 1 (sample)\nFeedback for bo (102)\nMark: 100",
        );
    }
    shell.expect(&format!("{GRADE} --only cy"), 2, "no student has the name or id");
    shell.expect(
        &format!("cp marks.csv kept; CC=missing {GRADE} --only bo; cmp marks.csv kept"),
        0,
        "not marked",
    );
}

/// The two scripts run as they stand, under another root and with stand-ins for the installers.
#[test]
fn the_gradescope_recipe_gives_results() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("strands.c");
    let page = read("common/marker/README.md");
    let root = shell.path("autograder").display().to_string();
    let scripts = blocks(&page, "bash");
    for (name, (_, script)) in ["setup.sh", "run_autograder"].iter().zip(&scripts) {
        shell.write(name, script.replace("/autograder", &root));
    }
    shell.write("bin/apt-get", "#!/bin/sh");
    shell.write("bin/curl", "#!/bin/sh\necho true");
    shell.write(
        ".cargo/bin/cargo",
        "#!/bin/sh\n[ -d \"$4\" ] && mkdir \"$6/bin\" && cp \"$(command -v strands)\" \"$6/bin\"",
    );
    shell.write("autograder/source/strands/examples/strands.c", "a solution");
    shell.write("autograder/source/tests/c/strands.c", "another");
    let run = "chmod +x bin/* .cargo/bin/*; mkdir autograder/results autograder/submission
        cp mine.c autograder/submission; HOME=$PWD PATH=$PWD/bin:$PATH bash setup.sh &&
        bash run_autograder && [ -z \"$(ls -A autograder/source)\" ] && cat autograder/results/results.json";
    shell.expect(run, 0, "\n  \"score\": 20.0,\n");

    // There, rustc is only where rustup put it.
    shell.write("mine.rs", "fn main() {}");
    let in_rust = "root=$(rustc --print sysroot) && ln -s \"$root/bin/rustc\" .cargo/bin &&
        mkdir plain && ln -s /usr/bin/* plain && rm -f plain/rustc autograder/*/mine.c autograder/results/* &&
        cp mine.rs autograder/submission && HOME=$PWD PATH=$PWD/plain bash run_autograder";
    shell.expect(in_rust, 0, "printed nothing");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn leaving_out_the_join_costs_what_leaving_out_the_reversal_does() {
    if has_compiler() {
        let shell = Shell::new();
        shell.write("class/a.c", source("strands/empty-join").unwrap());
        shell.write("class/b.c", source("strands/reversal-not-called").unwrap());
        shell.expect("strands grade class --cases 0 --csv marks.csv", 0, "");
        assert_eq!(columns(&shell, "score"), ["40", "40"]);
    }
}
