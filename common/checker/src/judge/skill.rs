//! The parts of an exercise.

/// A part of an exercise that passes or fails by itself, under the name that reports give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skill(pub &'static str);
