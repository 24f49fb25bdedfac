//! Drives the lab as it is handed in: a whole game that defines `ReadDictionary` and `WordInDict`.

use anyhow::Result;
use checker::{Harness, Survey, Unit};

use super::calling::{self, CANNOT_FIND, CANNOT_LOAD};
use super::cases::TRAY;

/// The most bytes of queries, and of one query, that `driver.c` has room for.
pub const MOST_INPUT: usize = (1 << 20) - 2;
pub const LONGEST_QUERY: usize = 255;

pub const LOAD: &str = "ReadDictionary";
pub const FIND: &str = "WordInDict";
/// A program with a function like one of these is meant to be the lab.
const NAMES: [&str; 5] = [LOAD, FIND, "BinarySearchWord", "PlayBoggle", "WordInList"];
const NO_LIST: &str = "The lab's type for a node of the dictionary, WordArrNode, was not found.";

/// Whether a program is the lab.
pub enum Lab {
    No,
    /// It is meant as the lab, but lacks what this sentence names.
    Unfinished(String),
    /// It has both functions, but we cannot call them. This says what we tried.
    Uncallable(String),
    Driven(Harness),
}

impl Lab {
    pub fn of(survey: &Survey) -> Result<Self> {
        let is_meant = NAMES.into_iter().any(|name| function_like(name, survey).is_some());
        if !is_meant || !survey.sources[0].is_c() {
            return Ok(Self::No);
        }
        let homes = [home_of(LOAD, survey)?, home_of(FIND, survey)?];
        let [Some(host), Some(finder)] = homes else {
            return Ok(Self::Unfinished(missing_functions(homes, survey)));
        };
        let Some(list) = calling::list_type(survey, host)? else {
            return Ok(Self::Uncallable(NO_LIST.into()));
        };
        let Some(load) = calling::loading(survey, host, list)? else {
            return Ok(Self::Uncallable(CANNOT_LOAD.into()));
        };
        let Some(find) = calling::finding(survey, finder, list)? else {
            return Ok(Self::Uncallable(CANNOT_FIND.into()));
        };
        let has_main = u8::from(survey.unit_defining("main").is_some());
        let ending = format!(
            "typedef {list} checker__List;\n\
             #define CHECKER__LOAD {load}\n\
             #define CHECKER__FIND {find}\n\
             #define CHECKER__HAS_MAIN {has_main}\n\
             #define CHECKER__TRAY \"{TRAY}\"\n\
             #define CHECKER__INPUT ({MOST_INPUT} + 2)\n\
             #define CHECKER__WORD ({LONGEST_QUERY} + 1)\n{}",
            include_str!("driver.c")
        );
        let prelude = include_str!("prelude.h").into();
        Ok(Self::Driven(Harness { prelude, host: host.name.clone(), ending }))
    }
}

/// Whether any code but its own uses `WordInDict`.
pub fn calls_the_look_up(survey: &Survey) -> bool {
    survey.units.iter().any(|unit| unit.symbols.used.contains(FIND))
}

/// The file that has this function. One that is static and unused may have left no symbol, so we also try
/// to take its address.
fn home_of<'a>(function: &str, survey: &'a Survey) -> Result<Option<&'a Unit>> {
    if let Some(unit) = survey.unit_defining(function) {
        return Ok(Some(unit));
    }
    let first = &survey.units[0];
    Ok(survey.first_fit(first, &[format!("(void)&{function};")])?.map(|_| first))
}

/// The name of a function that differs from this one at most in capitals and underscores.
fn function_like<'a>(name: &str, survey: &'a Survey) -> Option<&'a String> {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let mut defined = survey.units.iter().flat_map(|unit| &unit.symbols.defined);
    defined.find(|other| plain(other) == plain(name))
}

fn missing_functions(homes: [Option<&Unit>; 2], survey: &Survey) -> String {
    let mut text = String::new();
    for (name, _) in [LOAD, FIND].into_iter().zip(homes).filter(|(_, home)| home.is_none()) {
        text += &format!("The lab's function {name} was not found");
        if let Some(near) = function_like(name, survey) {
            text += &format!(": yours is spelled {near}");
        }
        text += ". ";
    }
    text + "Part 2 needs both ReadDictionary and WordInDict."
}
