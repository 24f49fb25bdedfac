//! Rewrites a C program in ways that mean nothing to a compiler.

use common::Random;

/// Code that would mislead anyone who read it.
const DECOYS: [&str; 4] = [
    "WordNode *ReadDictionary(int size, double share) { return 0; }",
    "int WordInDict(char *word, int n, WordArray dict) { return qsort(word); }",
    "void main(void) { struct dllnode { int ch; } all[9];",
    "} typedef int WordArray; int strcmp(int a); int scanf(void) {",
];
/// Names that no assignment fixes, and no header declares.
const FREE_NAMES: [&str; 12] = [
    "argc", "argv", "dict", "word", "line", "node", "grid", "tray", "points", "count", "head", "i",
];

/// A rewrite takes a program's tokens, and gives new ones.
pub type Rewrite = fn(Vec<String>, &mut Random) -> Vec<String>;

/// Each kind, by name. They are in an order in which any may follow those before it.
pub const REWRITES: [(&str, Rewrite); 6] = [
    ("order", reordered),
    ("renaming", renamed),
    ("typedefs", with_typedefs),
    ("macros", with_macros),
    ("dead code", with_dead_code),
    ("comments", with_comments),
];

/// The program after these rewrites, in a new layout.
pub fn rewritten(code: &str, rewrites: &[Rewrite], random: &mut Random) -> String {
    let tokens = rewrites.iter().fold(tokens(code), |tokens, rewrite| rewrite(tokens, random));
    let gaps: &[&str] = [&[" "][..], &["\n"], &["\t", "\r\n", "  "]][random.below(3)];
    let mut text = String::new();
    for token in tokens {
        if token.starts_with('#') {
            text += &format!("\n{token}\n");
        } else {
            text += &(token + gaps[random.below(gaps.len())]);
        }
    }
    text
}

/// A preprocessor line is one token, and so is a run of operators. Comments are dropped.
fn tokens(code: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let run_of = |belongs: fn(char) -> bool| rest.find(|it| !belongs(it)).unwrap_or(rest.len());
        let length = match first {
            '/' if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            _ if first == '#' || rest.starts_with("//") => run_of(|it| it != '\n'),
            '"' | '\'' => length_of_literal(rest, first),
            '0'..='9' => run_of(|it| it.is_alphanumeric() || it == '.'),
            _ if is_name(rest) => run_of(|it| it.is_alphanumeric() || it == '_'),
            _ => run_of(|it| "+-*/%<>=!&|^".contains(it)).max(1),
        };
        let (token, after) = rest.split_at(length);
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token.into());
        }
        rest = after.trim_start();
    }
    tokens
}

fn length_of_literal(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return at + 1;
        } else if character == '\\' {
            characters.next();
        }
    }
    text.len()
}

fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

/// Every function gets a prototype, and then they are defined in any order.
fn reordered(tokens: Vec<String>, random: &mut Random) -> Vec<String> {
    let mut declarations = Vec::new();
    let mut functions = Vec::new();
    let mut item: Vec<String> = Vec::new();
    let mut depth = 0;
    for token in tokens {
        depth += i32::from(token == "{") - i32::from(token == "}");
        let ends_a_declaration = token == ";" || token.starts_with('#');
        item.push(token);
        let body = item.iter().position(|it| it == "{").filter(|&at| item[at - 1] == ")");
        match body {
            Some(body) if depth == 0 => {
                declarations.extend(item[..body].iter().cloned().chain([";".into()]));
                functions.push(std::mem::take(&mut item));
            }
            None if depth == 0 && ends_a_declaration => declarations.append(&mut item),
            _ => {}
        }
    }
    random.shuffle(&mut functions);
    [declarations, functions.concat()].concat()
}

fn renamed(tokens: Vec<String>, random: &mut Random) -> Vec<String> {
    let ending = random.below(100);
    let rename = |token: String| {
        if FREE_NAMES.contains(&token.as_str()) { format!("my_{token}_{ending}") } else { token }
    };
    tokens.into_iter().map(rename).collect()
}

fn with_typedefs(tokens: Vec<String>, random: &mut Random) -> Vec<String> {
    let typedefs = "typedef char Letter, *Word; typedef const char *Text; typedef int Number; \
        typedef void Nothing; typedef double Real;";
    let mut changed = vec![typedefs.to_string()];
    let mut brackets = 0;
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let mut rest = &tokens[..];
    while let Some(&first) = rest.first() {
        brackets += i32::from(first == "(") - i32::from(first == ")");
        let is_chosen = random.below(4) > 0;
        // Outside brackets, a `*` may belong to only the first of several names.
        let (token, length) = match rest {
            ["unsigned" | "long", second @ ("char" | "int"), ..] => {
                (format!("{first} {second}"), 2)
            }
            ["const", "char", "*", ..] if brackets > 0 => ("Text".into(), 3),
            ["char", "*", ..] if is_chosen && brackets > 0 => ("Word".into(), 2),
            ["char", ..] if is_chosen => ("Letter".into(), 1),
            ["int", ..] if is_chosen => ("Number".into(), 1),
            ["void", ..] if is_chosen => ("Nothing".into(), 1),
            ["double", ..] if is_chosen => ("Real".into(), 1),
            _ => (first.into(), 1),
        };
        changed.push(token);
        rest = &rest[length..];
    }
    changed
}

/// Some names and braces are each spelled by a macro.
fn with_macros(mut tokens: Vec<String>, random: &mut Random) -> Vec<String> {
    let mut definitions = Vec::new();
    for token in &mut tokens {
        let is_one_name = is_name(token) && !token.contains(' ');
        if (is_one_name || token == "{" || token == "}") && random.below(3) == 0 {
            let name = format!("MACRO_{}", definitions.len());
            definitions.push(format!("#define {name} {token}"));
            *token = name;
        }
    }
    [definitions, tokens].concat()
}

fn with_dead_code(tokens: Vec<String>, random: &mut Random) -> Vec<String> {
    let dead = |decoy: &str| format!("#if 0\n{decoy}\n#endif");
    let scattered = scattered(tokens, dead, random);
    [vec!["#ifndef NEVER_DEFINED".into()], scattered, vec!["#endif".into()]].concat()
}

fn with_comments(tokens: Vec<String>, random: &mut Random) -> Vec<String> {
    scattered(tokens, |decoy| format!("/* {decoy} \" */ // {decoy} /* '\n"), random)
}

/// Each decoy comes first, and then here and there among the tokens.
fn scattered(tokens: Vec<String>, hidden: fn(&str) -> String, random: &mut Random) -> Vec<String> {
    let mut all = DECOYS.map(hidden).to_vec();
    for token in tokens {
        // A directive among a macro's arguments is not standard C, so these stand between statements.
        let may_follow = token == ";" || token == "{";
        all.push(token);
        if may_follow && random.below(10) == 0 {
            all.push(hidden(DECOYS[random.below(DECOYS.len())]));
        }
    }
    all
}
