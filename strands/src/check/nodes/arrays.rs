//! Finds the arrays of nodes that a C file declares. They do not come from `malloc`, so our code would
//! not hear of them.

use checker::{SourceFile, words};

/// The file, with a call after each array's declaration that records the array.
pub fn with_arrays_recorded(file: &SourceFile) -> SourceFile {
    let code = file.code();
    let mut text = file.text();
    // From the last to the first, so that an insertion moves no place that is still to be used.
    for (at, type_name) in code.rmatch_indices("dllnode") {
        let (before, after) = (&code[..at], &code[at + type_name.len()..]);
        let Some(declarator) = after.split_inclusive(';').next() else { continue };
        if let Some(addition) = recording(before, declarator) {
            text.insert_str(code.len() - after.len() + declarator.len(), &addition);
        }
    }
    SourceFile::new(&file.name, &text)
}

/// The code that records an array, if that is what the type's name between these two declares.
fn recording(before: &str, declarator: &str) -> Option<String> {
    let is_in_a_name = |character: char| character.is_alphanumeric() || character == '_';
    let name = declarator.strip_prefix(char::is_whitespace)?.split_once('[')?.0.trim();
    let qualifiers = before.rsplit([';', '{', '}']).next()?;
    let has = |wanted| words(qualifiers).any(|word| word == wanted);
    let is_inside = |open, close| before.matches(open).count() != before.matches(close).count();
    let is_a_definition = !has("typedef") && !has("extern") && !is_inside('(', ')');
    if !name.chars().all(is_in_a_name)
        || before.ends_with(is_in_a_name)
        || !is_a_definition
        || is_in_a_struct(before)
    {
        return None;
    }
    let is_local = is_inside('{', '}');
    let starts_unset = is_local && !has("static") && !declarator.contains('=');
    let call = format!("checker__watch({name}, sizeof {name}, {});", u8::from(starts_unset));
    Some(if is_local {
        call
    } else {
        format!("__attribute__((constructor)) static void checker__{name}(void) {{ {call} }}")
    })
}

fn is_in_a_struct(code: &str) -> bool {
    code.rsplit_once('{').is_some_and(|(before, inside)| {
        let heading = before.rsplit([';', '}', ')']).next().unwrap_or("");
        !inside.contains('}') && words(heading).any(|word| word == "struct" || word == "class")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_arrays_that_are_defined_are_recorded() {
        let text = "dllnode all[9]; extern dllnode far[9]; struct board { dllnode inner[2]; };
            void f(dllnode some[], dllnode one) { dllnode few[2]; dllnode *ends[2]; dllnode n = some[0]; }";
        let recorded = with_arrays_recorded(&SourceFile::new("a.c", text)).text();
        assert_eq!(recorded.matches("checker__watch").count(), 2, "{recorded}");
        assert!(recorded.contains("{ checker__watch(all, sizeof all, 0); }"));
        assert!(recorded.contains("few[2];checker__watch(few, sizeof few, 1);"));
    }
}
