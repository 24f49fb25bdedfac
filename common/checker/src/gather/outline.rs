//! Reads just enough C to know what a file declares. Exercises build their own questions on it.

use super::blanking::only_code;
use super::sources::SourceFile;

impl SourceFile {
    /// C code with spaces in place of its comments, strings and preprocessor lines, byte for byte.
    pub fn code(&self) -> String {
        only_code(&self.text())
    }

    /// Whether its code has this name in it.
    pub fn mentions(&self, name: &str) -> bool {
        has_word(&self.code(), name)
    }

    /// The declarations at the top level of C code. A function's is followed by `{}`.
    pub fn declarations(&self) -> Vec<String> {
        declarations(&self.text())
    }

    /// The function's return type and parameters as they are written, if this is C that defines it.
    pub fn definition(&self, function: &str) -> Option<(String, String)> {
        self.declarations().iter().find_map(|declaration| {
            let header = declaration.strip_suffix("{}")?.trim_end();
            let (before, parameters) = header.strip_suffix(')')?.split_once('(')?;
            let result = before.trim_end().strip_suffix(function)?;
            (!result.ends_with(is_in_name)).then(|| (result.into(), parameters.into()))
        })
    }

    /// Whether it defines a `main` that returns nothing.
    pub fn has_void_main(&self) -> bool {
        self.definition("main").is_some_and(|(result, _)| words(&result).last() == Some("void"))
    }

    /// Whether it has a prototype or a definition of this function.
    pub(crate) fn declares_function(&self, name: &str) -> bool {
        self.declarations().iter().any(|declaration| function_named_by(declaration) == Some(name))
    }

    /// A `main` under `#if`, such as a module's own test, may not be compiled at all.
    pub(crate) fn always_defines_main(&self) -> bool {
        let text = self.text();
        let is_main = |line: &str| has_word(line, "main") && line.contains('(');
        let count_before_main = |directive: &str| {
            let before = text.lines().take_while(|line| !is_main(line));
            before.filter(|line| line.trim_start().starts_with(directive)).count()
        };
        self.definition("main").is_some() && count_before_main("#if") <= count_before_main("#endif")
    }
}

/// The function that a declaration is about, if it is about one.
pub(super) fn function_named_by(declaration: &str) -> Option<&str> {
    let (before_bracket, _) = declaration.split_once('(')?;
    words(before_bracket).last().filter(|_| !before_bracket.contains('='))
}

pub fn declarations(text: &str) -> Vec<String> {
    let mut outline = String::new();
    let mut depth = 0;
    for character in only_code(text).chars() {
        if character == '}' && depth > 0 {
            depth -= 1;
        }
        if depth == 0 {
            outline.push(if character.is_whitespace() { ' ' } else { character });
        }
        if character == '{' {
            depth += 1;
        }
    }
    outline.split_inclusive([';', '}']).map(|declaration| declaration.trim().to_string()).collect()
}

/// The names and numbers in some code.
///
/// ```
/// assert!(checker::words("a[i] = b_2;").eq(["a", "i", "b_2"]));
/// ```
pub fn words(code: &str) -> impl Iterator<Item = &str> + Clone {
    code.split(|character| !is_in_name(character)).filter(|word| !word.is_empty())
}

fn has_word(code: &str, wanted: &str) -> bool {
    words(code).any(|word| word == wanted)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_definition_is_told_from_a_mention() {
        let find = |text: &str| SourceFile::new("a.c", text).definition("main");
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
