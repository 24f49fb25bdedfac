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
        "fn main() {\n  for s in std::io::stdin().lines().map(Result::unwrap).take_while(|s| !s.is_empty()) {\n    println!(\"{}\", String::from_iter(s.chars().rev()));\n  }\n}",
    ),
    ("python3", "mine.py", "while s := input('文字列: '):\n    print(f'「{s}」→「{s[::-1]}」')"),
    (
        "javac",
        "mine.java",
        "public class Turn {\n  public static void main(String[] args) {\n    var in = new java.util.Scanner(System.in);\n    for (String s; !(s = in.nextLine()).isEmpty();) System.out.println(new StringBuilder(s).reverse());\n  }\n}",
    ),
];

#[test]
#[ignore = "a long sweep"]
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
            Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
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
        shell.expect(&format!("{CHECK} work/main.c"), 2, "hand in every .c file");
    }
}

#[test]
fn two_mains_are_two_programs() {
    let said =
        Shell::new().expect("strands check tests/c/strands.c tests/c/points.c", 2, "two programs");
    assert!(!said.contains("does not compile"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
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
