//! Reads just enough C to know what a file defines.

use super::sources::SourceFile;

impl SourceFile {
    /// The declarations at the top level of C code. A function's is followed by `{}`.
    pub fn declarations(&self) -> Vec<String> {
        declarations(&self.text())
    }

    /// C code with spaces in place of its comments, strings and preprocessor lines, byte for byte.
    #[doc(hidden)]
    pub fn code(&self) -> String {
        without_comments(&self.text())
    }

    /// A `main` under `#if`, such as a module's own test, may not be compiled at all.
    pub(crate) fn always_defines_main(&self) -> bool {
        let text = self.text();
        let is_main = |line: &str| words(line).any(|word| word == "main") && line.contains('(');
        let before = || text.lines().take_while(|line| !is_main(line)).map(str::trim_start);
        let count = |directive| before().filter(|line| line.starts_with(directive)).count();
        self.definition("main").is_some() && count("#if") <= count("#endif")
    }

    /// If this is C that defines the function: its return type and its parameters, as written.
    pub fn definition(&self, function: &str) -> Option<(String, String)> {
        self.declarations().iter().find_map(|declaration| {
            let (before, parameters) =
                declaration.strip_suffix("{}")?.trim_end().strip_suffix(')')?.split_once('(')?;
            let result = before.trim_end().strip_suffix(function)?;
            (!result.ends_with(|c: char| c.is_alphanumeric() || c == '_'))
                .then(|| (result.into(), parameters.into()))
        })
    }
}

pub fn declarations(text: &str) -> Vec<String> {
    let (mut outline, mut depth) = (String::new(), 0usize);
    for character in without_comments(text).chars() {
        depth -= usize::from(character == '}' && depth > 0);
        if depth == 0 {
            outline.push(if character.is_whitespace() { ' ' } else { character });
        }
        depth += usize::from(character == '{');
    }
    outline.split_inclusive([';', '}']).map(|declaration| declaration.trim().to_string()).collect()
}

/// The names and numbers in some code.
pub fn words(code: &str) -> impl Iterator<Item = &str> + Clone {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// C code without its comments, strings and preprocessor lines.
fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(at) = text.find(['/', '"', '\'', '#']) {
        let (before, rest) = text.split_at(at);
        let up_to = |end: char| {
            let mut is_escaped = false;
            let ends = |c: char| {
                let ends = !is_escaped && (c == end || c == '\n');
                is_escaped = c == '\\' && !is_escaped || is_escaped && c == '\r';
                ends
            };
            rest[1..].split_once(ends).map_or("", |(_, after)| after)
        };
        text = match rest.as_bytes() {
            [b'/', b'*', ..] => rest[2..].split_once("*/").map_or("", |(_, after)| after),
            [b'/', b'/', ..] => up_to('\n'),
            // A comment that starts on a preprocessor line may end on a later one.
            [b'#', ..] => {
                let line = rest.lines().next().unwrap_or("");
                let open = line.rfind("/*").filter(|&at| !line[at..].contains("*/"));
                open.map_or(up_to('\n'), |at| &rest[at..])
            }
            [b'/', ..] => &rest[1..],
            _ => up_to(char::from(rest.as_bytes()[0])),
        };
        code.extend([before, &" ".repeat(rest.len() - text.len())]);
    }
    code + text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_definition_is_told_from_a_mention() {
        let find =
            |text: &str| SourceFile { name: "a.c".into(), bytes: text.into() }.definition("main");
        assert_eq!(
            find("#include <stdio.h>\nint\nmain(void) // '\n{ puts(\"}\"); }"),
            Some(("int ".into(), "void".into()))
        );
        for text in [
            "int main(void);",
            "/* int main() {} */",
            "int domain() {}",
            "void f() { if (main()) {} }",
            "#define M \\\nint main() {}",
        ] {
            assert_eq!(find(text), None, "{text}");
        }
    }
}
