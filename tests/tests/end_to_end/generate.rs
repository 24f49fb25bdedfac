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
