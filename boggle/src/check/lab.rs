//! Drives the lab as it is handed in: a whole game that defines `ReadDictionary` and `WordInDict`.

use common::check::{Harness, Seen, SourceFile, words};

/// The most bytes of queries, and of one query, that `main.c` has room for.
pub const MOST_INPUT: usize = (1 << 20) - 2;
pub const LONGEST_QUERY: usize = 255;

/// `None` if this is not the lab, and `Err` if we cannot tell how to call its loader.
pub fn harness(files: &[SourceFile]) -> Option<Result<Harness, String>> {
    let in_c = files.iter().filter(|file| file.name.to_lowercase().ends_with(".c"));
    let defines = |name| in_c.clone().find_map(|file| Some((file, file.definition(name)?)));
    let (host, (result, parameters)) = defines("WordInDict").and(defines("ReadDictionary"))?;
    let declarations: Vec<String> = files.iter().flat_map(SourceFile::declarations).collect();
    let has_type = declarations.iter().any(|text| text.contains("WordArray"));
    let load = load_statement(&result, &parameters, &declarations).filter(|_| has_type);
    let unknown = "ReadDictionary is not called by our main, which can pass it only a file name, \
        a FILE * or a pointer to the WordArray. The program's own main is checked \
        instead.";
    Some(load.ok_or(unknown.into()).map(|load| Harness {
        prelude: include_str!("prelude.h").into(),
        host: host.name.clone(),
        main: format!("#define CHECK_LOAD {load}\n{}", include_str!("main.c")),
    }))
}

/// The statement that calls `ReadDictionary`, and leaves the list in `check_dict`.
fn load_statement(result: &str, parameters: &str, declarations: &[String]) -> Option<String> {
    let is_list = |text: &str| text.to_lowercase().replace('_', "").contains("wordarr");
    // How many pointers lead to a node. `WordArray` is one already.
    let depth = |text: &str| {
        text.matches('*').count() + usize::from(words(text).any(|word| word == "WordArray"))
    };
    let returns_it = is_list(result);
    let argument = |parameter: &str| {
        let has = |name| words(parameter).any(|word| word == name);
        Some(match depth(parameter) {
            _ if has("FILE") => "fopen(check_list, \"r\")",
            _ if has("char") => "(char *)check_list",
            2 if is_list(parameter) => "&check_dict",
            1 if is_list(parameter) && returns_it => "check_dict",
            1 if is_list(parameter) => "(check_dict = __builtin_calloc(1, sizeof *check_dict))",
            1 if has("int") => "&check_number",
            _ => return None,
        })
    };
    let parameters =
        parameters.split(',').map(str::trim).filter(|text| !["", "void"].contains(text));
    let call = format!(
        "ReadDictionary({})",
        parameters.map(argument).collect::<Option<Vec<_>>>()?.join(", ")
    );
    if returns_it {
        return Some(format!("check_dict = {call}"));
    } else if call.contains("check_dict") {
        return Some(call);
    }
    // It must fill a global pointer.
    let is_variable = |text: &&String| {
        is_list(text)
            && depth(text) >= 1
            && !text.contains(['(', '{'])
            && !words(text).any(|word| word == "typedef")
    };
    let global = declarations.iter().filter(is_variable).find_map(|text| {
        words(text.split(['=', ',']).next()?).last().filter(|name| !is_list(name))
    })?;
    Some(format!("{call}; check_dict = {global}"))
}

/// What a run says of the dictionary.
#[derive(Default)]
pub struct Answers<'a> {
    pub answers: Vec<&'a str>,
    /// For each answer. Only our own `main` knows these, and the rest.
    pub comparisons: Vec<usize>,
    pub nodes: Option<usize>,
    pub is_linear: bool,
}

impl<'a> Answers<'a> {
    /// Picks the lines of our `main` from whatever else the program prints.
    pub fn of_lab(seen: &'a Seen) -> Self {
        let mut found = Self::default();
        for (_, line) in seen.stdout.lines().filter_map(|line| line.rsplit_once("check: ")) {
            match Vec::from_iter(line.split([' ', ',']))[..] {
                ["WordInDict", "=", answer, .., comparisons] => {
                    found.answers.push(answer);
                    found.comparisons.push(comparisons.parse().unwrap_or(0));
                }
                ["nodes", "=", nodes] => found.nodes = nodes.parse().ok(),
                ["search", "=", "linear"] => found.is_linear = true,
                _ => {}
            }
        }
        found
    }
}
