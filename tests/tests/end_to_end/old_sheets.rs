//! A sheet and its pages, as each release wrote them and an instructor then edited them, open whole.

use std::fs;

use tests::workspace;

use crate::grade::columns;
use crate::shell::Shell;

/// In each, Ann passed, Bo's proposal of 20 was changed to 35, and Cy handed in no program.
#[test]
fn every_releases_sheet_keeps_its_decisions_and_reports() {
    for version in 2..=6 {
        let shell = Shell::new();
        let stored = workspace().join("tests/sheets");
        shell.expect(&format!("cp -r '{0}/class' '{0}/{version}'/* .", stored.display()), 0, "");
        let book =
            "Student,ID,Section,Lab (5)\nPoints Possible,,,10\nAnn,101,A,\nBo,102,A,\nCy,103,A,\n";
        shell.write("book.csv", book);
        let grade = "CC=missing reverse-sort grade reverse class --feedback out";

        shell.expect(&format!("{grade} --from marks.csv --gradebook book.csv --upload up"), 0, "");
        let read = |name| fs::read_to_string(shell.path(name)).unwrap();
        assert!(read("up/grades.csv").ends_with("Ann,101,A,10\r\nBo,102,A,3.5\r\nCy,103,A,0\r\n"));
        shell.expect(&format!("{grade} --csv marks.csv --only cy"), 0, "");
        assert_eq!(columns(&shell, "score proposed decided"), ["100|100|", "35|20|yes", "0|0|"]);

        shell.expect(&format!("rm out/*; {grade} --from marks.csv"), 0, "");
        let page = read("out/bo_102.txt");
        assert!(page.contains("Mark: 35 out of 100") && page.contains("Failed case"), "{page}");
        assert!(read("out/ann_101.txt").contains("Passed all"), "version {version}");
        assert!(version < 6 || columns(&shell, "settings") == ["seed=1 | cases=3 | timeout=2"; 3]);
    }
}
