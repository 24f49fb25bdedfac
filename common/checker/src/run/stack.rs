//! Reads a stack trace in a sanitizer's report.

use crate::gather::place::Place;

/// Parts of the paths of code that is not the student's.
#[rustfmt::skip]
const FOREIGN: [&str; 9] = [
    "check_main.c", "check_prelude.h",
    "sanitizer", "compiler-rt", "./", "/usr/", "libio/", "stdio-common/", "csu/",
];

#[derive(Default)]
pub struct Stack {
    /// The library's functions that were running, innermost first, each followed by a space.
    pub library: String,
    /// The program's own calls that led to them, innermost first.
    pub places: Vec<Place>,
}

impl Stack {
    /// The first trace in a text. A frame reads `#1 0x55 in load mine.c:35`.
    pub fn first_in(text: &str) -> Self {
        let is_frame = |line: &&str| line.trim_start().starts_with('#');
        let mut stack = Self::default();
        for frame in text.lines().skip_while(|line| !is_frame(line)).take_while(is_frame) {
            let Some((_, call)) = frame.split_once(" in ") else { continue };
            let Some((function, location)) = call.split_once(' ') else { continue };
            // On a Mac, a frame with no line reads `wrap_strcat+0x426`.
            let function = function.split("+0x").next().unwrap_or(function);
            // A C++ function's name goes on to its closing bracket.
            let location = location.rsplit_once(") ").map_or(location, |(_, after)| after);
            let is_foreign =
                function.starts_with("__") || FOREIGN.iter().any(|sign| location.contains(sign));
            match Place::read(location) {
                Some(place) if !is_foreign => stack.places.push(place),
                _ if stack.places.is_empty() => stack.library += &format!("{function} "),
                _ => {}
            }
        }
        stack
    }
}
