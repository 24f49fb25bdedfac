//! A pass means that the program works, and a report says one thing at a time and only what was seen.

use tests::variants::{self, source};

use crate::shell::{Shell, has_compiler, is_available};

const BOGGLE: &str = "boggle check mine.c --cases 0";

#[test]
fn a_program_must_also_work_without_sanitizers() {
    // Some C libraries' own strcmp returns only -1, 0 and 1, as a sanitizer's does.
    let gives_a_difference = || {
        let shell = Shell::new();
        shell.write(
            "a.c",
            "#include <string.h>\nint main(int n, char **a) { return strcmp(a[1], a[2]) == -1; }",
        );
        shell.run("cc a.c && ./a.out a z").0 == 0
    };
    if has_compiler() && is_available("a strcmp that gives more than a sign", gives_a_difference())
    {
        let said = Shell::with_c("boggle2.c/exact-sign").expect(BOGGLE, 1, "in a plain build");
        assert!(said.contains("only the sign") && !said.contains("Hint"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn our_starters_game_is_played_and_any_other_is_said_not_to_be() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("boggle2.c/frees-unset");
    let said = shell.expect(&format!("{BOGGLE} --save game.in"), 1, "(a-whole-game)");
    assert!(said.contains("the game          failed") && said.contains("free(dict->words[i])"));
    shell.expect("boggle check mine.c --input game.in", 1, "We played your game");

    shell.write("mine.c", source("boggle2.c").unwrap().replace("        free(dict);\n", ""));
    shell.expect(BOGGLE, 0, "Leaks: warning");

    let lab = source("boggle_lab").unwrap();
    shell.write("mine.c", lab.replace("if (WordInDict(dict, word))", "if (dict && *word)"));
    let said = shell.expect(BOGGLE, 0, "Your game was not played");
    assert!(said.contains("Review: the lab demands that the game use") && !said.contains("Leaks"));
}

#[test]
#[ignore = "builds and checks one program after another"]
fn only_the_first_failure_is_explained_unless_all_are_asked_for() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("strands/three-faults");
    let check = "strands check mine.c --cases 0";
    let failures = |text: &str| text.matches("Failed case").count();
    let said = shell.expect(&format!("{check} --results r.json"), 1, "There are 2 more failures");
    assert_eq!(failures(&said), 1, "{said}");
    assert!(!said.contains("The program printed") && !said.contains("words, each"), "{said}");
    assert_eq!(failures(&shell.expect(&format!("{check} --all"), 1, "Skills")), 3);
    assert_eq!(failures(&shell.expect("grep -m 1 '\"output\"' r.json", 0, "output")), 3);
}

#[test]
fn a_students_help_keeps_the_marking_options_apart() {
    let said = Shell::new().expect("strands check --help", 0, "Marking, for instructors:");
    let (own, marking) = said.split_once("Marking, for").unwrap();
    for (flag, is_for_marking) in
        [("--all", false), ("--svg", false), ("--results", true), ("--weight", true)]
    {
        assert_eq!((own.contains(flag), marking.contains(flag)), (!is_for_marking, is_for_marking));
    }
}

#[test]
fn an_untouched_starter_is_not_told_that_its_links_are_right() {
    if has_compiler() {
        let script = "strands new . && strands check strands.c --cases 0";
        let said = Shell::new().expect(script, 1, "The next step is the skill \"printing\"");
        assert!(!said.contains("Your nodes") && !said.contains("links are right"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn no_later_step_is_called_the_next_and_no_second_cause_is_made_up() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let check = "strands check mine.c --all";
    let no_join = source("strands/empty-join").unwrap();
    shell.write("mine.c", no_join.replace("        node->next = node->prev;\n", ""));
    assert!(
        !shell
            .expect(check, 1, "both words print just as they did before")
            .contains("The next step")
    );

    let walks_by_prev = "dllnode* onward = current->prev;";
    let right = source("strands.c").unwrap();
    shell.write("mine.c", right.replace("dllnode* onward = current->next;", walks_by_prev));
    assert!(!shell.expect(check, 1, "Failed case").contains("rows and columns"));
}

#[test]
fn a_wrong_reversal_is_quoted() {
    if has_compiler() {
        let shell = Shell::with_c("reverse/mirror");
        shell.expect("reverse-sort check reverse mine.c --cases 0", 1, "    actual:   \"aa\"");
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn nine_reports_in_ten_fit_in_fifty_lines() {
    if !has_compiler() {
        return;
    }
    let checks = [
        ("strands.c/", "strands check"),
        ("boggle2.c/", "boggle check"),
        ("reverse.c/", "reverse-sort check reverse"),
        ("sort.c/", "reverse-sort check sort"),
    ];
    let mut lengths = Vec::new();
    for (program, check) in checks {
        for (name, ..) in variants::all().filter(|variant| variant.0.starts_with(program)) {
            let (code, said) = Shell::with_c(name).run(&format!("{check} mine.c --cases 0"));
            if code == 1 {
                lengths.push((name, said.lines().count()));
            }
        }
    }
    let long: Vec<_> = lengths.iter().filter(|(_, lines)| *lines > 50).collect();
    assert!(lengths.len() >= 10 && long.len() * 10 <= lengths.len(), "{long:?}");
}
