//! The programs print exactly what the C baselines do.

use std::fs;

use tests::workspace;

use crate::shell::{Shell, has_compiler};

/// `input` is a script that prints an input for the seed `$seed`.
fn assert_same(baseline: &str, arguments: &str, ours: &str, input: &str) {
    if has_compiler() {
        let shell = Shell::with_c(baseline);
        fs::copy(workspace().join("boggle/data/words.txt"), shell.path("words")).unwrap();
        let script = format!(
            "set -e; cc -O1 mine.c -o mine; for seed in 1 2 3 4 5; do ({input}) > in
             ./mine {arguments} < in > theirs; {ours} < in > ours; test -s ours; cmp ours theirs; done"
        );
        shell.expect(&script, 0, "");
    }
}

#[test]
fn strands_matches_c() {
    assert_same(
        "strands",
        "",
        "strands",
        "strands generate --rows 9 --cols 14 --queries 1000 --seed $seed",
    );
}

#[test]
fn reverse_matches_c() {
    assert_same(
        "reverse",
        "",
        "reverse-sort reverse",
        "reverse-sort generate reverse --seed $seed",
    );
}

#[test]
fn sort_matches_c() {
    // No ties, because `qsort` may order those in any way.
    let points = r#"awk "BEGIN { srand($seed); for (i = 0; i < 3000; i++)
        printf \"%.9f %.12e\n\", (rand() - 0.5) * 2000, (rand() - 0.5) * 10 ^ (i % 20 - 4) }""#;
    assert_same("points", "", "reverse-sort sort", points);
}

#[test]
fn score_matches_c() {
    assert_same("pointer_trie", "words", "boggle score", "boggle deal --count 500 --seed $seed");
}
