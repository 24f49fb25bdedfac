//! The instructor edits the sheet, and `--from` carries their marks to the feedback and the upload.

use std::fs::{self, File};
use std::io::read_to_string;

use tests::variants::source;
use zip::ZipArchive;

use crate::grade::{GRADE, columns, interrupt};
use crate::shell::{Shell, has_compiler};

/// With no compiler, a program that was run would not be marked.
pub const FROM: &str = "CC=missing reverse-sort grade reverse class --from marks.csv";
pub const UPLOAD: &str = "--feedback out --gradebook book.csv --upload up --force";

/// Three students, who have been given 0 out of 20 because they handed in no program.
pub fn marked_class() -> Shell {
    let shell = Shell::new();
    for name in ["ann_101_9001_a.pdf", "bo_102_9002_a.pdf", "cy_103_9003_a.pdf"] {
        shell.write(&format!("class/{name}"), "text");
    }
    shell.write(
        "book.csv",
        "Student,ID,Section,Lab (5)\nPoints Possible,,,10\nAnn,101,A,\nBo,102,A,\nCy,103,A,\n",
    );
    shell.expect(&format!("{GRADE} --out-of 20 --weight 'one line=4'"), 0, "");
    shell
}

pub fn read(shell: &Shell, name: &str) -> String {
    fs::read_to_string(shell.path(name)).unwrap()
}

/// The sheet with Ann's score replaced, and a comment added.
pub fn with_anns(sheet: &str, score: &str, comment: &str) -> String {
    let mut lines: Vec<String> = sheet.lines().map(String::from).collect();
    lines[1] = lines[1]
        .replace("no program,0,", &format!("no program,{score},"))
        .replace("long lines=1,,", &format!("long lines=1,{comment},"));
    lines.join("\r\n")
}

#[test]
fn an_edited_score_reaches_the_feedback_and_the_upload() {
    let shell = marked_class();
    let edited = with_anns(&read(&shell, "marks.csv"), "12.5", "Sent by mail");
    let edited =
        edited.replace("cy_103_9003_a.pdf,no program,0,", "cy_103_9003_a.pdf,no program,,");
    let mut lines: Vec<&str> = edited.lines().collect();
    lines[1..].reverse();
    let resaved = lines.join("\n").replace(',', ";").replace("12.5", "12,5");

    for sheet in [edited, resaved] {
        shell.write("marks.csv", &sheet);
        shell.expect(&format!("{FROM} {UPLOAD}"), 0, "Took 2 marks out of 20");
        assert_eq!(read(&shell, "marks.csv"), sheet);
        assert_eq!(
            read(&shell, "up/grades.csv"),
            "Student,ID,Section,Lab (5)\r\nAnn,101,A,6.25\r\nBo,102,A,0\r\n"
        );
        let page = read(&shell, "out/ann_101.txt");
        let heading = "Feedback for ann (101)\nMark: 12.5 out of 20, which is 6.25 out of 10\n\
            Your instructor set this mark.\nThe checker gave 0 out of 20.\n\
            Your instructor's comment:\n    Sent by mail\n\nSkills:\n";
        assert!(page.starts_with(heading) && page.contains("0 of 10 points"), "{page}");
        assert!(page.contains("only a.pdf"), "{page}");
        let mut zip = ZipArchive::new(File::open(shell.path("up/feedback.zip")).unwrap()).unwrap();
        assert_eq!(zip.len(), 2);
        assert_eq!(
            read_to_string(zip.by_name("ann_101_9001_feedback.txt").unwrap()).unwrap(),
            page
        );
        assert!(!read(&shell, "out/bo_102.txt").contains("instructor"));
    }
}

#[test]
fn an_edit_can_be_taken_back() {
    let shell = marked_class();
    let sheet = read(&shell, "marks.csv");
    let page = read(&shell, "out/ann_101.txt");
    for version in [with_anns(&sheet, "7", "Appeal"), sheet] {
        shell.write("marks.csv", version);
        shell.expect(&format!("{FROM} --feedback out"), 0, "");
    }
    assert_eq!(read(&shell, "out/ann_101.txt"), page);
}

#[test]
fn a_score_that_is_no_mark_is_refused_with_its_row() {
    let shell = marked_class();
    let sheet = read(&shell, "marks.csv");
    for score in ["20.5", "-1", "ten", "NaN", "12/20"] {
        shell.write("marks.csv", with_anns(&sheet, score, ""));
        shell.expect(&format!("{FROM} {UPLOAD}"), 2, "row 2 (ann): expected a score from 0 to 20");
        assert!(!shell.path("up/grades.csv").exists());
    }
}

#[test]
fn the_sheets_own_scheme_holds() {
    let shell = marked_class();
    for flag in ["--out-of 100", "--weight 'one line=2'"] {
        shell.expect(&format!("{FROM} {flag}"), 2, "or change them with --update");
    }
    shell.expect(&format!("{FROM} --out-of 20 --weight 'one line=4'"), 0, "out of 20");
    if has_compiler() {
        shell.write("class/ann_101_9005_a.c", source("reverse/one-line").unwrap());
        shell.expect(&format!("{GRADE} --only ann"), 0, "from 0 to 10");
        assert_eq!(columns(&shell, "score"), ["10", "0", "0"]);
        shell.write(
            "marks.csv",
            read(&shell, "marks.csv").replacen("no program,0,", "no program,7,", 1),
        );
        shell.expect(&format!("{GRADE} --update --weight 'one line=1'"), 0, "The weights change");
        assert_eq!(columns(&shell, "score"), ["4", "7", "0"]);
        shell.expect(&format!("{GRADE} --update --out-of 40"), 0, "1 decided score scaled too");
        assert_eq!(columns(&shell, "score"), ["8", "14", "0"]);
    }
}

/// The sheet and the page are version 3's.
#[test]
fn an_earlier_releases_sheet_needs_its_scale() {
    let shell = marked_class();
    let header = read(&shell, "marks.csv");
    let (header, _) = header.split_once(",out of").unwrap();
    let row = "ann,101,no,ann_101_9001_a.pdf,failed,15,passed,failed,failed,failed,failed,no,,";
    shell.write("marks.csv", format!("{header}\r\n{row}\r\n"));
    shell.write("out/ann_101.txt", "Feedback for ann (101)\nMark: 4 out of 20\n\nFailed case 2\n");
    shell.expect(&format!("{FROM} {UPLOAD}"), 2, "--out-of N");
    shell.expect(&format!("{GRADE} --only ann"), 2, "--out-of N");
    shell.expect(&format!("{FROM} {UPLOAD} --out-of 20"), 0, "not in the sheet (left out):\n  bo");
    assert!(read(&shell, "up/grades.csv").ends_with("\nAnn,101,A,7.5\r\n"));
    let page = read(&shell, "out/ann_101.txt");
    assert!(
        page.ends_with("\nFailed case 2\n") && page.contains("The checker gave 4 out of 20."),
        "{page}"
    );
}

#[test]
fn marking_everyone_again_loses_nothing_of_the_instructors() {
    let shell = marked_class();
    let again = format!("{GRADE} --out-of 20 --weight 'one line=4' --force");
    let edited = with_anns(&read(&shell, "marks.csv"), "7", "Appeal").replace("\r\n", ",mine\r\n");
    let edited = edited + ",mine\r\n";
    shell.write("marks.csv", &edited);
    shell.expect(&again, 0, "Kept the old marks.csv as marks.csv~");
    assert_eq!(read(&shell, "marks.csv~"), edited);
    assert_eq!(columns(&shell, "score comment mine"), ["7|Appeal|mine", "0||mine", "0||mine"]);

    if has_compiler() {
        shell.write("marks.csv", &edited);
        shell.write("class/bo_102_9005_a.c", "int main(void) { for (;;) {} }");
        interrupt(&shell, &again);
        assert!(read(&shell, "out/ann_101.txt").contains("Mark: 7 out of 20\nYour instructor set"));
        assert_eq!(columns(&shell, "student mine"), ["ann|mine", "bo|mine", "cy|mine"]);
    }
}

#[test]
fn an_export_without_a_maximum_is_never_scaled_in_silence() {
    let shell = marked_class();
    shell.write("book.csv", "Student,ID,Section,Lab (5)\nAnn,101,A,\n");
    shell.expect(&format!("{FROM} {UPLOAD}"), 0, "so we take it to be 20");
    shell.expect(&format!("rm marks.csv; {GRADE}"), 0, "");
    shell.expect(&format!("{FROM} {UPLOAD}"), 2, "If it is 100, add --out-of 100");
    shell.expect(&format!("{FROM} {UPLOAD} --out-of 100"), 0, "1 mark, out of 100");
}

#[test]
fn a_scale_with_three_decimals_is_not_taken_for_thousands() {
    let shell = marked_class();
    shell.expect(&format!("{GRADE} --force --out-of 7.125"), 0, "");
    shell.expect(FROM, 0, "Took 3 marks out of 7.125");
}

#[test]
fn update_keeps_a_decision_and_says_when_its_work_has_changed() {
    let shell = marked_class();
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "12.5", "Appeal upheld"));
    shell.write("class/ann_101_9005_a.h", "int a;");
    shell.write("class/dee_104_9004_a.pdf", "text");
    shell.expect(
        &format!("{FROM} {UPLOAD}"),
        0,
        "Held back, because their files have changed since they were marked:\n  ann (101)\n",
    );
    assert!(!read(&shell, "up/grades.csv").contains("Ann"));
    shell.expect(&format!("{GRADE} --update"), 0, "ann (101): your score stays, but the files");
    assert_eq!(
        columns(&shell, "student score proposed"),
        ["ann|12.5|0", "bo|0|0", "cy|0|0", "dee|0|0"]
    );
    assert!(read(&shell, "out/ann_101.txt").contains("    Appeal upheld\n"));

    shell.expect(&format!("{FROM} --update"), 2, "cannot be used with");
    shell.expect("reverse-sort grade reverse class --update", 2, "--csv");
    shell.expect(
        "reverse-sort grade reverse class --update --csv none.csv",
        2,
        "no sheet none.csv",
    );
}

#[test]
fn a_slip_that_moves_cells_is_refused_with_its_row() {
    let shell = marked_class();
    let sheet = read(&shell, "marks.csv");
    // As version 4 has it, with the comment last.
    let cut = |line: &str| {
        let end = line.find(",proposed,").or(line.rfind(",0,s")).unwrap();
        line[..end].to_string() + "\r\n"
    };
    let earlier = |text: String| text.lines().map(cut).collect::<String>();
    let open = "row 2 (ann): a quote is left open";
    let last_is_open = sheet.trim_end().rsplit_once(",,0,").unwrap().0.to_string() + ",\"Fine,0,";
    for (text, problem) in [
        (with_anns(&sheet, "0", "\"Good"), open),
        (earlier(with_anns(&sheet, "0", "\"Good")), open),
        (earlier(with_anns(&sheet, "0", "\"Good")).replace("\r\ncy", "\"\r\ncy"), open),
        (last_is_open, "row 4 (cy): a quote is left open"),
        (with_anns(&sheet, "0", "Good, but late"), "row 2 (ann): it has 26 cells"),
        (earlier(with_anns(&sheet, "0", "Good, but late")), "row 2 (ann): it has 18 cells"),
        (with_anns(&sheet, "12,5", ""), "row 2 (ann): it has 26 cells"),
        (sheet.replace("leaks", "Score"), "row 1: 2 columns are called \"score\""),
        ("PK\u{3}\u{4}\u{14}\0".into(), "save it as CSV"),
    ] {
        shell.write("marks.csv", &text);
        for command in [FROM.to_string(), format!("{GRADE} --update"), format!("{GRADE} --force")] {
            shell.expect(&command, 2, problem);
        }
        assert_eq!(read(&shell, "marks.csv"), text);
    }
    shell.write("marks.csv", with_anns(&sheet, "0", "\"Good, but\n\"\"late\"\"\""));
    shell.expect(&format!("{FROM} --feedback out; cat out/ann*"), 0, "Good, but\n    \"late\"\n");
}

/// The sheet is version 4's, on the usual scale.
#[test]
fn an_earlier_releases_score_is_its_proposal_in_either_rounding() {
    let shell = marked_class();
    let header = read(&shell, "marks.csv");
    let (header, _) = header.split_once(",proposed").unwrap();
    let mut sheet = format!("{header}\r\n");
    for (name, id, score) in [("ann", 1, "67"), ("bo", 2, "66.67"), ("cy", 3, "33.5")] {
        sheet += &format!(
            "{name},10{id},no,{name}_10{id}_900{id}_a.pdf,failed,{score},passed,passed,failed,,,no,,,100,one line=1,\r\n"
        );
    }
    shell.write("marks.csv", sheet);
    shell.expect(&format!("{FROM} {UPLOAD}"), 0, "");
    assert_eq!(shell.expect("grep -l 'set this mark' out/*", 0, ""), "out/cy_103.txt\n");
    shell.expect(&format!("{GRADE} --update"), 0, "cy (103): your score stays, but");
    assert_eq!(columns(&shell, "score proposed"), ["0|0", "0|0", "33.5|0"]);
}

#[test]
fn a_decision_outlasts_a_proposal_that_agrees_with_it_until_it_is_cleared() {
    if !has_compiler() {
        return;
    }
    let shell = marked_class();
    let right = source("reverse").unwrap();
    let mark = |code: &str, way: &str| {
        shell.write("class/ann_101_9005_a.c", format!("{code}\n// Marked with {way}\n"));
        shell.expect(&format!("{GRADE} --cases 0 {way}").replace("--cases 3", ""), 0, "");
        columns(&shell, "score proposed decided").remove(0)
    };
    assert_eq!(mark(&right, "--update"), "20|20|");
    shell.write("marks.csv", read(&shell, "marks.csv").replace("passed,20,", "passed,0,"));
    assert_eq!(mark("not C", "--force"), "0|0|yes");
    assert_eq!(mark(&right, "--only ann --only bo"), "0|20|yes");
    shell.write("marks.csv", read(&shell, "marks.csv").replace(",yes,", ",,"));
    assert_eq!(mark(&right, "--only cy"), "20|20|");
}

#[test]
fn pages_follow_their_rows_and_text_that_was_typed_into_one_is_kept() {
    let shell = marked_class();
    shell.write("marks.csv", with_anns(&read(&shell, "marks.csv"), "7", ""));
    let typed = format!("See me.\n{}", read(&shell, "out/bo_102.txt"));
    shell.write("out/bo_102.txt", &typed);
    let upload = format!("{FROM} --gradebook book.csv --upload up");
    let said = shell.expect(&upload, 0, "Kept the old out/bo_102.txt as out/bo_102.txt~");
    assert!(!said.contains("ann_101") && read(&shell, "out/bo_102.txt~") == typed, "{said}");
    assert!(read(&shell, "out/ann_101.txt").contains("Mark: 7 out of 20"));
    // The sheet alone has all that an upload needs.
    shell.expect(&format!("rm -r out up; {upload}; cat up/feedback.zip"), 0, "only a.pdf");
    shell.expect(&format!("reverse-sort grade reverse class {UPLOAD}"), 2, "--from");
}

#[test]
fn another_assignments_download_is_refused() {
    let shell = marked_class();
    let sheet = read(&shell, "marks.csv");
    for names in ["ann_101_9101_b.c bo_102_9102_b.c", "ann_101_9101_a.h bo_102_9102_a.h", "x.c y.c"]
    {
        shell.expect(&format!("rm class/*; for n in {names}; do echo $n > class/$n; done"), 0, "");
        for command in [FROM.to_string(), format!("{GRADE} --update"), format!("{GRADE} --force")] {
            if has_compiler() {
                shell.expect(&command, 2, "another assignment");
            }
        }
        assert_eq!(read(&shell, "marks.csv"), sheet);
    }
    shell.expect(
        &format!("rm class/y.c; {GRADE} --update > /dev/null; grep -c , marks.csv"),
        0,
        "5\n",
    );
}

#[test]
fn a_sheet_survives_a_spreadsheet() {
    let shell = Shell::new();
    for name in ["202312000123", "202312000124", "0071", "71"] {
        shell.write(&format!("class/{name}/a; b.h"), name);
    }
    shell.expect(GRADE, 0, "");
    let sheet = read(&shell, "marks.csv");
    assert!(sheet.contains("only a; b.h\","), "{sheet}");
    let damaged = |text: &str| {
        let text = text.replace("0071,,,0071,no program,0,", "71,,,71,no program,3,");
        text.replace(
            "202312000123,,,202312000123,no program,0,",
            "2.02312E+11,,,2.02312E+11,no program,5,",
        )
        .replace("202312000124,,,202312000124,", "2.02312E+11,,,2.02312E+11,")
    };
    shell.write("marks.csv", damaged(&sheet));
    shell.expect(&format!("{GRADE} --update"), 0, "");
    assert_eq!(
        columns(&shell, "student score"),
        ["0071|3", "202312000123|5", "202312000124|0", "71|0"]
    );

    shell.write("marks.csv", with_anns(&sheet, "0", "#NAME?"));
    shell.expect(FROM, 2, "row 2 (0071): the cell under \"comment\" is #NAME?");
}
