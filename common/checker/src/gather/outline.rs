//! Reads just enough C to know what a file declares. Exercises build their own questions on it.

use super::blanking::only_code;
use super::sources::SourceFile;

/// Where a [`Variable`] is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Outside any function.
    Global,
    /// In a function's body.
    Local,
    /// Between brackets, as a parameter is.
    Parameter,
    /// In a struct.
    Member,
}

/// A name that is declared with a type and no star.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name.
    pub name: String,
    /// Whether it is an array of that type.
    pub is_array: bool,
    /// Where it is declared.
    pub scope: Scope,
    /// Whether it is `extern`, and so is defined elsewhere.
    pub is_extern: bool,
    /// Whether it is a local that is given no first value.
    pub starts_unset: bool,
    /// The place in the file's text just after the semicolon that ends its declaration.
    pub end: usize,
}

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

    /// If this is C that defines the function: its return type and its parameters, as written.
    pub fn definition(&self, function: &str) -> Option<(String, String)> {
        self.declarations().iter().find_map(|declaration| {
            let header = declaration.strip_suffix("{}")?.trim_end();
            let (before, parameters) = header.strip_suffix(')')?.split_once('(')?;
            let result = before.trim_end().strip_suffix(function)?;
            (!result.ends_with(is_in_name)).then(|| (result.into(), parameters.into()))
        })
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

    /// The variables and parameters that are one value of this type, or an array of them. Only the
    /// first name of a declaration is found.
    pub fn variables(&self, type_name: &str) -> Vec<Variable> {
        let code = self.code();
        let declared_at = |(at, _)| variable(&code, at, type_name);
        code.match_indices(type_name).filter_map(declared_at).collect()
    }
}

/// The function that a declaration is about, if it is about one.
pub(super) fn function_named_by(declaration: &str) -> Option<&str> {
    let (before_bracket, _) = declaration.split_once('(')?;
    words(before_bracket).last().filter(|_| !before_bracket.contains('='))
}

/// The variable that is declared by the type's name at this place, if one is.
fn variable(code: &str, at: usize, type_name: &str) -> Option<Variable> {
    let before = &code[..at];
    let rest = code[at + type_name.len()..].strip_prefix(char::is_whitespace)?.trim_start();
    let (name, after) = rest.split_at(rest.find(|character| !is_in_name(character))?);
    let after = after.trim_start();
    let qualifiers = before.rsplit([';', '{', '}']).next()?;
    if name.is_empty()
        || before.ends_with(is_in_name)
        || has_word(qualifiers, "typedef")
        || !after.starts_with(['[', '=', ',', ')', ';'])
    {
        return None;
    }
    let declaration = after.split_inclusive(';').next()?;
    let scope = scope_at_the_end_of(before);
    let has_first_value = has_word(qualifiers, "static") || declaration.contains('=');
    Some(Variable {
        name: name.into(),
        is_array: after.starts_with('['),
        scope,
        is_extern: has_word(qualifiers, "extern"),
        starts_unset: scope == Scope::Local && !has_first_value,
        end: code.len() - after.len() + declaration.len(),
    })
}

fn scope_at_the_end_of(code: &str) -> Scope {
    let is_inside = |open, close| code.matches(open).count() != code.matches(close).count();
    let is_in_a_struct = code.rsplit_once('{').is_some_and(|(before, inside)| {
        let heading = before.rsplit([';', '}', ')']).next().unwrap_or("");
        !inside.contains('}') && (has_word(heading, "struct") || has_word(heading, "class"))
    });
    if is_inside('(', ')') {
        Scope::Parameter
    } else if is_in_a_struct {
        Scope::Member
    } else if is_inside('{', '}') {
        Scope::Local
    } else {
        Scope::Global
    }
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

pub(super) fn is_in_name(character: char) -> bool {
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

    #[test]
    fn variables_are_found_with_their_scopes() {
        let text = "typedef struct cell { struct cell *next; } node; node all[9]; node make(void);
            struct board { node first; }; void f(node copy, node *p) { node few[2]; node n = *p; }";
        let file = SourceFile::new("a.c", text);
        let found = file.variables("node");
        let described: Vec<_> =
            found.iter().map(|it| (&*it.name, it.scope, it.starts_unset)).collect();
        let expected = [
            ("all", Scope::Global, false),
            ("first", Scope::Member, false),
            ("copy", Scope::Parameter, false),
            ("few", Scope::Local, true),
            ("n", Scope::Local, false),
        ];
        assert_eq!(described, expected);
        assert!(text[..found[0].end].ends_with("all[9];") && found[0].is_array);
    }
}
