//! Test data for other judges. Instructors keep seeds, so these checksums of the first release's
//! data must never change.

use crate::shell::{Shell, has_compiler};

#[test]
fn a_seed_means_the_same_data_everywhere() {
    let script = "(strands generate --seed 7; reverse-sort generate reverse --seed 7
        reverse-sort generate sort --seed 7; boggle deal --count 9 --size 5 --seed 7) | cksum";
    Shell::new().expect(script, 0, "1267333454 1168");
}

#[test]
fn a_suite_keeps_its_files() {
    for (command, files, checksum) in [
        ("strands generate", "cat random-* largest.*", "1992458578 5241558"),
        ("reverse-sort generate reverse", "cat random-* largest.*", "3537726469 323477"),
        ("reverse-sort generate sort", "cat random-* largest.*", "1208426720 130324"),
        ("boggle generate", "cat *.in *.arg | sort", "2889221425 1541581"),
    ] {
        let script =
            format!("export LC_ALL=C; {command} --seed 7 --out suite; cd suite; {files} | cksum");
        Shell::new().expect(&script, 0, checksum);
    }
}

/// The name and the bytes of every file. A case that is added later goes into `later`.
#[test]
fn a_suite_keeps_every_file_by_name() {
    for (command, checksum) in [
        ("strands generate", "237500678 7467"),
        ("boggle generate", "2776437305 10198"),
        ("reverse-sort generate reverse", "4173234775 6835"),
        ("reverse-sort generate reverse --plain", "446502748 6699"),
        ("reverse-sort generate sort", "1799017256 7188"),
        ("reverse-sort generate sort --no-ties", "2898285047 7200"),
    ] {
        let later = "largest-* close-* first-in-* last-two-*";
        let script = format!(
            "export LC_ALL=C; {command} --seed 7 --out suite; cd suite; rm -f {later}; cksum * | cksum"
        );
        Shell::new().expect(&script, 0, checksum);
    }
}

#[test]
fn right_programs_match_the_exported_answers_to_the_byte() {
    for (name, generate, run) in [
        ("points/other-ties", "reverse-sort generate sort --no-ties", "./mine"),
        (
            "reverse",
            "reverse-sort generate reverse --plain",
            "./mine | sed 's/^enter a line of text: //; s/^the reversed line is: //' | grep .",
        ),
        ("boggle", "boggle generate", "./mine $input.arg"),
    ] {
        if has_compiler() {
            let script = format!(
                "set -e; cc mine.c -o mine; {generate} --cases 7 --out suite; test -f suite/random-007.in
                 test ! -f suite/random-008.in
                 for input in suite/*.in; do ({run}) < $input | cmp - ${{input%.in}}.ans; done"
            );
            Shell::with_c(name).expect(&script, 0, "Wrote");
        }
    }
}
