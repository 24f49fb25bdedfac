//! What `check` can be given: folders, other languages and other encodings.

use tests::variants::source;

use crate::shell::{Shell, has_compiler, has_tool};

const CHECK: &str = "reverse-sort check reverse --cases 2";

const LANGUAGES: [(&str, &str, &str); 4] = [
    (
        "c++",
        "mine.cpp",
        "#include <iostream>\nint main() {\n  for (std::string s; getline(std::cin, s) && !s.empty();)\n    std::cout << std::string(s.rbegin(), s.rend()) << '\\n';\n}",
    ),
    (
        "rustc",
        "my file.rs",
        "fn main() {\n  for s in std::io::stdin().lines().map(Result::unwrap).take_while(|s| !s.is_empty()) {\n    println!(\"{}\", s.chars().rev().collect::<String>());\n  }\n}",
    ),
    ("python3", "mine.py", "while s := input('文字列: '):\n    print(f'「{s}」→「{s[::-1]}」')"),
    (
        "javac",
        "mine.java",
        "public class Turn {\n  public static void main(String[] args) {\n    var in = new java.util.Scanner(System.in);\n    for (String s; !(s = in.nextLine()).isEmpty();) System.out.println(new StringBuilder(s).reverse());\n  }\n}",
    ),
];

#[test]
#[ignore = "builds programs in four languages"]
fn other_languages_build_or_say_what_is_missing() {
    let shell = Shell::new();
    for (tool, name, text) in LANGUAGES {
        shell.write(&format!("class/{name}"), text);
        shell.write(&format!("broken/{name}"), text.replacen(')', "", 1));
        shell.expect(&format!("checker=$(command -v reverse-sort); PATH=/nowhere $checker check reverse 'class/{name}'"), 2, "needs");
        if has_tool(tool) {
            shell.expect(&format!("{CHECK} 'class/{name}'"), 0, "Passed all");
            shell.expect(&format!("{CHECK} 'broken/{name}'"), 2, "does not compile");
        }
    }
    if LANGUAGES.iter().all(|language| has_tool(language.0)) {
        shell.expect("reverse-sort grade reverse class --cases 0", 0, "4 of 4 submissions passed");
    }
}

#[test]
#[ignore = "runs Python on the largest board"]
fn python_has_time_for_the_largest_board() {
    if has_tool("python3") {
        Shell::new().expect("strands check tests/c/strands.py --cases 0", 0, "Passed all");
    }
}

#[test]
fn a_folder_its_headers_and_any_encoding_build() {
    if has_compiler() {
        let shell = Shell::new();
        let utf16 = |text: &str| {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
        };
        shell.write(
            "work/main.c",
            utf16("#include \"lib/run.h\"\r\nint main(void) { return run(); }\r\n"),
        );
        shell.write("work/lib/run.h", utf16("typedef int bool;\r\nbool run(void);\r\n"));
        shell.write(
            "work/lib/run.c",
            format!("\u{feff}{}", source("reverse").unwrap().replace("main", "run")),
        );
        shell.write("work/self_test.c", "#ifdef TEST\nint main(void) {}\n#endif\nint unused;\n");
        shell.write("work/.main.c", "not C");
        shell.expect(&format!("{CHECK} work"), 0, "Passed all");
        shell.expect(&format!("{CHECK} work/main.c work/lib/run.c"), 0, "Passed all");
        shell.expect(&format!("{CHECK} work/main.c"), 0, "Passed all");
        shell.expect(
            &format!("rm work/lib/run.c; {CHECK} work/main.c"),
            2,
            "hand in every .c file",
        );
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn of_several_programs_the_best_counts() {
    if has_compiler() {
        let shell = Shell::new();
        shell.write("work/a_old.c", source("reverse/one-line").unwrap());
        shell.write("work/scrap.c", "line[i] = kept;");
        shell.write("work/sort.c", source("sort.c").unwrap());
        shell.expect(&format!("{CHECK} work"), 1, "2 programs here, and the best counts: a_old.c");
        shell.write("work/new.c", source("reverse.c").unwrap());
        let said = shell.expect(&format!("{CHECK} work"), 0, "the best counts: new.c");
        assert!(said.contains("scrap.c was left out"), "{said}");
    }
}

#[test]
fn a_lab_that_is_not_yet_part_two_is_told_what_is_missing() {
    if has_compiler() {
        let shell = Shell::new();
        shell.expect("boggle new .", 0, "");
        shell.write("typo.c", source("boggle2.c").unwrap().replace("WordInDict", "wordInDict"));
        for (file, why) in
            [("boggle.c", "WordInDict was not found."), ("typo.c", "spelled wordInDict")]
        {
            let said = shell.expect(&format!("boggle check --cases 0 {file}"), 1, why);
            assert!(!said.contains("Hint") && said.lines().count() < 20, "{said}");
        }
    }
}

#[test]
fn what_is_not_standard_c_is_called_what_it_is() {
    for (code, cure) in [
        ("#include <stdio.h>\nint main(void) { int n; scanf_s(\"%d\", &n); }", "Microsoft"),
        ("#include <conio.h>\nint main(void) { getch(); }", "write getchar"),
        ("int main(void) { getch(); }", "write getchar"),
        ("#include <iostream>\nint main() {}", "That is C++"),
        ("int main(void) {\nint *p = new int;\n}", "That is C++"),
    ] {
        if has_compiler() {
            let shell = Shell::new();
            shell.write("mine.c", code);
            shell.expect(&format!("{CHECK} mine.c"), 2, cure);
        }
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn neither_a_locale_nor_an_edition_fails_a_program() {
    let shell = Shell::new();
    let rust = LANGUAGES[1].2;
    let java = LANGUAGES[3].2;
    shell.write("new.rs", rust.replace("{\n  for", "{ if let Some(1) = Some(2) && true {} for"));
    shell.write("old.rs", rust.replace("{\n  for", "{ let gen = 0; for"));
    shell.write(
        "Turn.java",
        java.replace("var in", "if (String.format(\"%.1f\", 0.5).contains(\",\")) return; var in"),
    );
    let german = "LC_ALL=de_DE.UTF-8 JAVA_TOOL_OPTIONS='-Duser.language=de -Duser.country=DE'";
    for file in ["new.rs", "old.rs", "Turn.java"].into_iter().filter(|_| has_tool("javac")) {
        shell.expect(&format!("{german} {CHECK} {file}"), 0, "Passed all");
    }
}

#[test]
fn our_own_trouble_gives_no_score() {
    let shell = Shell::with_c("reverse/one-line");
    // No file may grow past 8 MB, which stands for a disk that is nearly full.
    for trouble in ["export CC=no-such-compiler", "trap '' XFSZ; ulimit -f 16000"] {
        shell.expect(&format!("{CHECK} --results r.json -- true; test -s r.json"), 0, "");
        shell.expect(
            &format!("{trouble}; {CHECK} mine.c --results r.json"),
            2,
            "there is no r.json",
        );
        assert!(!shell.path("r.json").exists());
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn without_cc_another_compiler_is_tried() {
    if has_tool("gcc") {
        let tools =
            "mkdir bin; for tool in gcc as ld reverse-sort; do ln -s $(command -v $tool) bin; done";
        Shell::with_c("reverse").expect(
            &format!("{tools}; PATH=$PWD/bin {CHECK} mine.c"),
            0,
            "Passed all",
        );
    }
}
