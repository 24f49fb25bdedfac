//! Where the functions of a C file start and end, for a report to list them.
//!
//! This is our only reader of C. A macro can mislead it, so no verdict rests on it: for that we ask the
//! compiler, in `build/survey.rs`.

use std::ops::Range;

use super::blanking::only_code;
use super::sources::SourceFile;
use super::words::words;

/// A function as it is written. Its comments and strings are blanked.
#[derive(Clone)]
pub struct Function {
    /// The last name before its parameters.
    pub name: String,
    /// Its code before the opening brace.
    pub(crate) heading: String,
    /// Where its code between the braces starts in the file's text.
    pub(crate) start: usize,
    /// The line on which its heading starts, and that of its closing brace.
    pub(crate) first_line: usize,
    pub(crate) last_line: usize,
}

impl SourceFile {
    /// The first function of this name.
    pub fn function(&self, name: &str) -> Option<Function> {
        self.functions().into_iter().find(|function| function.name == name)
    }

    /// The function that has this line, or that it is the heading of.
    pub(crate) fn function_at(&self, line: usize) -> Option<Function> {
        self.functions().into_iter().find(|function| line <= function.last_line)
    }

    /// Its functions, if it is C or C++.
    pub fn functions(&self) -> Vec<Function> {
        let code = only_code(&self.text());
        let mut functions = Vec::new();
        let mut depth = 0;
        // Where the present declaration starts, and where its body does.
        let mut heading = 0;
        let mut body = 0;
        for (at, character) in code.char_indices() {
            match (character, depth) {
                (';' | '}', 0) => heading = at + 1,
                ('{', 0) if may_hold_functions(&code[heading..at]) => heading = at + 1,
                ('{', _) => {
                    if depth == 0 {
                        body = at + 1;
                    }
                    depth += 1;
                }
                ('}', _) => {
                    depth -= 1;
                    if depth == 0 {
                        functions.extend(Function::read(&code, heading, body..at));
                        heading = at + 1;
                    }
                }
                _ => {}
            }
        }
        functions
    }
}

impl Function {
    /// `None` if what stands between these braces is something else, such as an array's values.
    fn read(code: &str, heading: usize, body: Range<usize>) -> Option<Self> {
        let heading = code[heading..body.start].trim_start();
        let line_at = |place: usize| 1 + code[..place].matches('\n').count();
        let (before_parameters, _) = heading.split_once('(')?;
        Some(Self {
            name: words(before_parameters)
                .last()
                .filter(|_| !before_parameters.contains('='))?
                .into(),
            heading: heading.into(),
            first_line: line_at(body.start - heading.len()),
            last_line: line_at(body.end),
            start: body.start,
        })
    }
}

/// Whether a brace with this heading opens a namespace, a class or the like.
fn may_hold_functions(heading: &str) -> bool {
    let is_a_scope = |word| matches!(word, "namespace" | "class" | "struct" | "extern");
    !heading.contains(['(', '=']) && words(heading).any(is_a_scope)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_is_found_past_prototypes_and_inner_braces() {
        let file = SourceFile::new(
            "a.c",
            "int f(); struct s { int a; };\nint g() { f(); }\nint f() {\n{ a; }\nb; }",
        );
        let f = file.function("f").unwrap();
        assert_eq!((f.first_line, f.last_line), (3, 5));
        assert!(file.function("s").is_none());
        let file = SourceFile::new("a.cpp", "namespace n { class c { int m() { a; } }; }");
        assert!(file.function("m").is_some());
    }

    #[test]
    fn a_definition_is_told_from_a_mention() {
        let has_main = |text: &str| SourceFile::new("a.c", text).function("main").is_some();
        assert!(has_main("#include <stdio.h>\nint\nmain(void) // '\n{ puts(\"}\"); }"));
        for text in [
            "int main(void);",
            "/* int main() {} */",
            "int domain() {}",
            "void f() { if (main()) {} }",
            "#define M \\\nint main() {}",
        ] {
            assert!(!has_main(text), "{text}");
        }
    }
}
