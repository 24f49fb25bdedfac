//! `check` passes correct C programs, and catches each mistake with a small legal input.

use std::fs;

use crate::shell::{Shell, has_compiler};

fn checker(name: &str) -> &'static str {
    match name.split('/').next() {
        Some("strands") => "strands check",
        Some("boggle") => "boggle check",
        Some("reverse") => "reverse-sort check reverse",
        _ => "reverse-sort check sort",
    }
}

/// Checks these mistakes of one program, and hands over the shell that saved `small.in`.
fn for_each_mistake(program: &str, mistakes: &str, inspect: impl Fn(&Shell, &str)) {
    for mistake in mistakes.split(' ').filter(|_| has_compiler()) {
        let name = &format!("{program}/{mistake}");
        let shell = Shell::with_c(name);
        shell.expect(
            &format!("{} mine.c --timeout 1 --save small.in # {name}", checker(name)),
            1,
            "Failed case",
        );
        inspect(&shell, &fs::read_to_string(shell.path("small.in")).unwrap());
    }
}

#[test]
fn correct_programs_pass() {
    for name in
        ["strands", "boggle", "reverse", "points", "points/other-ties", "reverse/buffer-200"]
    {
        if has_compiler() {
            let said = Shell::with_c(name).expect(
                &format!("{} mine.c --cases 30", checker(name)),
                0,
                "Passed all",
            );
            assert!(!said.contains("leaks"), "{said}");
        }
    }
}

#[test]
fn the_references_pass_their_own_checks() {
    for script in [
        "strands check --cases 30 -- strands --strict",
        "reverse-sort check reverse -- reverse-sort reverse",
        "reverse-sort check sort -- reverse-sort sort --count 20",
        // No prompts, trailing spaces and CRLF.
        r#"reverse-sort check reverse -- sh -c 'reverse-sort reverse --plain | awk "{ printf \"%s \r\n\", \$0 }"'"#,
    ] {
        Shell::new().expect(script, 0, "Passed all");
    }
}

#[test]
fn strands_mistakes_shrink_to_a_few_cells_and_queries() {
    let mistakes = "stores-head minus-one half-join reverses-from-cell follows-swapped-link square-only wrong-diagonal never-finds-head";
    for_each_mistake("strands", mistakes, |shell, input| {
        shell.expect("strands --strict small.in", 0, "");
        let (rows, cols) = input.lines().next().unwrap().split_once(' ').unwrap();
        let (rows, cols): (usize, usize) = (rows.parse().unwrap(), cols.parse().unwrap());
        assert!(rows * cols <= 6 && input.lines().count() - (3 * rows + 2) <= 3, "{input}");
    });
}

#[test]
fn boggle_mistakes_shrink_to_one_word_and_at_most_two_nodes() {
    let mistakes = "last-node-full skips-last-word skips-first-word loses-a-word accepts-prefixes";
    for_each_mistake("boggle", mistakes, |shell, input| {
        let list = fs::read_to_string(shell.path("small.in.arg")).unwrap();
        assert!(list.lines().is_sorted() && (1..=1001).contains(&list.lines().count()));
        assert_eq!(input.lines().count(), 1);
    });
}

#[test]
fn reversal_mistakes_shrink_to_two_lines() {
    let mistakes = "buffer-81 drops-first never-stops";
    for_each_mistake("reverse", mistakes, |_, input| {
        assert!(input.lines().count() <= 3 && input.lines().last() == Some(""), "{input}");
        assert!(input.lines().all(|line| line.len() <= 80), "{input}");
    });
}

#[test]
fn sorting_mistakes_shrink_to_two_points_off_the_origin() {
    let mistakes = "int-difference increasing-y int-distance";
    for_each_mistake("points", mistakes, |shell, input| {
        shell.expect("reverse-sort sort --count 20 small.in", 0, "");
        assert!(input.lines().filter(|&line| line != "0 0").count() <= 2, "{input}");
    });
}

#[test]
fn the_largest_case_catches_a_short_buffer() {
    if has_compiler() {
        let shell = Shell::with_c("strands/short-buffer");
        shell.expect("strands check mine.c --cases 0 --save small.in", 1, "(largest)");
        shell.expect("strands --strict small.in", 0, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_leak_is_only_a_warning_and_a_sanitizer_names_the_line() {
    if has_compiler() {
        Shell::with_c("strands/leak").expect(
            "strands check mine.c --cases 0",
            0,
            "warning: the program leaks",
        );
        Shell::with_c("strands/minus-one").expect(
            "strands check mine.c",
            1,
            "index -1 out of bounds",
        );
    }
}

#[test]
fn a_const_array_size_comes_with_its_fix() {
    if has_compiler() {
        // gcc always refuses this program. clang needs to be asked.
        let script = "CC='cc -pedantic-errors' strands check mine.c";
        let said = Shell::with_c("strands/const-size").expect(script, 2, "#define NUMDIR 8");
        assert!(said.contains("mine.c:11"), "{said}");
    }
}

#[test]
fn a_program_that_cannot_start_is_exit_code_2() {
    let shell = Shell::with_c("strands");
    shell.expect("CC=no-such-compiler strands check mine.c", 2, "needs a C compiler");
    shell.expect("strands check -- ./no-such-program", 2, "cannot start ./no-such-program");
    shell.expect("strands check missing.c", 2, "cannot open missing.c");
    shell.expect("strands check mine.py", 2, "after --");
}

/// Instructors keep seeds, so this checksum of the first release's data must never change.
#[test]
fn a_seed_means_the_same_data_everywhere() {
    let script = "(strands generate --seed 7; reverse-sort generate reverse --seed 7
        reverse-sort generate sort --seed 7; boggle deal --count 9 --size 5 --seed 7) | cksum";
    Shell::new().expect(script, 0, "1267333454 1168");
}
