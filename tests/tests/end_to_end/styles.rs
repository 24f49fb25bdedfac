//! No style of C changes a verdict. Where we must know a type, or which code is live, we ask the compiler.

use common::Random;
use tests::rewrites::{REWRITES, Rewrite, rewritten};
use tests::variants::{checker, source};

use crate::grade::columns;
use crate::nodes::{Edits, edited};
use crate::shell::{Shell, has_compiler, has_tool};

const BOGGLE: &str = "boggle check mine.c --cases 0";
const FIND: &str = "int WordInDict(WordArray dict, char *word)";
const LOAD: &str = "WordArray ReadDictionary(const char *name)";
const LOSES_A_WORD: (&str, &str) = ("hi = n - 1", "hi = n - 2");

fn with_code(code: &str) -> Shell {
    let shell = Shell::new();
    shell.write("mine.c", code);
    shell
}

/// The lab passes after these edits, and fails for its own fault if its search also loses a word.
#[track_caller]
fn assert_judged_by_its_answers(command: &str, edits: Edits) {
    with_code(&edited("boggle_lab", edits)).expect(command, 0, "25,143 words make 26 nodes");
    let twin = edited("boggle_lab", &[edits, &[LOSES_A_WORD]].concat());
    with_code(&twin).expect(command, 1, "): wrong answer.");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_typedef_and_a_dead_loader_change_nothing() {
    let dead = format!("#if 0\nWordNode *ReadDictionary(int size) {{ return 0; }}\n#endif\n{LOAD}");
    let typedef = "typedef char *Word;\nint WordInDict(WordArray dict, Word word)";
    if has_compiler() {
        assert_judged_by_its_answers(BOGGLE, &[(LOAD, &dead), (FIND, typedef)]);
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn the_lab_is_called_however_its_functions_are_declared() {
    let styles: [Edits; 8] = [
        &[(
            LOAD,
            "typedef WordArray Dict;\n#define PATH const char *\nDict ReadDictionary(PATH name)",
        )],
        &[(
            FIND,
            "typedef char Word[40];\ntypedef _Bool Found;\nFound WordInDict(WordArray dict, Word word)",
        )],
        &[(FIND, "int WordInDict(dict, word) WordArray dict; char *word;")],
        &[
            (FIND, "int WordInDict(unsigned char *word, WordArray dict)"),
            ("WordInDict(dict, word)", "WordInDict(word, dict)"),
        ],
        &[(FIND, &format!("static {FIND}")), ("WordInDict(dict, word)", "word[0]")],
        &[
            (
                LOAD,
                "typedef FILE *Stream;\nvoid ReadDictionary(int *total, WordArray *dict, Stream fp)",
            ),
            ("    FILE *fp = fopen(name, \"r\");\n", "    *total = 0;\n"),
            ("return first;", "*dict = first;"),
            (
                "dict = ReadDictionary(\"dict.txt\")",
                "dict; int n; ReadDictionary(&n, &dict, stdin)",
            ),
        ],
        &[
            (
                LOAD,
                "typedef WordArray Link;\nstatic Link end, first;\nvoid ReadDictionary(const char *name)",
            ),
            ("WordArray first = NewNode(), last = first;", "WordArray last = first = NewNode();"),
            ("return first;", "end = last;"),
            ("WordArray dict = ReadDictionary(", "ReadDictionary("),
            (FIND, "#define dict first\nint WordInDict(char *word)"),
            (
                "    while (dict->next",
                "    WordArray start = dict;\n#undef dict\n    WordArray dict = start;\n    while (dict->next",
            ),
            ("WordInDict(dict, word)", "WordInDict(word)"),
        ],
        &[
            ("int main(void)", "#define START main\ntypedef void Nothing;\nNothing START(void)"),
            ("score);\n    return 0;", "score);"),
        ],
    ];
    for compiler in ["gcc", "clang"].into_iter().filter(|compiler| has_tool(compiler)) {
        for edits in styles {
            assert_judged_by_its_answers(&format!("CC={compiler} {BOGGLE}"), edits);
        }
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn a_lab_that_we_cannot_call_is_told_what_we_tried_and_is_reviewed() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let odd_find = [
        ("WordInDict(WordArray", "WordInDict(double size, WordArray"),
        ("WordInDict(dict", "WordInDict(1, dict"),
    ];
    let odd_load = [
        ("(const char *name)", "(const char *name, double size)"),
        ("\"dict.txt\"", "\"dict.txt\", 1"),
    ];
    shell.write("class/ann.c", edited("boggle_lab", &odd_find));
    shell.write("class/bo.c", edited("boggle_lab", &odd_load));
    shell.write("class/cy.c", edited("boggle_lab", &[("WordInDict", "wordInDict")]));
    shell.expect("boggle grade class --cases 0 --csv marks.csv --feedback out", 0, "");
    let uncalled =
        "we could not call ReadDictionary and WordInDict, which may be no fault of theirs";
    assert_eq!(columns(&shell, "review"), [uncalled, uncalled, "a mark of 0"]);
    shell.expect("cat out/ann.txt", 0, "We cannot call your WordInDict. We tried it with a word");
    shell.expect(
        "cat out/bo.txt",
        0,
        "We cannot call your ReadDictionary. We tried it with a file's",
    );
    shell.expect("cat out/cy.txt", 0, "yours is spelled wordInDict");
}

#[test]
#[ignore = "plays several games"]
fn a_wrong_game_is_said_to_be_the_game_and_counts_as_it_did() {
    if !has_compiler() {
        return;
    }
    let wrong_score = edited("boggle2.c", &[(": 11;", ": 10;")]);
    let shell = with_code(&wrong_score);
    let said = shell.expect(BOGGLE, 1, "the game          failed");
    assert!(said.contains("tests the game, which is marked under \"the largest list\"."), "{said}");
    assert!(!said.contains("the largest list  failed"), "{said}");
    shell.write("class/ann.c", &wrong_score);
    shell.expect(
        "boggle grade class --cases 0 --csv marks.csv --weight 'the largest list=6'",
        0,
        "wrong game",
    );
    assert_eq!(columns(&shell, "score"), ["40"]);

    let short_list = edited(
        "boggle2.c",
        &[
            ("word) == 1) {\n        if (last", "word) == 1 && n++ < 20000) {\n        if (last"),
            ("last = NULL;", "last = NULL; int n = 0;"),
        ],
    );
    with_code(&short_list).expect(BOGGLE, 1, "the largest list  failed");
    // We cannot give a tray to a game that rolls its own, so its score is not ours to judge.
    let own_tray = wrong_score.replace("if (argc == 1) RollDice", "if (argc > 0) RollDice");
    with_code(&own_tray).expect(BOGGLE, 0, "Your game was not played");
}

#[test]
#[ignore = "builds and checks one program after another"]
fn only_the_live_main_and_the_live_includes_count() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let right = source("reverse.c").unwrap();
    shell.write(
        "work/run.c",
        right.replace("int main", "int run") + "#if 0\nint main(void) {}\n#endif\n",
    );
    let main = "#if 0\n#include \"run.c\"\n#endif\n#if 1\nint run(void);\nint main(void) { return run(); }\n#endif\n";
    for main in [main.into(), main.replace("#if 0", "#if 1")] {
        shell.write("work/start.c", main);
        let said = shell.expect("reverse-sort check reverse work --cases 0", 0, "Passed all");
        assert!(!said.contains("programs here") && !said.contains("left out"), "{said}");
    }
}

#[test]
#[ignore = "builds and checks about a hundred programs"]
fn no_rewrite_that_means_nothing_to_the_compiler_changes_a_verdict() {
    let programs = [
        "strands.c",
        "strands_rows",
        "boggle2.c",
        "boggle_lab",
        "boggle_lab/fills-a-global",
        "boggle_lab/given-a-file",
        "reverse.c",
        "reverse_fgets",
        "sort.c",
        "sort_insertion.c",
    ];
    let compilers: Vec<_> = ["gcc", "clang"].into_iter().filter(|it| has_tool(it)).collect();
    let random = &mut Random::new(1);
    for (name, compiler) in programs.into_iter().zip(compilers.iter().cycle()) {
        let (program, arguments) = checker(name);
        // The report on a leak names lines, which do move.
        let command = format!(
            "CC={compiler} {program} {} mine.c --cases 0 2> said | sed '/^Leaks/q'",
            arguments.join(" ")
        );
        let code = source(name).unwrap();
        let verdict = with_code(&code).expect(&command, 0, "Passed all");
        let mut mixes: Vec<Vec<(&str, Rewrite)>> = REWRITES.map(|it| vec![it]).into();
        mixes.extend([Vec::new(), REWRITES.into()]);
        mixes.push(REWRITES.into_iter().filter(|_| random.below(2) == 0).collect());
        for mix in mixes {
            let (kinds, rewrites): (Vec<&str>, Vec<Rewrite>) = mix.into_iter().unzip();
            let shell = with_code(&rewritten(&code, &rewrites, random));
            let (_, said) = shell.run(&command);
            assert_eq!(said, verdict, "{name}, {compiler}, {kinds:?}: {}", shell.run("cat said").1);
        }
    }
}
