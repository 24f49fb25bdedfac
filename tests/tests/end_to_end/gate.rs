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
    let held = "another mark:\n  ann (101): the site has 7.00, and we have 0\n";
    assert_sends(&shell, "", &["Bo", "Cy"], held);
    assert_sends(&shell, "", &["Bo", "Cy"], "(sent, perhaps again):\n  bo (102)\n");
    assert_sends(&shell, "--only ann", &["Ann"], "Ann (101): from 7.00 to 0");
    assert_sends(&shell, "--replace", &["Ann", "Bo", "Cy"], "Ann (101): from 7.00 to 0");
}

#[test]
fn members_who_share_a_file_may_have_different_marks() {
    let shell = marked_class();
    let share = format!("mv class/bo_102_9002_a.pdf class/bo_102_9001_a.pdf; {GRADE} --update");
    shell.expect(&share, 0, "");
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "8", ""));
    assert_sends(&shell, "", &["Ann", "Bo", "Cy"], "");
}

#[test]
fn a_groups_mark_waits_if_it_could_spread_over_another() {
    let shell = marked_class();
    let group = format!("mv class/cy_103_9003_a.pdf class/red_103_9003_a.pdf; {GRADE} --update");
    shell.expect(&group, 0, "");
    let book = read(&shell, "book.csv");
    shell.write("book.csv", format!("{book}Dee,104,A,0.00\nEve,105,A,\nFay,106,A,N/A\n"));
    assert_sends(&shell, "", &["Ann", "Bo", "Cy"], "");
    shell.write("book.csv", format!("{book}Dee,104,A,6.00\n"));
    assert_sends(&shell, "", &["Ann", "Bo"], "red (103): we have 0; Dee (104) has 6.00\n");
    assert_sends(&shell, "--only 103", &["Cy"], "Let through, though Canvas gives a group's mark");
}

#[test]
fn holds_are_grouped_by_cause_and_end_with_their_flags() {
    let shell = Shell::new();
    let mut book = "Student,ID,Section,Lab (5)\nPoints Possible,,,100\n".to_string();
    let class =
        [("LATE_", "0.00"), ("LATE_", "0.00"), ("LATE_", "45.00"), ("", "45.00"), ("", "50.00")];
    for (number, (late, mark)) in (101..).zip(class) {
        shell.write(&format!("class/al_{late}{number}_9{number}_a.pdf"), "text");
        book += &format!("Al,{number},A,{mark}\n");
    }
    shell.write("book.csv", book);
    shell.expect(GRADE, 0, "");
    shell.write("marks.csv", read(&shell, "marks.csv").replace("no program,0,", "no program,50,"));
    let command = format!("{FROM} --gradebook book.csv --upload up");
    let said = shell.expect(&command, 0, "There is nothing to send");
    assert!(!shell.path("up/grades.csv").exists() && !shell.path("up/feedback.zip").exists());
    for (cause, flags) in [
        ("the automatic 0", "--only 101 --only 102"),
        ("a late policy may explain", "--only 103"),
        ("the site has another mark", "--only 104"),
    ] {
        let lists: Vec<&str> = said.split("\n\n").filter(|list| list.contains(cause)).collect();
        assert!(lists.len() == 1 && lists[0].ends_with(&format!("add:\n    {flags}")), "{said}");
    }
    assert!(said.contains("(not sent again):\n  al (105)\n"), "{said}");

    shell.expect(&format!("{command} --only 101 --only 102"), 0, "To upload 2 marks");
    let said = shell.expect(&format!("{command} --force"), 0, "are an earlier one's");
    assert!(said.contains("\n    --force --only 103\n"), "{said}");
    shell.expect(&format!("{command} --force --force --only 103"), 0, "To upload 1 mark,");
}

#[test]
fn new_work_that_we_cannot_mark_goes_up_with_a_typed_score() {
    let shell = marked_class();
    shell.expect("rm class/ann_*; echo 'Rar!' > class/ann_101_9005_a.rar", 0, "");
    shell.expect(&format!("{GRADE} --update"), 1, "because we cannot mark their new work:\n  ann");
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "18", ""));
    assert_sends(&shell, "", &["Bo", "Cy"], "type their score, and add:\n    --force --only 101\n");
    assert_sends(&shell, "--only 101", &["Ann"], "Let through, though their files have changed");

    shell.expect(&format!("{GRADE} --only 101"), 1, "Let through, though we cannot mark");
    assert_eq!(columns(&shell, "status")[0], "not marked");
    assert_eq!(columns(&shell, "score")[0], "18");
}

#[test]
fn moodles_marks_are_compared_at_its_decimals_and_its_zeros_are_named() {
    let shell = Shell::new();
    let header = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)";
    for name in ["Ann_1", "Bo_2"] {
        shell.write(&format!("class/{name}_assignsubmission_file/a.pdf"), "text");
    }
    shell.expect(GRADE, 0, "");
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "66.67", ""));
    for (shown, is_the_same) in [("13.3", true), ("13.30", false), ("13.4", false)] {
        let rows = format!("Participant 1,Ann,{shown},20.00,-\nParticipant 2,Bo,,20.00,-\n");
        shell.write("book.csv", format!("{header}\n{rows}"));
        let said = shell.expect(&format!("{FROM} {UPLOAD}"), 0, "after the upload:\n  Bo (2)\n");
        assert_eq!(said.contains("Held back"), !is_the_same, "{said}");
        let said = shell.expect(&format!("{FROM} {UPLOAD} --replace"), 0, "");
        assert_eq!(said.contains("would change"), !is_the_same, "{said}");
    }
}

#[test]
fn a_student_who_changes_their_name_keeps_their_report() {
    let shell = marked_class();
    let old = read(&shell, "out/ann_101.txt");
    shell.expect("mv class/ann_101_9001_a.pdf class/nan_101_9001_a.pdf", 0, "");
    assert_sends(&shell, "", &["Bo", "Cy", "Ann"], "");
    assert_eq!(read(&shell, "out/nan_101.txt").lines().last(), old.lines().last());
}

#[test]
fn a_sort_that_leaves_some_columns_behind_is_refused() {
    for first_left_behind in [",out/", ".txt,", ",,0,out/", ".pdf,"] {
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
        let sorted = read(&shell, "marks.csv");
        let page = read(&shell, "out/ann_101.txt");
        let upload = format!("{FROM} {UPLOAD} --only ann --replace");
        for command in [upload, format!("{GRADE} --update"), format!("{GRADE} --only ann")] {
            let said = shell.expect(&command, 2, "as when a sort leaves some columns behind");
            assert!(said.contains("marks.csv~"), "{said}");
        }
        assert_eq!([read(&shell, "marks.csv"), read(&shell, "out/ann_101.txt")], [sorted, page]);
        assert!(!shell.path("up").exists());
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
        assert!(mark(old, "first").contains("has moved on from the work in this download"));
        assert_eq!(read(&shell, "marks.csv"), sheet);
        let said = shell.expect(FROM, 0, "has moved on from the work in this download");
        assert!(!said.contains("--update"), "{said}");
        // A student may go back to their first version, which is then a new file.
        assert_eq!(mark(&new.replace("9006", "9007"), "first").contains("moved on"), old == new);
        mark(&new.replace("9006", "9008"), "third");
        assert!(mark(old, "first").contains("\n    --only "));
        shell.expect(
            &format!("{GRADE} --only ann"),
            0,
            "Let through, though their row has moved on",
        );
        assert!(!shell.expect(FROM, 0, "").contains("would hold"));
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

#[test]
fn a_row_that_sums_every_column_of_numbers_is_told_what_to_keep() {
    let shell = marked_class();
    let sheet = read(&shell, "marks.csv");
    let cell_under = |heading: &str| match heading.trim_start_matches('\u{feff}') {
        "student" => "Total",
        "score" | "proposed" | "saved score" => "0",
        "out of" => "300",
        _ => "",
    };
    let total: Vec<&str> = sheet.lines().next().unwrap().split(',').map(cell_under).collect();
    shell.write("marks.csv", format!("{sheet}{}\n", total.join(",")));
    shell.expect(
        &format!("{FROM} {UPLOAD}"),
        2,
        "such as a total, keep only its name and its score",
    );
    shell.write("marks.csv", format!("{sheet}Total,,,,,250\n"));
    assert_sends(&shell, "", &["Ann", "Bo", "Cy"], "");
    shell.expect(&format!("{GRADE} --update --out-of 10"), 0, "The scale changes from 20 to 10");
    assert!(read(&shell, "marks.csv").contains("\nTotal,,,,,125,"));
}
