//! Endless input meets a stated limit, within 1 GiB of address space.
#![cfg(target_os = "linux")]

use crate::shell::Shell;

fn assert_refused(script: &str, limit: &str) {
    let said = Shell::new().expect(&format!("ulimit -v 1048576; {script}"), 2, limit);
    assert!(said.len() < 500 && !said.contains('\0'), "{said}");
}

#[test]
#[ignore = "feeds the programs up to their limits on size"]
fn an_endless_line() {
    for program in [
        "strands",
        "boggle",
        "boggle lookup",
        "boggle score",
        "boggle solve",
        "reverse-sort reverse",
        "reverse-sort sort",
    ] {
        assert_refused(
            &format!("{program} < /dev/zero > /dev/null"),
            "line 1: expected a line of at most 64 MiB",
        );
    }
}

#[test]
#[ignore = "feeds the programs up to their limits on size"]
fn endless_lines_that_say_nothing() {
    assert_refused("yes '        ' | strands", "64 MiB of blank lines");
    assert_refused("yes ',,,,,,,,' | reverse-sort sort", "64 MiB without one");
    assert_refused("(echo 1 2; yes '# remark') | reverse-sort sort", "64 MiB without one");
    assert_refused("yes title | reverse-sort sort", "within 100 lines");
    assert_refused("yes +---+ | boggle solve", "1,024 tiles");
}

#[test]
#[ignore = "feeds the programs up to their limits on size"]
fn endless_words_and_points() {
    assert_refused("yes | boggle dict --dict -", "a word list of at most 64 MiB");
    assert_refused(
        "yes '1 2' | reverse-sort sort",
        "line 10000001: expected at most 10,000,000 points",
    );
}

#[test]
#[ignore = "feeds the programs up to their limits on size"]
fn a_huge_word_is_answered_briefly() {
    let word = r"head -c 60000000 /dev/zero | tr '\0' '\033'";
    let said = Shell::new().expect(
        &format!("ulimit -v 1048576; {word} | boggle lookup"),
        1,
        "…: not found",
    );
    assert!(said.len() < 20_000 && !said.contains('\x1b'));
}

#[test]
#[ignore = "feeds the programs up to their limits on size"]
fn streams_need_little_memory() {
    let lines =
        "yes 'some text' | head -c 100000000 | (ulimit -v 50000; reverse-sort reverse --plain)";
    Shell::new().expect(&format!("{lines} | wc -c"), 0, "100000000");
    let trays = "yes xxxx | head -n 2000000 | (ulimit -v 50000; boggle score --threads 1)";
    Shell::new().expect(&format!("{trays} | wc -l"), 0, "2000000");
}
