//! Drives the lab as it is handed in: a whole game that defines `ReadDictionary` and `WordInDict`.

use checker::{Harness, SourceFile, words};

use super::cases::TRAY;
use super::game::Game;

/// The most bytes of queries, and of one query, that `main.c` has room for.
pub const MOST_INPUT: usize = (1 << 20) - 2;
pub const LONGEST_QUERY: usize = 255;

pub const LOAD: &str = "ReadDictionary";
pub const FIND: &str = "WordInDict";
/// A program with a function like one of these is meant to be the lab.
const NAMES: [&str; 5] = [LOAD, FIND, "BinarySearchWord", "PlayBoggle", "WordInList"];

/// Whether a program is the lab.
pub enum Lab {
    No,
    /// It is meant as the lab, but our own `main` cannot call it, for this reason.
    Undrivable(String),
    Driven(Harness),
}

impl Lab {
    pub fn of(files: &[SourceFile]) -> Self {
        let code =
            Code { files, declarations: files.iter().flat_map(SourceFile::declarations).collect() };
        if NAMES.into_iter().all(|name| code.function_like(name).is_none()) {
            return Self::No;
        }
        match code.harness() {
            Ok(harness) => Self::Driven(harness),
            Err(why) => Self::Undrivable(why),
        }
    }
}

/// Whether any code but its own uses `WordInDict`.
pub fn calls_the_look_up(files: &[SourceFile]) -> bool {
    let uses = |code: &str| words(code).filter(|&word| word == FIND).count();
    files.iter().any(|file| {
        let in_declarations = uses(&file.declarations().join(" "));
        let in_itself = uses(&file.body(FIND).unwrap_or_default());
        let is_in_a_macro = |line: &str| line.trim_start().starts_with('#') && uses(line) > 0;
        uses(&file.code()) > in_declarations + in_itself || file.text().lines().any(is_in_a_macro)
    })
}

struct Code<'a> {
    files: &'a [SourceFile],
    declarations: Vec<String>,
}

struct Signature<'a> {
    file: &'a SourceFile,
    result: String,
    parameters: Vec<String>,
}

impl Code<'_> {
    fn function(&self, name: &str) -> Option<Signature<'_>> {
        self.files.iter().filter(|file| file.is_c()).find_map(|file| {
            let (result, list) = file.definition(name)?;
            let parameters =
                list.split(',').map(str::trim).filter(|text| !["", "void"].contains(text));
            Some(Signature { file, result, parameters: parameters.map(String::from).collect() })
        })
    }

    /// The name of a function that differs from this one at most in capitals and underscores.
    fn function_like(&self, name: &str) -> Option<&str> {
        let mut all = self.declarations.iter().flat_map(|text| words(text));
        all.find(|word| plain(word) == plain(name) && self.function(word).is_some())
    }

    /// The error says why there can be none.
    fn harness(&self) -> Result<Harness, String> {
        let (Some(load), Some(find)) = (self.function(LOAD), self.function(FIND)) else {
            return Err(self.missing_functions());
        };
        let list = self
            .list_type()
            .ok_or("The lab's type for a node of the dictionary, WordArrNode, was not found.")?;
        let load_statement = self.load_statement(&load).ok_or(
            "We cannot call your ReadDictionary: we can pass it only a file name, a FILE * or a \
             pointer to the WordArray.",
        )?;
        let argument =
            |text: &String| if has_word(text, "char") { "checker__word" } else { "checker__dict" };
        let arguments: Vec<&str> = find.parameters.iter().map(argument).collect();
        let play = self.play_macros(load.file).unwrap_or_default();
        let main = format!(
            "{play}#define CHECKER__LIST {list}\n\
             #define CHECKER__LOAD {load_statement}\n\
             #define CHECKER__FIND {FIND}({})\n\
             #define CHECKER__INPUT ({MOST_INPUT} + 2)\n\
             #define CHECKER__WORD ({LONGEST_QUERY} + 1)\n{}",
            arguments.join(", "),
            include_str!("main.c")
        );
        Ok(Harness {
            prelude: include_str!("prelude.h").into(),
            host: load.file.name.clone(),
            main,
        })
    }

    /// What `main.c` needs to call the game's own `main`, if it is a game that we can play.
    fn play_macros(&self, host: &SourceFile) -> Option<String> {
        Game::of(self.files)?;
        let (result, parameters) = self.files[0].definition("main")?;
        let prototype = if host.name == self.files[0].name {
            String::new()
        } else {
            format!("{result} checker__own_main({parameters});\n")
        };
        let call = "checker__own_main(3, (void *)checker__argv)";
        let exit_code =
            if self.files[0].has_void_main() { format!("({call}, 0)") } else { call.into() };
        Some(format!(
            "{prototype}#define CHECKER__TRAY \"{TRAY}\"\n#define CHECKER__PLAY {exit_code}\n"
        ))
    }

    fn missing_functions(&self) -> String {
        let mut text = String::new();
        for name in [LOAD, FIND].into_iter().filter(|name| self.function(name).is_none()) {
            text += &format!("The lab's function {name} was not found");
            if let Some(near) = self.function_like(name) {
                text += &format!(": yours is spelled {near}");
            }
            text += ". ";
        }
        text + "Part 2 needs both ReadDictionary and WordInDict."
    }

    /// The lab lets a pointer to a node be written in any of these ways.
    fn list_type(&self) -> Option<&'static str> {
        let declares = |name: &str, with: &str| {
            self.declarations.iter().any(|text| has_word(text, name) && text.contains(with))
        };
        if declares("WordArray", "") {
            Some("WordArray")
        } else if declares("WordArrStruct", "struct") {
            Some("struct WordArrStruct *")
        } else if declares("WordArrNode", "struct WordArrNode") {
            Some("struct WordArrNode *")
        } else if declares("WordArrNode", "") {
            Some("WordArrNode *")
        } else {
            None
        }
    }

    /// The statement that calls `ReadDictionary`, and leaves the list in `checker__dict`.
    fn load_statement(&self, load: &Signature) -> Option<String> {
        let returns_the_list = is_list(&load.result);
        let arguments = load.parameters.iter().map(|text| argument_for(text, returns_the_list));
        let arguments: Vec<&str> = arguments.collect::<Option<_>>()?;
        let call = format!("{LOAD}({})", arguments.join(", "));
        if returns_the_list {
            Some(format!("checker__dict = {call}"))
        } else if call.contains("checker__dict") {
            Some(call)
        } else {
            Some(format!("{call}; checker__dict = {}", self.global_list()?))
        }
    }

    /// The name of a global pointer to a node.
    fn global_list(&self) -> Option<&str> {
        self.declarations.iter().find_map(|text| {
            let is_variable = !text.contains(['(', '{']) && !has_word(text, "typedef");
            let name = words(text.split(['=', ',']).next()?).last()?;
            (is_variable && is_list(text) && pointers(text) >= 1 && !is_list(name)).then_some(name)
        })
    }
}

/// What `main.c` can pass for one of `ReadDictionary`'s parameters.
fn argument_for(parameter: &str, returns_the_list: bool) -> Option<&'static str> {
    Some(match pointers(parameter) {
        _ if has_word(parameter, "FILE") => "fopen(checker__list, \"r\")",
        _ if has_word(parameter, "char") => "(char *)checker__list",
        2 if is_list(parameter) => "&checker__dict",
        1 if is_list(parameter) && returns_the_list => "checker__dict",
        1 if is_list(parameter) => "(checker__dict = __builtin_calloc(1, sizeof *checker__dict))",
        1 if has_word(parameter, "int") => "&checker__number",
        _ => return None,
    })
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

fn has_word(text: &str, wanted: &str) -> bool {
    words(text).any(|word| word == wanted)
}

/// Whether a declaration has one of the names of the list's type in it.
fn is_list(declaration: &str) -> bool {
    plain(declaration).contains("wordarr")
}

/// How many pointers deep a declaration is. `WordArray` is one already.
fn pointers(declaration: &str) -> usize {
    declaration.matches('*').count() + usize::from(has_word(declaration, "WordArray"))
}
