//! What an instructor must hear before they trust a mark or an upload.

use std::fs;

use tests::variants::source;

use crate::grade::columns;
use crate::shell::{Shell, has_compiler};

const UPLOAD: &str = "strands grade class --csv marks.csv --gradebook book.csv --upload up --force";

/// Marks a solution with one change, and returns `score|cause|review` and the page.
fn marked(grade: &str, solution: &str, from: &str, to: &str) -> (String, String) {
    let shell = Shell::new();
    let code = source(solution).unwrap();
    assert!(code.contains(from), "{from}");
    shell.write("class/ann.c", code.replacen(from, to, 1));
    shell.expect(&format!("{grade} class --cases 0 --csv marks.csv --feedback out"), 0, "");
    let page = fs::read_to_string(shell.path("out/ann.txt")).unwrap();
    (columns(&shell, "score cause review").remove(0), page.replace('\n', " "))
}

#[test]
#[ignore = "builds and checks one program after another"]
fn right_answers_among_extra_lines_are_listed() {
    if !has_compiler() {
        return;
    }
    for (grade, solution, place, trace) in [
        ("strands grade", "strands.c", "tail->next = head;", "puts(\"joining\");"),
        ("boggle grade", "boggle", "int main(int argc, char **argv) {", "puts(\"loading\");"),
        ("reverse-sort grade reverse", "reverse.c", "- i] = kept;", "puts(line);"),
        (
            "reverse-sort grade sort",
            "sort.c",
            "double b) {",
            "printf(\"is %f below %f?\\n\", a, b);",
        ),
    ] {
        let (row, page) = marked(grade, solution, place, &format!("{place} {trace}"));
        assert!(row.contains("|extra lines|") && row.contains("lost for extra lines"), "{row}");
        assert!(page.contains("The fault is the extra lines."), "{page}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn boggle_lists_another_table_of_points_and_names_too_many_comparisons() {
    if !has_compiler() {
        return;
    }
    let (row, _) =
        marked("boggle grade", "boggle2.c", "1, 1, 2, 3, 5}", "100, 200, 300, 400, 500}");
    assert!(
        row.starts_with("80|") && row.contains("only for what the whole program prints"),
        "{row}"
    );
    let wasteful = "for (int i = 0; i < 20; i++) if (strcmp(word, words[mid]) == 0) return 1;";
    let (row, _) = marked("boggle grade", "boggle2.c", "if (order == 0) return 1;", wasteful);
    assert_eq!(row, "80|too many comparisons|");
}

#[test]
#[cfg(target_os = "linux")]
fn grade_says_when_it_cannot_look_for_memory_errors() {
    if has_compiler() {
        let shell = Shell::with_c("reverse.c");
        let grade = "reverse-sort grade reverse class --cases 0 --csv marks.csv --force";
        let said = shell.expect(&format!("mkdir class; cp mine.c class; {grade}"), 0, "");
        assert!(!said.contains("looked for"), "{said}");
        let said = shell.expect(&format!("ulimit -v 4000000; {grade}"), 0, "");
        let (before, after) = said.split_once("[1/1]").unwrap();
        assert!(
            [before, after].iter().all(|it| it.contains("looked for") && it.contains("ulimit -v"))
        );
        assert_eq!(columns(&shell, "score review"), ["100|"]);
    }
}

fn class(names: &[&str], book: &str) -> Shell {
    let shell = Shell::new();
    names.iter().for_each(|name| shell.write(&format!("class/{name}"), "text"));
    shell.write("book.csv", book);
    shell
}

#[test]
fn canvas_gets_no_mark_for_n_a_and_the_late_are_named() {
    let names = ["ann_101_9001_a.pdf", "bo_LATE_102_9002_a.pdf", "cy_LATE_103_9003_a.pdf"];
    let book =
        "Student,ID,Section,Lab (5)\nPoints Possible,,,10\nAnn,101,A,N/A\nBo,102,A,\nCy,103,A,\n";
    let shell = class(&names, book);
    let late = "deducts from these scores, so do not as well):\n  bo (102)\n  cy (103)\n";
    let said = shell.expect(UPLOAD, 0, late);
    assert!(said.contains("posted (left out):\n  ann (101)\n") && !said.contains("would change"));
    assert!(!shell.expect("cat up/*", 0, "Bo,102").contains("101"));

    let sheet = fs::read_to_string(shell.path("marks.csv")).unwrap();
    shell.write("marks.csv", sheet.replace("9002_a.pdf,no program,0", "9002_a.pdf,no program,5"));
    // A score that was lowered by hand is the one that Canvas would lower twice.
    shell.expect(&UPLOAD.replace("--csv", "--from"), 0, late);
    shell.expect("cat up/grades.csv", 0, "Bo,102,A,0.5");
}

#[test]
fn an_assignment_is_found_by_its_first_words() {
    let book = "Student,ID,Section,Lab 30 (500),Lab 3: Strands (501),Quiz (502),Quiz 2 (503)\n\
        Points Possible,,,1,2,3,4\nAnn,101,A,,,,\n";
    let shell = class(&["ann_101_9001_a.pdf"], book);
    for (name, code, part) in [
        ("Lab 3", 0, "Took the column \"Lab 3: Strands (501)\""),
        ("quiz", 0, "1 mark, out of 3"),
        ("Lab", 2, "matches several"),
        ("Lab 4", 2, "matches none"),
    ] {
        shell.expect(&format!("{UPLOAD} --assignment '{name}'"), code, part);
    }
}

#[test]
fn moodles_scale_is_refused_and_its_workflow_hides_no_lock() {
    let english = "Identifier,Full name,Grade,Scale,Last modified (grade)\nParticipant 7,Al,,\"Poor\nGood\",-\n";
    let shell = class(&["Al_7_assignsubmission_file/a.pdf"], english);
    shell.expect(&format!("{UPLOAD} --out-of 10"), 2, "have it graded in points");

    let header = "ID,Name,Bewertung,Bestwertung,Workflow,Änderbar,Zuletzt geändert (Bewertung)";
    shell.write("book.csv", format!("{header}\nTeilnehmer/in7,Al,,Gut,Freigegeben,Ja,-\n"));
    shell.expect(UPLOAD, 2, "may be graded on a scale");
    shell.expect(&format!("{UPLOAD} --out-of 10"), 0, "may be graded on a scale");
    shell.write("book.csv", format!("{header}\nTeilnehmer/in7,Al,,10,Freigegeben,Nein,-\n"));
    shell.expect(UPLOAD, 0, "whose grade is locked");
}

#[test]
fn another_sites_download_is_suspected() {
    let shell = Shell::new();
    for user in ["ann", "bo", "cy"] {
        shell.write(&format!("class/Lab 3_{user}_attempt_2026-10-10.txt"), "A receipt");
        shell.write(&format!("class/Lab 3_{user}_attempt_2026-10-10_mine.c"), "int main() {}");
    }
    let grade = "CC=missing strands grade class";
    shell.expect(grade, 1, "3 of these 6 entries hold no program, so this may be another site's");
    assert!(!shell.expect(&format!("{grade} --layout plain"), 1, "").contains("another site"));
}
