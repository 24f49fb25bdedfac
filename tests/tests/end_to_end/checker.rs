//! `check` passes correct C programs, and catches each mistake with a small legal input.

use std::fs;

use crate::shell::{Shell, has_compiler};

fn checker(name: &str) -> String {
    let (program, arguments) = tests::variants::checker(name);
    format!("{program} {}", arguments.join(" "))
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
        r#"reverse-sort check reverse --exact --cases 30 -- sh -c 'sed "/^$/,\$d" | reverse-sort reverse --plain | awk "{ printf \"%s \r\n\", \$0 }"'"#,
    ] {
        Shell::new().expect(script, 0, "Passed all");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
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
#[ignore = "builds and checks one program after another"]
fn boggle_mistakes_shrink_to_one_word_and_at_most_two_nodes() {
    let mistakes = "last-node-full skips-last-word skips-first-word loses-a-word accepts-prefixes";
    for_each_mistake("boggle", mistakes, |shell, input| {
        let list = fs::read_to_string(shell.path("small.in.arg")).unwrap();
        assert!(list.lines().is_sorted() && (1..=1001).contains(&list.lines().count()));
        assert_eq!(input.lines().count(), 1);
    });
}

#[test]
#[ignore = "builds and checks one program after another"]
fn reversal_mistakes_shrink_to_two_lines() {
    let mistakes = "buffer-81 drops-first never-stops";
    for_each_mistake("reverse", mistakes, |_, input| {
        assert!(input.lines().count() <= 3 && input.lines().last() == Some(""), "{input}");
        assert!(input.lines().all(|line| line.len() <= 80), "{input}");
    });
}

#[test]
#[ignore = "builds and checks one program after another"]
fn sorting_mistakes_shrink_to_two_points_among_landmarks() {
    let mistakes = "int-difference increasing-y int-distance";
    for_each_mistake("points", mistakes, |shell, input| {
        shell.expect("reverse-sort sort --count 20 small.in", 0, "");
        let is_a_landmark = |line: &str| (1..=20).any(|n| line == format!("{n} -{n}"));
        let others = input.lines().filter(|&line| !is_a_landmark(line) && line != "0 0");
        assert!(others.count() <= 2, "{input}");
    });
}

#[test]
#[ignore = "waits for the largest board to be shrunk"]
fn the_largest_case_catches_a_short_buffer() {
    if has_compiler() {
        let shell = Shell::with_c("strands/short-buffer");
        shell.expect("strands check mine.c --cases 0 --save small.in", 1, "(largest)");
        shell.expect("strands --strict small.in", 0, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds and checks one program after another"]
fn a_leak_is_only_a_warning_and_a_sanitizer_names_the_line() {
    if has_compiler() {
        Shell::with_c("strands/leak").expect(
            "strands check mine.c --cases 0",
            0,
            "warning: the program leaks",
        );
        Shell::with_c("strands/minus-one").expect("strands check mine.c", 1, "index -1 is outside");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_function_is_in_the_trace_whatever_its_name() {
    if has_compiler() {
        let shell = Shell::new();
        shell.write("mine.c", "#include <stdlib.h>\nvoid check_it(char *p) {\n  free(p), free(p);\n}\nint main(void) { check_it(malloc(1)); }");
        shell.expect("strands check mine.c --cases 0", 1, "at mine.c:3, called from mine.c:5");
    }
}

#[test]
fn a_const_array_size_comes_with_its_fix() {
    if has_compiler() {
        // gcc always refuses this program. clang needs to be asked.
        let script = "CC='cc -pedantic-errors' strands check mine.c";
        let said =
            Shell::with_c("strands/const-size").expect(script, 2, "Leave its brackets empty");
        assert!(said.contains("mine.c:11") && said.lines().count() <= 25, "{said}");

        let shell = Shell::new();
        shell.write(
            "other.c",
            "int main(void) {\n  int rows = 2;\n  int seen[rows] = {0};\n  \x1b[2J }",
        );
        let said = shell.expect("strands check other.c", 2, "memset");
        assert!(!said.contains("NUMDIR") && !said.contains('\x1b'), "{said}");
    }
}

#[test]
fn a_program_that_cannot_start_is_exit_code_2() {
    let shell = Shell::with_c("strands");
    shell.expect("CC=no-such-compiler strands check mine.c", 2, "needs a C compiler");
    shell.expect("strands check -- ./no-such-program", 2, "cannot start ./no-such-program");
    shell.expect("strands check missing.c", 2, "cannot open missing.c");
    shell.expect("strands check mine.txt", 2, "after --");
}

#[test]
fn a_filter_that_reads_past_the_empty_line_fails() {
    let script = "reverse-sort check reverse --cases 5 -- reverse-sort reverse --plain";
    Shell::new().expect(script, 1, "The program went on after the empty line");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn exact_demands_our_own_wording_and_layout() {
    for (check, name) in [("reverse", "reverse_fgets"), ("sort", "points_bubble")] {
        if has_compiler() {
            Shell::with_c(name).expect(
                &format!("reverse-sort check {check} --exact mine.c"),
                1,
                "wrong answer",
            );
        }
    }
}

#[test]
fn answers_that_cannot_be_found_are_said_to_be_missing() {
    for (exercise, sentence) in [("reverse", "we did not find that"), ("sort", "cannot be found")] {
        let said = Shell::new().expect(
            &format!("reverse-sort check {exercise} -- echo Hello, World"),
            1,
            sentence,
        );
        assert!(said.contains("    Hello, World\n") && !said.contains("Hint"), "{said}");
    }
}

#[test]
fn the_lab_is_told_its_nodes_and_comparisons() {
    if has_compiler() {
        let counts = "25,143 words make 26 nodes. A look-up takes up to 4";
        Shell::with_c("boggle_lab").expect("boggle check mine.c --cases 0", 0, counts);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for the largest board to be shrunk"]
fn a_sanitizers_finding_is_in_plain_words_with_its_variable_and_line() {
    if has_compiler() {
        let check =
            |name, part| Shell::with_c(name).expect("strands check mine.c --cases 0", 1, part);
        let said =
            check("strands_rows/short-row", "wrote past the end of `row`, which has 100 bytes");
        assert!(said.contains("|         fscanf(in, \"%s\", row);  "), "{said}");
        assert!(!check("strands_rows/never-cleared", "never set").contains("address"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "checks a program with three faults twice, once on one core"]
fn the_report_is_the_same_on_one_core() {
    if has_compiler() {
        let shell = Shell::with_c("strands/three-faults");
        let check = |start| {
            shell.expect(
                &format!("{start} strands check mine.c --cases 20"),
                1,
                "Your nodes: after query 1",
            )
        };
        assert_eq!(check("taskset -c 0"), check(""));
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn an_input_of_your_own_is_checked_alone() {
    if has_compiler() {
        let shell = Shell::with_c("strands/stores-head");
        shell.expect(
            "strands generate --queries 1 > own.in; strands check mine.c --input own.in",
            0,
            "Passed all 1 case",
        );
        shell.expect("strands check mine.c --input mine.c", 2, "mine.c, line 1");
        let shell = Shell::with_c("boggle/skips-last-word");
        shell.expect(
            "boggle check mine.c --save kept; boggle check mine.c --input kept",
            1,
            "Failed case 1 (kept)",
        );
    }
}

#[test]
fn results_are_written_even_if_the_program_does_not_build() {
    for (name, code, passed) in [("strands/half-join", 1, 2), ("strands/const-size", 2, 0)] {
        if has_compiler() {
            let shell = Shell::with_c(name);
            shell.expect(
                "CC='cc -pedantic-errors' strands check mine.c --cases 0 --results r.json",
                code,
                "",
            );
            let results: serde_json::Value =
                serde_json::from_slice(&fs::read(shell.path("r.json")).unwrap()).unwrap();
            let tests = results["tests"].as_array().unwrap();
            assert_eq!(
                (tests.len(), tests.iter().filter(|test| test["status"] == "passed").count()),
                (5, passed)
            );
            assert_eq!(results["score"], 20.0 * passed as f64);
            assert!(tests.iter().all(|test| test["max_score"] == 20.0 && test["name"].is_string()));
            assert!(
                tests[2]["score"] == 0.0
                    && tests[2]["output"]
                        .as_str()
                        .unwrap()
                        .contains(["prev", "NUMDIR"][code as usize - 1])
            );
        }
    }
}
