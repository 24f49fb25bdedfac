//! Finds out how to call the lab's two functions. The lab fixes their names, and not their parameters, so we
//! try our few ways on the compiler. The variables in them are those of `driver.c`.

use anyhow::Result;
use checker::{Survey, Unit};

use super::lab::{FIND, LOAD};

pub const CANNOT_LOAD: &str = "We cannot call your ReadDictionary. We tried it with a file's name or a \
    FILE *, with a WordArray or a pointer to one, and with an int *: in any order, and with any of them left \
    out. It may return the list, fill the one that it is given, or set a global WordArray.";
pub const CANNOT_FIND: &str = "We cannot call your WordInDict. We tried it with a word alone, and with a \
    WordArray or a pointer to one before the word or after it. It must return a number.";

/// The ways to write a pointer to a node.
const LIST_TYPES: [&str; 5] =
    ["WordArray", "struct WordArrStruct *", "struct WordArrNode *", "WordArrNode *", "WordArray *"];

/// The arguments of `ReadDictionary`. It takes at most one of each kind.
const WORD_LISTS: &[&str] = &["(char *)checker__list", "fopen(checker__list, \"r\")"];
const LISTS: &[&str] = &["&checker__dict", LIST_BY_VALUE];
const COUNTS: &[&str] = &["&checker__number"];
const LIST_BY_VALUE: &str = "(checker__dict)";
/// A function that does not return the list can only fill a node that is there already.
const FIRST_NODE: &str = "(checker__dict = __builtin_calloc(1, sizeof *checker__dict))";

const FIND_ARGUMENTS: [&str; 5] = [
    "checker__dict, checker__word",
    "checker__word, checker__dict",
    "&checker__dict, checker__word",
    "checker__word, &checker__dict",
    "checker__word",
];

/// How this file writes a pointer to a node.
pub fn list_type(survey: &Survey, unit: &Unit) -> Result<Option<&'static str>> {
    let trials = LIST_TYPES.map(|list| trial(list, "(void)sizeof *checker__dict"));
    Ok(survey.first_fit(unit, &trials)?.map(|fit| LIST_TYPES[fit]))
}

/// The statement that calls `ReadDictionary`, and leaves the list in `checker__dict`.
pub fn loading(survey: &Survey, unit: &Unit, list: &str) -> Result<Option<String>> {
    let mut trials = Vec::new();
    let mut statements = Vec::new();
    for arguments in load_arguments() {
        let call = format!("{LOAD}({})", arguments.join(", "));
        trials.push(trial(list, &format!("(void)(checker__dict == {call})")));
        statements.push(format!("checker__dict = (checker__List){call}"));
        trials.push(trial(list, &call));
        statements.push(call.replace(LIST_BY_VALUE, FIRST_NODE));
    }
    let Some(fit) = survey.first_fit(unit, &trials)? else { return Ok(None) };
    let mut statement = statements.swap_remove(fit);
    if statement.contains("checker__dict") {
        return Ok(Some(statement));
    }
    let globals = global_lists(survey, unit, list)?;
    for name in &globals {
        statement += &format!("; checker__consider({name})");
    }
    Ok((!globals.is_empty()).then_some(statement))
}

/// The expression that looks `checker__word` up.
pub fn finding(survey: &Survey, unit: &Unit, list: &str) -> Result<Option<String>> {
    let calls = FIND_ARGUMENTS.map(|arguments| format!("{FIND}({arguments})"));
    let trials = calls.each_ref().map(|call| trial(list, &format!("checker__number = {call}")));
    Ok(survey.first_fit(unit, &trials)?.map(|fit| calls[fit].clone()))
}

/// Every choice of arguments in every order. A name alone comes first, since a function that is defined
/// with `()` takes anything, and that does it no harm.
fn load_arguments() -> Vec<Vec<&'static str>> {
    let mut choices: Vec<Vec<&str>> = vec![Vec::new()];
    for kind in [WORD_LISTS, LISTS, COUNTS] {
        for shorter in choices.clone() {
            for place in (0..=shorter.len()).rev() {
                let (before, after) = shorter.split_at(place);
                choices.extend(kind.iter().map(|&argument| [before, &[argument], after].concat()));
            }
        }
    }
    choices.rotate_left(1);
    choices
}

/// The file's global pointers to a node.
fn global_lists<'a>(survey: &Survey, unit: &'a Unit, list: &str) -> Result<Vec<&'a String>> {
    let names: Vec<&String> = unit.symbols.used.iter().collect();
    let has_the_type = |name| trial(list, &format!("(void)(&checker__dict == &{name})"));
    let trials: Vec<String> = names.iter().map(has_the_type).collect();
    let mut globals = Vec::new();
    let mut first = 0;
    while let Some(fit) = survey.first_fit(unit, &trials[first..])? {
        globals.push(names[first + fit]);
        first += fit + 1;
    }
    Ok(globals)
}

fn trial(list: &str, statement: &str) -> String {
    format!(
        "{list} checker__dict = 0; const char *checker__list = \"\"; char checker__word[1]; \
         int checker__number; {statement};"
    )
}
