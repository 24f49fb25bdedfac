//! An upload undoes nobody's work: a row in doubt is held back and named.

use std::fs::File;

use tests::variants::source;
use zip::ZipArchive;

use crate::decisions::{FROM, UPLOAD, marked_class, read, with_anns};
use crate::grade::{GRADE, columns};
use crate::shell::{Shell, has_compiler};

/// Makes an upload. Returns the names in its marks, and what was said.
fn upload(shell: &Shell, flags: &str) -> (Vec<String>, String) {
    let said = shell.expect(&format!("{FROM} {UPLOAD} {flags}"), 0, "into the column \"Lab (5)\"");
    let grades = read(shell, "up/grades.csv");
    let names: Vec<String> =
        grades.lines().skip(1).map(|line| line.split(',').next().unwrap().into()).collect();
    let feedback = ZipArchive::new(File::open(shell.path("up/feedback.zip")).unwrap()).unwrap();
    assert_eq!(feedback.len(), names.len());
    (names, said)
}

#[track_caller]
fn assert_sends(shell: &Shell, flags: &str, names: &[&str], part: &str) {
    let (sent, said) = upload(shell, flags);
    assert!(sent == names && said.contains(part), "{sent:?}\n{said}");
}

#[test]
fn a_score_or_a_comment_for_other_work_waits_until_its_review_is_emptied() {
    for (score, comment, word) in [("10", "", "score"), ("0", "The 0 stands", "comment")] {
        let shell = marked_class();
        shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), score, comment));
        shell.write("class/ann_101_9005_a.h", "int a;");
        let review = format!("your {word} stays, but the files have changed");
        for _ in 0..2 {
            shell.expect(&format!("{GRADE} --update"), 0, &review);
            assert_sends(&shell, "--replace", &["Bo", "Cy"], "and then empty their review");
        }
        let looked =
            read(&shell, "marks.csv").replace(&format!("\"{review}; no program was found\""), "");
        shell.write("marks.csv", looked);
        assert_sends(&shell, "", &["Ann", "Bo", "Cy"], "To upload 3 marks");
    }
}

#[test]
fn a_mark_that_the_site_has_is_kept_unless_it_is_to_be_replaced() {
    let shell = marked_class();
    shell.write(
        "book.csv",
        read(&shell, "book.csv").replace("101,A,", "101,A,7.00").replace("102,A,", "102,A,0.00"),
    );
    assert_sends(&shell, "", &["Cy"], "Held back:\n  ann (101): the site has 7.00, and we have 0");
    assert_sends(&shell, "", &["Cy"], "(not sent again):\n  bo (102)\n");
    assert_sends(&shell, "--only ann", &["Ann"], "Ann (101): from 7.00 to 0");
    assert_sends(&shell, "--replace", &["Ann", "Bo", "Cy"], "Ann (101): from 7.00 to 0");
}

#[test]
fn a_canvas_group_goes_only_with_one_mark() {
    let shell = marked_class();
    shell.expect(
        &format!("mv class/bo_102_9002_a.pdf class/bo_102_9001_a.pdf; {GRADE} --update"),
        0,
        "",
    );
    assert_sends(&shell, "", &["Ann", "Bo", "Cy"], "");
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "8", ""));
    assert_sends(&shell, "", &["Cy"], "in which ann (101) has 8 and bo (102) has 0");
    assert_sends(&shell, "--only bo", &[], "Give them one score");
}

#[test]
fn a_sort_that_leaves_the_last_columns_behind_sends_nobody_anothers_report() {
    for first_left_behind in [",out/", ".txt,", ",,0,out/"] {
        let shell = marked_class();
        let sheet = read(&shell, "marks.csv");
        let lines: Vec<&str> = sheet.lines().collect();
        let place = |line: &str| {
            line.find(first_left_behind).unwrap() + first_left_behind.find(',').unwrap()
        };
        let [ann, bo] = [lines[1], lines[2]].map(|line| line.split_at(place(line)));
        shell.write(
            "marks.csv",
            format!("{}\n{}{}\n{}{}\n{}\n", lines[0], bo.0, ann.1, ann.0, bo.1, lines[3]),
        );
        assert_sends(&shell, "--replace", &["Cy"], "ann (101): their report is another row's");
        assert!(!read(&shell, "out/ann_101.txt").contains("To repeat"));
        shell.expect(&format!("{GRADE} --update"), 0, "");
        assert_sends(&shell, "", &["Ann", "Bo", "Cy"], "");
    }
}

#[test]
fn an_export_that_matches_nobody_stops_the_upload() {
    let shell = marked_class();
    shell.write("book.csv", "Student,ID,Section,Lab (5)\nPoints Possible,,,10\nZed,999,A,\n");
    shell.expect(&format!("{FROM} {UPLOAD}"), 2, "no submission matches a student in book.csv");
    assert!(!shell.path("up").exists());
}

#[test]
fn an_older_download_replaces_no_newer_work() {
    // Canvas numbers its files, and in a plain folder the sheet remembers what it has marked.
    for [old, new] in [["ann_101_9005_a.h", "ann_101_9006_a.h"], ["ann.h", "ann.h"]] {
        let shell = Shell::new();
        let mark = |name: &str, text: &str| {
            shell.expect(
                &format!("rm -rf class; mkdir class; echo {text} > class/{name}; {GRADE} --force"),
                0,
                "",
            )
        };
        mark(old, "first");
        mark(new, "second");
        let sheet = read(&shell, "marks.csv");
        assert!(mark(old, "first").contains("this download is older"));
        assert_eq!(read(&shell, "marks.csv"), sheet);
        let said = shell.expect(FROM, 0, "this download is older");
        assert!(!said.contains("--update"), "{said}");
        // A student may go back to their first version, which is then a new file.
        assert_eq!(mark(&new.replace("9006", "9007"), "first").contains("older"), old == new);
    }
}

#[test]
fn marking_again_keeps_each_rows_seed_cases_and_time() {
    let shell = marked_class();
    let again = "reverse-sort grade reverse class --csv marks.csv";
    shell.expect(&format!("{again} --only bo --timeout 9 --seed 18446744073709551615"), 0, "");
    shell.write("class/dee_104_9004_a.pdf", "text");
    shell.expect(
        &format!("{again} --update; cat out/bo_102.txt"),
        0,
        "615 --cases 3 --timeout 9\n",
    );
    let usual = "seed=1 | cases=3";
    let own = "seed=18446744073709551615 | cases=3 | timeout=9";
    assert_eq!(columns(&shell, "settings"), [usual, own, usual, usual]);
    shell.write("marks.csv", read(&shell, "marks.csv").replace("timeout=9", "timeout=soon"));
    shell.expect(&format!("{again} --update"), 2, "row 3 (bo): expected \"seed=1");
}

#[test]
fn a_score_that_new_weights_change_is_listed() {
    if has_compiler() {
        let shell = marked_class();
        shell.write("class/ann_101_9005_a.c", source("reverse/one-line").unwrap());
        shell.expect(&format!("{GRADE} --only ann"), 0, "");
        shell.expect(
            &format!("{GRADE} --only bo --weight 'one line=1'"),
            0,
            "ann (101): from 10 to 4\n",
        );
    }
}

#[test]
fn runs_that_end_together_keep_each_others_rows() {
    let shell = Shell::new();
    (0..12).for_each(|number| shell.write(&format!("class/s{number}/a.h"), number.to_string()));
    shell.expect(&format!("for n in $(seq 0 11); do {GRADE} --only s$n & done; wait"), 0, "");
    assert_eq!(columns(&shell, "student").len(), 12);
}

#[test]
fn what_goes_up_is_named() {
    let shell = marked_class();
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "18", ""));
    let said = upload(&shell, "").1;
    assert!(said.contains("ann (101): 18 out of 20 goes up as 9 out of 10\n"), "{said}");
    assert!(
        said.contains("still listed for review:\n  ann (101): no program was found\n"),
        "{said}"
    );

    let shell = Shell::new();
    let mut book =
        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\n".to_string();
    let statuses =
        ["Submitted for grading - 2 days late", "Draft (not submitted)", "Submitted for grading"];
    for (number, status) in statuses.iter().enumerate() {
        shell.write(&format!("class/Al_{number}_assignsubmission_file/a.pdf"), "text");
        book += &format!("Participant {number},Al,{status},,20.00,-\n");
    }
    shell.write("book.csv", book);
    let listed =
        format!("late or a draft:\n  Al (0): {}\n  Al (1): {}\n\n", statuses[0], statuses[1]);
    shell.expect(&format!("{GRADE} --gradebook book.csv --upload up"), 0, &listed);
}
