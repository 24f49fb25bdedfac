//! Drives the lab as it is handed in: a whole game that defines `ReadDictionary` and `WordInDict`.

use common::check::{Harness, Seen, SourceFile, words};

/// The most bytes of queries, and of one query, that `main.c` has room for.
pub const MOST_INPUT: usize = (1 << 20) - 2;
pub const LONGEST_QUERY: usize = 255;

const NAMES: [&str; 5] =
    ["ReadDictionary", "WordInDict", "BinarySearchWord", "PlayBoggle", "WordInList"];

/// `None` if this is not the lab, and `Err` with the reason if it is, but we cannot drive it.
pub fn harness(files: &[SourceFile]) -> Option<Result<Harness, String>> {
    let in_c = files.iter().filter(|file| file.name.to_lowercase().ends_with(".c"));
    let defines = |name: &str| in_c.clone().find_map(|file| Some((file, file.definition(name)?)));
    let declarations: Vec<String> = files.iter().flat_map(SourceFile::declarations).collect();
    let (Some((host, (result, parameters))), Some((_, (_, asked)))) =
        (defines(NAMES[0]), defines(NAMES[1]))
    else {
        let plain = |name: &str| name.to_lowercase().replace('_', "");
        let all = || declarations.iter().flat_map(|text| words(text));
        let like = |name| all().find(|word| plain(word) == plain(name) && defines(word).is_some());
        NAMES.into_iter().find_map(like)?;
        let missing =
            NAMES[..2].iter().filter(|name| defines(name).is_none()).map(|name| match like(name) {
                Some(near) => {
                    format!("The lab's function {name} was not found: yours is spelled {near}.")
                }
                None => format!("The lab's function {name} was not found."),
            });
        return Some(Err(
            Vec::from_iter(missing).join(" ") + " Part 2 needs both ReadDictionary and WordInDict."
        ));
    };

    // The lab lets the list's type be written in any of these ways.
    let has = |name: &str, start: &str| {
        declarations.iter().any(|text| text.contains(start) && words(text).any(|word| word == name))
    };
    let kinds = [
        ("WordArray", "", "WordArray"),
        ("WordArrStruct", "struct", "struct WordArrStruct *"),
        ("WordArrNode", "struct WordArrNode", "struct WordArrNode *"),
        ("WordArrNode", "", "WordArrNode *"),
    ];
    let Some((.., kind)) = kinds.into_iter().find(|(name, start, _)| has(name, start)) else {
        return Some(Err(
            "The lab's type for a node of the dictionary, WordArrNode, was not found.".into(),
        ));
    };
    let asked = asked.split(',').map(|text| {
        if words(text).any(|word| word == "char") { "checker__word" } else { "checker__dict" }
    });
    let find = Vec::from_iter(asked).join(", ");
    let unknown = "We cannot call your ReadDictionary: we can pass it only a file name, a FILE * or \
        a pointer to the WordArray.";
    Some(load_statement(&result, &parameters, &declarations).ok_or(unknown.into()).map(|load| Harness {
        prelude: include_str!("prelude.h").into(),
        host: host.name.clone(),
        main: format!(
            "#define CHECKER__LIST {kind}\n#define CHECKER__LOAD {load}\n\
             #define CHECKER__FIND WordInDict({find})\n\
             #define CHECKER__INPUT ({MOST_INPUT} + 2)\n#define CHECKER__WORD ({LONGEST_QUERY} + 1)\n{}",
            include_str!("main.c")
        ),
    }))
}

/// The statement that calls `ReadDictionary`, and leaves the list in `checker__dict`.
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
            _ if has("FILE") => "fopen(checker__list, \"r\")",
            _ if has("char") => "(char *)checker__list",
            2 if is_list(parameter) => "&checker__dict",
            1 if is_list(parameter) && returns_it => "checker__dict",
            1 if is_list(parameter) => {
                "(checker__dict = __builtin_calloc(1, sizeof *checker__dict))"
            }
            1 if has("int") => "&checker__number",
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
        return Some(format!("checker__dict = {call}"));
    } else if call.contains("checker__dict") {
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
    Some(format!("{call}; checker__dict = {global}"))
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
    /// Reads what `main.c` observed.
    pub fn of_lab(seen: &'a Seen) -> Self {
        let mut found = Self::default();
        for line in seen.observed.lines() {
            match Vec::from_iter(line.split(' '))[..] {
                ["answer", answer, comparisons] => {
                    found.answers.push(answer);
                    found.comparisons.push(comparisons.parse().unwrap_or(0));
                }
                ["nodes", nodes] => found.nodes = nodes.parse().ok(),
                ["linear"] => found.is_linear = true,
                _ => {}
            }
        }
        found
    }
}
