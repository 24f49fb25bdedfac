//! Runs the students' programs. All that comes of it is a `Mark` for each: nothing is written here.

pub mod mark;
pub mod run;
