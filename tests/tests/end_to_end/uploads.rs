//! The files that go back to Canvas and Moodle.

use std::fs::{self, File};

use tests::variants::source;
use zip::ZipArchive;

use crate::shell::{Shell, has_compiler};

const UPLOAD: &str =
    "reverse-sort grade reverse class --cases 3 --csv marks.csv --gradebook book.csv --upload up";

/// The first program passes one skill of five, the second all, and the rest are no programs.
fn class(names: &[&str], book: &str) -> Shell {
    let shell = Shell::new();
    let mut programs =
        ["reverse/one-line", "reverse"].map(|name| source(name).unwrap()).into_iter();
    for name in names {
        shell.write(&format!("class/{name}"), programs.next().unwrap_or_default());
    }
    shell.write("book.csv", book);
    shell
}

fn uploaded(shell: &Shell) -> (String, Vec<String>) {
    let zip = ZipArchive::new(File::open(shell.path("up/feedback.zip")).unwrap()).unwrap();
    let names = zip.file_names().map(|name| name.unwrap().into_owned());
    (fs::read_to_string(shell.path("up/grades.csv")).unwrap(), names.collect())
}

#[test]
fn canvas_gets_one_column_and_only_the_rows_that_were_marked() {
    if !has_compiler() {
        return;
    }
    let book = "\u{feff}Student;ID;SIS Login ID;Section;Lab 2 (122);Lab 3 (123);Current Score\n\
        ;;;;;Manual Posting;\n    Points Possible;;;;10,00;12,50;(read only)\n\
        Lee, Ann;101;a;A;9,00;;90\n=Bo;102;b;A;;3,00;\nCy;103;c;A;;7,00;\nDee;104;d;A;;EX;\nEve;105;e;A;;4,00;\n";
    let names = [
        "leeann_101_9001_a.c",
        "team_1_LATE_102_9002_a.c",
        "dee_104_9004_a.pdf",
        "eve_105_9005_a.zip",
        "zed_999_9009_a.pdf",
    ];
    let shell = class(&names, book);
    shell.expect(UPLOAD, 2, r#"--assignment NAME, from: "Lab 2 (122)", "Lab 3 (123)""#);
    let command = format!("{UPLOAD} --assignment 'lab 3' --replace");
    let said = shell.expect(&command, 1, "1. In Grades, click Import");
    for list in [
        "as they are):\n  Cy (103)\n\n",
        "by hand):\n  zed (999)\n\n",
        "as they are):\n  dee (104)\n  eve (105)\n",
    ] {
        assert!(said.contains(list), "{said}");
    }
    let (grades, names) = uploaded(&shell);
    assert_eq!(
        grades,
        "Student,ID,Section,Lab 3 (123)\r\n\"Lee, Ann\",101,A,2.5\r\n'=Bo,102,A,12.5\r\n"
    );
    assert_eq!(names, ["leeann_101_9001_feedback.txt", "team_102_9002_feedback.txt"]);

    shell.expect(&command, 2, "--force");
    shell.expect(&format!("{command} --force --only 101"), 0, "To upload 1 mark, out of 12.5");
    shell.expect(&format!("cp book.csv up/grades.csv; {command} --force"), 2, "exists and is not");
}

#[test]
fn moodle_gets_its_own_words_back_and_no_group_is_taken_for_a_student() {
    if !has_compiler() {
        return;
    }
    let english = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
        Participant 7,Zoë Ñ,Sent,,20.00,-,Well done\nParticipant 8,Li Na,Sent,5.00,20.00,\"Monday, 9:00\",\nParticipant 9,Al,,8.00,20.00,-,Kept\n";
    let german = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Feedback\n\
        Teilnehmer/in7;Zoë Ñ;Da;;20,00;-;Gut\nTeilnehmer/in8;Li Na;Da;5,00;20,00;Montag, 9:00;\nTeilnehmer/in9;Al;;8,00;20,00;-;Bleibt\n";
    for (book, expected) in [
        (
            english,
            "Identifier,Grade,Last modified (grade)\r\nParticipant 8,20,\"Monday, 9:00\"\r\nParticipant 7,4,-\r\n",
        ),
        (
            german,
            "ID,Bewertung,Zuletzt geändert (Bewertung)\r\nTeilnehmer/in8,20,\"Montag, 9:00\"\r\nTeilnehmer/in7,4,-\r\n",
        ),
    ] {
        let names = [
            "Zoë Ñ_7_assignsubmission_file/a.c",
            "Red-Li Na_8_assignsubmission_file_/a.c",
            "Blue_9_assignsubmission_file/a.pdf",
        ];
        let shell = class(&names, book);
        let said = shell.expect(&format!("{UPLOAD} --replace"), 0, "by hand):\n  Blue (9)\n");
        assert!(said.find("grading worksheet") < said.find("feedback files"), "{said}");
        let names = ["Red-Li Na_8", "Zoë Ñ_7"]
            .map(|name| format!("{name}_assignsubmission_file_/feedback.txt"));
        assert_eq!(uploaded(&shell), (expected.into(), names.into()));
    }
}

#[test]
fn a_column_that_is_in_doubt_is_asked_for() {
    let header = "Identificador,Nombre completo,Estado,Calificación,Calificación máxima,\
        Última modificación (entrega),Última modificación (calificación)";
    let expected = "Identificador,Calificación,Última modificación (entrega),\
        Última modificación (calificación)\r\nParticipante7,0,-,-\r\n";
    let shell = Shell::new();
    shell.write("class/Ana_7_assignsubmission_file/a.pdf", "text");
    shell.write("book.csv", format!("{header}\nParticipante7,Ana,Enviado,,\"10,00\",-,-\n"));
    let said = shell.expect(UPLOAD, 0, "To upload 1 mark, out of 10");
    assert!(said.contains("tick the box"), "{said}");
    assert_eq!(uploaded(&shell).0, expected);

    let book = "Id,Naam,Klas,Groep,Punten,Hoogste,Gewijzigd (cijfer)\nDeelnemer 7,Ana,,3,,10,-\n";
    shell.write("book.csv", book);
    shell.expect(&format!("{UPLOAD} --force"), 2, "name it with --assignment");
    shell.expect(&format!("{UPLOAD} --force --assignment Naam"), 2, "does not hold grades");
    shell.expect(&format!("{UPLOAD} --force --assignment punten"), 0, "out of 10");
    assert_eq!(uploaded(&shell).0, "Id,Punten,Gewijzigd (cijfer)\r\nDeelnemer 7,0,-\r\n");
}

#[test]
fn canvas_is_read_as_it_exports_and_feedback_goes_by_a_source_file() {
    if !has_compiler() {
        return;
    }
    let book = "LastName,FirstName,ID,Section,Lab Final Score (5)\nPoints Possible,,,,\"1,000\"\n\
        Lee,Ann,101.0,A,750\n";
    let shell = class(&["leeann_101_9002_a.c"], book);
    shell.write("class/leeann_101_9001_a.pdf", "text");
    let said =
        shell.expect(&format!("{UPLOAD} --only 'Lee, Ann'"), 0, "Lee, Ann (101): from 750 to 200");
    assert!(said.contains("known to skip:\n  the column \"Lab Final Score (5)\""), "{said}");
    let grades = "LastName,FirstName,ID,Section,Lab Final Score (5)\r\nLee,Ann,101,A,200\r\n";
    assert_eq!(uploaded(&shell), (grades.into(), vec!["leeann_101_9002_feedback.txt".into()]));
}

#[test]
fn an_upload_to_moodle_says_what_it_will_do() {
    let shell = Shell::new();
    // A Mac keeps an accent apart from its letter.
    shell.write("class/Zoe\u{308}_7_assignsubmission_file/a.pdf", "text");
    shell.write(
        "book.csv",
        "Identifier,Full name,Grade,Maximum grade,Grade can be changed,Last modified (grade)\n\
         Participant 7,Zo\u{eb},5.00,20.00,No,-\n",
    );
    let first = shell.expect(&format!("{UPLOAD} --replace"), 0, "from 5.00 to 0");
    for part in ["whose grade is locked", "still listed for review:\n  Zo"] {
        assert!(first.contains(part), "{first}");
    }
    assert!(first.contains("fresh worksheet") && !first.contains("tick the box"), "{first}");
}
