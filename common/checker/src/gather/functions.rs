//! The functions that a C file defines, and the calls whose values are thrown away.

use super::outline::{function_named_by, is_in_name, words};
use super::sources::SourceFile;

pub struct Function {
    pub name: String,
    /// Its code between the braces.
    pub body: String,
    /// Where that starts in the file's text.
    pub start: usize,
    /// The lines of its opening and closing braces.
    pub first_line: usize,
    pub last_line: usize,
}

impl SourceFile {
    /// If this is C that defines the function: its code between the braces.
    pub fn body(&self, function: &str) -> Option<String> {
        let found = self.functions().into_iter().find(|it| it.name == function)?;
        Some(found.body)
    }

    /// The function that has this line, or that it is the heading of.
    pub(crate) fn function_at(&self, line: usize) -> Option<Function> {
        self.functions().into_iter().find(|function| line <= function.last_line)
    }

    pub(crate) fn functions(&self) -> Vec<Function> {
        let code = self.code();
        let mut functions = Vec::new();
        let mut depth = 0;
        let mut line = 1;
        // Where the present declaration starts, and where its body does.
        let mut heading = 0;
        let mut body = 0;
        for (at, character) in code.char_indices() {
            match (character, depth) {
                (';', 0) => heading = at + 1,
                ('{', 0) => body = at + 1,
                ('}', 1) => {
                    if let Some(name) = function_named_by(&code[heading..body]) {
                        let start = body;
                        let body = code[start..at].to_string();
                        let first_line = line - body.matches('\n').count();
                        functions.push(Function {
                            name: name.into(),
                            body,
                            start,
                            first_line,
                            last_line: line,
                        });
                    }
                    heading = at + 1;
                }
                _ => {}
            }
            depth += i32::from(character == '{') - i32::from(character == '}');
            line += usize::from(character == '\n');
        }
        functions
    }
}

/// The places in a function's body at which it calls another, and makes no use of the value.
pub fn discarded_calls<'a>(body: &'a str, other: &'a str) -> impl Iterator<Item = usize> {
    body.match_indices(other).map(|(at, _)| at).filter(|&at| {
        let before = &body[..at];
        !before.ends_with(is_in_name)
            && is_a_call_alone(before.trim_end(), body[at + other.len()..].trim_start())
    })
}

/// Whether a name, with this code on either side, is a call whose value is thrown away.
fn is_a_call_alone(before: &str, after: &str) -> bool {
    let Some(rest) = after_brackets(after) else { return false };
    rest.trim_start().starts_with([';', ',', ':', ')']) && starts_a_statement(before)
}

/// Whether what follows this code is a statement, or a part of one that has no use for a value.
fn starts_a_statement(before: &str) -> bool {
    let last_word = before.rsplit(|character| !is_in_name(character)).next().unwrap_or("");
    match before.chars().last() {
        None | Some(';' | '{' | '}') => true,
        Some(')') if before.ends_with("(void)") => true,
        Some(')') => {
            let keyword = before_brackets(before).and_then(|code| words(code).last());
            matches!(keyword, Some("if" | "while" | "for"))
        }
        Some(',' | '?' | ':') => {
            let statement = before.rsplit([';', '{', '}']).next().unwrap_or("");
            let is_in_brackets = statement.matches('(').count() > statement.matches(')').count();
            let comparisons = ["==", "!=", "<=", ">="];
            let plain =
                comparisons.iter().fold(statement.to_string(), |it, sign| it.replace(sign, ""));
            !is_in_brackets && !plain.contains('=') && !words(statement).any(|it| it == "return")
        }
        Some(_) => matches!(last_word, "else" | "do"),
    }
}

/// What follows the brackets that the code starts with.
fn after_brackets(code: &str) -> Option<&str> {
    let mut depth = 1;
    let inside = code.strip_prefix('(')?;
    let (_, after) = inside.split_once(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    })?;
    Some(after)
}

/// What comes before the brackets that the code ends with.
fn before_brackets(code: &str) -> Option<&str> {
    let mut depth = 0;
    let (before, _) = code.rsplit_once(|character| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        depth == 0
    })?;
    Some(before)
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
    }

    #[test]
    fn a_value_that_is_used_is_told_from_one_that_is_thrown_away() {
        let discarded = |body: &str| discarded_calls(body, "f").count();
        for body in [
            "x = f(1);",
            "x = (node *) f();",
            "g(a, f(b));",
            "if (f()) x++;",
            "f(x)->next = y;",
            "return f();",
            "x = a == 1 ? f() : 0;",
            "qsort(a, 2, 4, f);",
            "off(1); p->f(); fn();",
        ] {
            assert_eq!(discarded(body), 0, "{body}");
        }
        for body in [
            "f(g(1));",
            "if (a == g(1)) f(); else f ();",
            "for (i = 0; i < 2; f(i)) f(i);",
            "switch (a) { case 1: f(); }",
            "a == 1 ? f() : g();",
            "(void) f(); g(), f();",
        ] {
            assert_eq!(discarded(body), words(body).filter(|&word| word == "f").count(), "{body}");
        }
    }
}
