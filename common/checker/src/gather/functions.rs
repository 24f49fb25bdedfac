//! Where the functions of a C file start and end.

use std::ops::Range;

use super::outline::{function_named_by, words};
use super::sources::SourceFile;

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// Its code between the braces.
    pub body: String,
    /// Where that starts in the file's text.
    pub start: usize,
    /// The line on which its heading starts, and that of its closing brace.
    pub first_line: usize,
    pub last_line: usize,
}

impl SourceFile {
    /// The function's code between its braces, if this is C that defines it.
    pub fn body(&self, function: &str) -> Option<String> {
        let found = self.functions().into_iter().find(|it| it.name == function)?;
        Some(found.body)
    }

    /// The function that has this line, or that it is the heading of.
    pub(crate) fn function_at(&self, line: usize) -> Option<Function> {
        self.functions().into_iter().find(|function| line <= function.last_line)
    }

    /// The file, with a statement before the closing brace of each function that is given one.
    pub(crate) fn with_last_statements(
        &self,
        statement_for: impl Fn(&Function) -> Option<String>,
    ) -> Self {
        let mut changed: Option<String> = None;
        // From the last to the first, so that an insertion moves no place that is still to be used.
        for function in self.functions().iter().rev() {
            if let Some(statement) = statement_for(function) {
                let text = changed.get_or_insert_with(|| self.text());
                text.insert_str(function.start + function.body.len(), &statement);
            }
        }
        changed.map_or_else(|| self.clone(), |text| Self::new(&self.name, &text))
    }

    pub(crate) fn functions(&self) -> Vec<Function> {
        let code = self.code();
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
        Some(Self {
            name: function_named_by(heading)?.into(),
            first_line: line_at(body.start - heading.len()),
            last_line: line_at(body.end),
            start: body.start,
            body: code[body].into(),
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
            "int f(); struct s { int a; }; int g() { f(); } int f() { { a; } b; }",
        );
        assert_eq!(file.body("f").as_deref(), Some(" { a; } b; "));
        assert_eq!(file.body("s"), None);
        let file = SourceFile::new("a.cpp", "namespace n { class c { int m() { a; } }; }");
        assert_eq!(file.body("m").as_deref(), Some(" a; "));
    }
}
